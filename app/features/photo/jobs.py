"""The work that no tap waits for: downloading the reader, and reading photos."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from app.features.photo.album import Album, Photo
from app.reader.picture import PictureError
from app.reader.reading import Reading
from app.session.double_tap import now
from app.session.photography import PhotoError, Progress, Reader, Shot, Trouble
from scoring import Rules

_log = logging.getLogger(__name__)
# Drawing the screen takes time from the reading itself.
_SECONDS_BETWEEN_DRAWINGS = 0.4


class ReaderJobs:
    def __init__(
        self,
        reader: Reader,
        album: Album,
        redraw: Callable[[], None],
        keep: Callable[[Photo, Reading], Awaitable[None]],
        on_finished: Callable[[], None],
    ) -> None:
        self._reader = reader
        self._album = album
        self._redraw = redraw
        self._keep = keep
        self._on_finished = on_finished
        self._readings: dict[int, asyncio.Task[None]] = {}
        self._fetching: asyncio.Task[None] | None = None
        self._warming: asyncio.Task[None] | None = None
        self.share_fetched = 0.0
        self.fetch_failure: Trouble | None = None

    def get_ready(self) -> None:
        """Download the reader, unless that is under way or has just failed. Once it is here, load it."""
        if not self._reader.bytes_to_fetch:
            self._warm_up()
        elif not (self._fetching or self.fetch_failure):
            self.share_fetched = 0
            self._fetching = asyncio.create_task(self._fetch())

    def forget_failure(self) -> None:
        self.fetch_failure = None

    async def _fetch(self) -> None:
        def note(done: float) -> None:
            self.share_fetched = done

        try:
            await self._reader.fetch(self._shown(note))
        except PhotoError as error:
            self.fetch_failure = error.reason
        self._fetching = None
        self._on_finished()

    def _warm_up(self) -> None:
        if self._warming is None:
            self._warming = asyncio.create_task(self._reader.warm_up())

    def rest(self) -> None:
        if self._warming and not self._readings:
            self._warming = None
            self._reader.rest()

    def read(self, photo: Photo, shot: Shot, rules: Rules | None) -> None:
        self._readings[photo.number] = asyncio.create_task(self._read(photo, shot, rules))

    def is_reading(self, number: int) -> bool:
        return number in self._readings

    def stop_unwanted(self) -> None:
        """The reading of a photo that has been dropped."""
        unwanted = self._readings.keys() - {photo.number for photo in self._album.unchecked}
        for number in unwanted:
            self._readings.pop(number).cancel()
        if unwanted:
            self.rest()

    async def _read(self, photo: Photo, shot: Shot, rules: Rules | None) -> None:
        try:
            picture = await shot.open(self._reader)
            try:
                jpeg = await picture.preview()
                photo = replace(photo, jpeg=jpeg, width_to_height=picture.width / picture.height)
                self._album.put(photo)
                self._redraw()
                progress = self._shown(lambda done: self._album.put(replace(photo, progress=done)))
                reading = await self._reader.read(picture, rules, progress)
            finally:
                picture.close()
            self._album.put(replace(photo, progress=1, reading=reading))
            # A write that has begun is not broken off.
            await asyncio.shield(self._keep(photo, reading))
        except (PictureError, PhotoError) as error:
            self._album.put(replace(photo, failure=error.reason))
        except Exception:
            # Whatever went wrong, the progress bar must not stay for ever.
            _log.warning("A photo could not be read", exc_info=True)
            self._album.put(replace(photo, failure="reader_failed"))
        self._readings.pop(photo.number, None)
        self._on_finished()

    def _shown(self, note: Callable[[float], None]) -> Progress:
        drawn_at = now()

        def progress(done: float) -> None:
            nonlocal drawn_at
            note(done)
            if done < 1 and now() >= drawn_at + _SECONDS_BETWEEN_DRAWINGS:
                drawn_at = now()
                self._redraw()

        return progress
