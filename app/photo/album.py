"""The photos of the round that is being entered. They are in memory only."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from app.photo.check import Check
from app.reader.picture import Refused
from app.session.photography import Trouble
from app.session.routes import RECEIPT, Entering, Step
from scoring.cards import Cards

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
    """It is being read until it has a `check` or a `failure`."""

    number: int
    spot: Spot
    jpeg: bytes = b""
    width_to_height: float = 1
    progress: float = 0
    check: Check | None = None
    failure: Refused | Trouble | None = None


@dataclass(frozen=True)
class Confirmed:
    photo: Photo
    # What its step had before it, and which of those it showed again.
    before: tuple[Cards, ...]
    seen_again: tuple[Cards, ...]


class Album:
    def __init__(self) -> None:
        self._taken = 0
        # One a step at most.
        self.unchecked: tuple[Photo, ...] = ()
        self.confirmed: tuple[Confirmed, ...] = ()
        # The steps that no longer open on the camera.
        self.past_the_camera: tuple[Spot, ...] = ()

    def unchecked_at(self, spot: Spot) -> Photo | None:
        return next((photo for photo in self.unchecked if photo.spot == spot), None)

    def unchecked_steps(self, game_id: str, route: Entering) -> frozenset[Step]:
        round = Spot(game_id, route).round
        return frozenset(photo.spot.step for photo in self.unchecked if photo.spot.round == round)

    def take(self, spot: Spot) -> Photo:
        self._taken += 1
        self.unchecked = (*self.unchecked, Photo(self._taken, spot))
        return self.unchecked[-1]

    def put(self, changed: Photo) -> None:
        """A photo that has been dropped does not come back."""
        self.unchecked = tuple(changed if one.number == changed.number else one for one in self.unchecked)

    def drop(self, photo: Photo) -> None:
        self.unchecked = tuple(one for one in self.unchecked if one.number != photo.number)

    def confirm(self, confirmed: Confirmed) -> None:
        self.drop(confirmed.photo)
        self.confirmed = (*self.confirmed, confirmed)[-_MOST_CONFIRMED:]
        self.open_on_camera(confirmed.photo.spot, False)

    def open_on_camera(self, spot: Spot, does: bool) -> None:
        others = tuple(one for one in self.past_the_camera if one != spot)
        self.past_the_camera = others if does else (*others, spot)

    def keep_only(self, is_under_way: Callable[[Spot], bool], is_mine: Callable[[Spot], bool]) -> None:
        """All goes with its round; a photo that is not confirmed also goes with its side."""
        self.unchecked = tuple(one for one in self.unchecked if is_under_way(one.spot) and is_mine(one.spot))
        self.confirmed = tuple(one for one in self.confirmed if is_under_way(one.photo.spot))
        self.past_the_camera = tuple(filter(is_under_way, self.past_the_camera))
