"""What can be asked about a photo."""

from typing import Literal

from app.model.photo_entry import Answer
from app.session.commands import Command
from app.session.photography import Shot
from app.session.roles import Role
from scoring import Biribaki
from scoring.cards import Cards


class PhotoCommand(Command, frozen=True):
    role = Role.PLAYER


class ChoosePhoto(PhotoCommand, frozen=True):
    """As the way of counting."""

    keeps_layout = True


class FetchAgain(PhotoCommand, frozen=True):
    pass


class OpenCamera(PhotoCommand, frozen=True):
    pass


class Shoot(PhotoCommand, frozen=True):
    pass


class ReadPicked(PhotoCommand, frozen=True):
    shot: Shot


class UseKeys(PhotoCommand, frozen=True):
    pass


class NothingToShow(PhotoCommand, frozen=True):
    """The side has no melds, or holds no cards."""


class AnswerBiribaki(PhotoCommand, frozen=True):
    state: Biribaki


class NothingMoreToEnter(PhotoCommand, frozen=True):
    """What was misread is entered in another form, or does not count."""

    needs_a_look = True


class SavePhoto(PhotoCommand, frozen=True):
    photo: int


class AboutPhoto(PhotoCommand, frozen=True):
    """About the photo on screen, by its number, so that a late tap never reaches the next one."""

    # A reading replaces the progress bar by itself, perhaps under a finger on its way to Cancel.
    needs_a_look = True
    photo: int


class DropPhoto(AboutPhoto, frozen=True):
    """Cancel, or the keys instead."""

    needs_a_look = False
    for_keys: bool = False


class Retake(AboutPhoto, frozen=True):
    pass


class Settle(AboutPhoto, frozen=True):
    item: int
    answer: Answer


class AnswerRepeats(AboutPhoto, frozen=True):
    items: tuple[int, ...]
    are_the_same: bool


class AnswerJoin(AboutPhoto, frozen=True):
    item: int
    meld: int
    # The one meld that the two make; empty if they are two melds.
    cards: Cards


class AnswerHeld(AboutPhoto, frozen=True):
    """They only look like melds."""


class Confirm(AboutPhoto, frozen=True):
    then: Literal["next", "stay", "camera"]
    # For a hand, the one tap may answer this too.
    biribaki: Biribaki | None = None
