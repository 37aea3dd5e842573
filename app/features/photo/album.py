"""The pictures of the round that is being entered. They are in memory only; what was read is in the entry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from app.features.round.routes import RECEIPT, Entering, Step
from app.reader.picture import Refused
from app.reader.reading import Reading
from app.session.photography import Trouble

if TYPE_CHECKING:
    from app.features.photo.check import Check

# Far more than a round needs. It bounds the memory that one phone can take at a shared table.
_MOST_CONFIRMED = 24


class Spot(NamedTuple):
    """One step of one round of one game."""

    game_id: str
    route: Entering

    @property
    def step(self) -> Step:
        return self.route.step

    @property
    def round(self) -> "Spot":
        """The same for every step of the round."""
        return Spot(self.game_id, replace(self.route, step=RECEIPT))


@dataclass(frozen=True)
class Photo:
    """This window's part of the open photo of that number. After a restart it has a number and no more."""

    number: int
    spot: Spot
    jpeg: bytes = b""
    width_to_height: float = 1
    progress: float = 0
    # For where each meld lies in the picture.
    reading: Reading | None = None
    failure: Refused | Trouble | None = None


@dataclass(frozen=True)
class Confirmed:
    photo: Photo
    check: "Check"


class Album:
    def __init__(self) -> None:
        self.unchecked: tuple[Photo, ...] = ()
        self.confirmed: tuple[Confirmed, ...] = ()
        # The steps that no longer open on the camera.
        self.past_the_camera: tuple[Spot, ...] = ()

    def find(self, number: int) -> Photo | None:
        return next((photo for photo in self.unchecked if photo.number == number), None)

    def add(self, photo: Photo) -> None:
        self.unchecked = (*self.unchecked, photo)

    def put(self, changed: Photo) -> None:
        """A photo that has been dropped does not come back."""
        self.unchecked = tuple(changed if one.number == changed.number else one for one in self.unchecked)

    def confirm(self, confirmed: Confirmed) -> None:
        if confirmed.photo.jpeg:
            self.confirmed = (*self.confirmed, confirmed)[-_MOST_CONFIRMED:]
        self.open_on_camera(confirmed.photo.spot, False)

    def open_on_camera(self, spot: Spot, does: bool) -> None:
        others = tuple(one for one in self.past_the_camera if one != spot)
        self.past_the_camera = others if does else (*others, spot)

    def keep_only(self, is_under_way: Callable[[Spot], bool], is_open: Callable[[Photo], bool]) -> None:
        """All goes with its round."""
        self.unchecked = tuple(filter(is_open, self.unchecked))
        self.confirmed = tuple(one for one in self.confirmed if is_under_way(one.photo.spot))
        self.past_the_camera = tuple(filter(is_under_way, self.past_the_camera))
