"""Looking for a QR code, with the live camera or in a picture."""

import asyncio
from contextlib import suppress

from app.features.photo.failures import failure_text
from app.features.tournament.commands import ReadCodes
from app.features.tournament.routes import Scan
from app.reader.picture import PictureError
from app.session.commands import FormError
from app.session.photography import Camera, PhotoError, Shot
from app.session.session import Session

_SECONDS_BETWEEN_LOOKS = 0.2


class Scanner:
    def __init__(self, session: Session, camera: Camera | None) -> None:
        self._session = session
        self._reader = session.host.shell.reader
        self.camera = camera
        self._is_watching = False

    @property
    def is_available(self) -> bool:
        return self._reader is not None

    async def watch(self) -> ReadCodes | None:
        """Until a code is in sight, or the screen is left."""
        if self._is_watching or self.camera is None:
            return None
        self._is_watching = True
        try:
            while isinstance(self._session.navigation.screen, Scan):
                # The next frame may be better.
                with suppress(PhotoError, PictureError):
                    if self.camera.state == "live" and (
                        texts := await self._codes(await self.camera.shoot())
                    ):
                        return ReadCodes(texts)
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            self._is_watching = False
        return None

    async def codes_in_picture(self, shot: Shot) -> tuple[str, ...]:
        t = self._session.t
        try:
            texts = await self._codes(shot)
        except (PhotoError, PictureError) as error:
            is_unread = error.reason == "reader_failed"
            raise FormError(
                t("The picture could not be read.") if is_unread else failure_text(t, error.reason)
            ) from None
        if not texts:
            raise FormError(t("No code was found in that picture. Try closer, or type the result."))
        return texts

    async def _codes(self, shot: Shot) -> tuple[str, ...]:
        assert self._reader is not None
        picture = await shot.open(self._reader)
        try:
            return tuple(await picture.codes())
        finally:
            picture.close()
