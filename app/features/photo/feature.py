"""The code that reads and checks a photo is loaded with the first one."""

from app.features.photo.photos import Photos
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route


class PhotoFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        from app.features.photo.update import PhotoEntry

        return await PhotoEntry(self.session).update(command)

    def exists(self, route: Route) -> bool:
        return self.session.of(Photos).exists(route)
