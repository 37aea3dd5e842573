"""What counting from a photo needs from the platform: a reader, and perhaps a live camera."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from app.reader.picture import Picture
from app.reader.reading import Reading
from scoring import Rules

# Takes the share that is done, from 0 to 1.
Progress = Callable[[float], object]
Trouble = Literal["not_fetched", "no_room", "not_sent", "no_frame", "reader_failed"]
CameraState = Literal["starting", "live", "refused", "unavailable"]


class PhotoError(Exception):
    """Something other than the picture itself was at fault, so another try may work."""

    def __init__(self, reason: Trouble) -> None:
        super().__init__(reason)
        self.reason = reason


class Reader:
    """The answers for a reader that is installed with the app."""

    @property
    def bytes_to_fetch(self) -> int:
        """What must be downloaded before the first photo."""
        return 0

    async def fetch(self, progress: Progress) -> None:
        """Download it, and keep it for use offline. Raises PhotoError."""

    async def warm_up(self) -> None:
        """Load what the first photo would otherwise wait for."""

    async def open(self, data: bytes) -> Picture:
        """Raises PictureError or PhotoError."""
        raise NotImplementedError

    async def read(self, picture: Picture, rules: Rules | None, progress: Progress) -> Reading:
        from app.reader.read import read_photo

        return await read_photo(picture, rules, progress)

    def rest(self) -> None:
        """Stop whatever it is doing, and give back its memory."""


class Shot(Protocol):
    """A frame from the camera or a file from the device, which has not been opened yet."""

    async def open(self, reader: Reader) -> Picture: ...


class Box(NamedTuple):
    """A part of the window, measured from its lower right corner."""

    right: float
    bottom: float
    width: float
    height: float


class Camera(Protocol):
    @property
    def state(self) -> CameraState: ...

    def switch(self, *, is_on: bool, is_covered: bool) -> None:
        """Its picture lies over all that the app draws, so it must make way for a popup."""

    def place(self, box: Box) -> None: ...

    async def shoot(self) -> Shot:
        """Raises PhotoError."""
