"""What can be asked while a round is entered."""

from typing import Literal

from app.features.round.routes import Step
from app.model.entry import Key, Method
from app.session.commands import Command
from app.session.roles import Role
from scoring import Biriba, Biribaki, Card, Round, Suit
from scoring.cards import Cards

Wild = Literal["JK", "2"]
# What became of the biribaki, or which of two scores counts.
SwitchAnswer = Biribaki | Literal["present", "earlier"]


class RoundCommand(Command, frozen=True):
    role = Role.PLAYER


class Begin(RoundCommand, frozen=True):
    role = Role.WATCHER
    # Enter, pressed twice to save, would take the saved round's Undo away.
    needs_a_look = True


class Correct(RoundCommand, frozen=True):
    role = Role.HOST
    index: int
    # Instead, enter a round that was missed before that one.
    is_missed: bool = False
    # The player has agreed to lose another correction that is not saved.
    drops_other: bool = False


class AnswerSameRound(RoundCommand, frozen=True):
    is_same: bool


class Next(RoundCommand, frozen=True):
    pass


class GoTo(RoundCommand, frozen=True):
    """A tab, or a link to a step."""

    role = Role.WATCHER
    step: Step


class SetTrump(RoundCommand, frozen=True):
    keeps_layout = True
    trump: Suit | None


class SetCloser(RoundCommand, frozen=True):
    keeps_layout = True
    closer: int | Literal["nobody"]


class SetAlone(RoundCommand, frozen=True):
    alone: int | Literal["nobody"]


class SetMethod(RoundCommand, frozen=True):
    keeps_layout = True
    method: Method
    by_photo: bool = False
    # A side, and its answer to what was asked before the switch.
    answer: tuple[int, SwitchAnswer] | None = None


class TakeOver(RoundCommand, frozen=True):
    pass


class MoveCards(RoundCommand, frozen=True):
    """For what was entered under the wrong side: all of it, or only the held cards."""

    role = Role.HOST
    to_side: int
    only_hand: bool = False


class Discard(RoundCommand, frozen=True):
    role = Role.HOST


class SaveRound(RoundCommand, frozen=True):
    needs_a_look = True
    # The round as the receipt showed it. No other is ever saved. None under a keypad,
    # where a quick finger taps Save before its last digit is drawn.
    shown: Round | None
    even_if_untouched: bool = False


class Edit(RoundCommand, frozen=True):
    """A change to the side on screen."""

    keeps_layout = True


class Undo(Edit, frozen=True):
    pass


class TapKey(Edit, frozen=True):
    key: Key


class Swipe(Edit, frozen=True):
    first: Key
    last: Key


class ArmWild(Edit, frozen=True):
    wild: Wild
    # None is the meld that was entered or changed last.
    meld: int | None = None


class SetOwnTwo(Edit, frozen=True):
    keeps_layout = False
    meld: int
    is_own: bool


class ResizeSet(Edit, frozen=True):
    meld: int
    by: Literal[1, -1]

    def echoes(self, last: Command) -> bool:
        return False


class RemoveWild(Edit, frozen=True):
    meld: int


class EnterAgain(Edit, frozen=True):
    meld: int


class RemoveMeld(Edit, frozen=True):
    meld: int


class AddFromPhoto(Edit, frozen=True):
    """All that a confirmed photo adds, as one change for Undo. In a hand each card is by itself."""

    keeps_layout = False
    added: tuple[Cards, ...]
    # Melds on the board, by index, as the photo shows them. One that became part of another is empty.
    replaced: tuple[tuple[int, Cards], ...]
    # What the player will enter instead.
    misread: tuple[Cards, ...]


class HoldCard(Edit, frozen=True):
    card: Card

    def echoes(self, last: Command) -> bool:
        return False


class DropHeldCard(Edit, frozen=True):
    keeps_layout = False
    index: int


class TypeCharacter(Edit, frozen=True):
    character: str


class EnterTyped(Edit, frozen=True):
    pass


class PressKeypad(Edit, frozen=True):
    key: str

    def echoes(self, last: Command) -> bool:
        """Digits repeat, but a second minus would take the first one back."""
        return self.key == "-" and self == last


class AddBiriba(Edit, frozen=True):
    biriba: Biriba


class RemoveBiriba(Edit, frozen=True):
    # With the last of a rare kind, its counter goes.
    keeps_layout = False
    biriba: Biriba

    def echoes(self, last: Command) -> bool:
        """It lies against the button that adds, so a finger that bounces can hit both."""
        return last in (self, AddBiriba(self.biriba))


class SetBiribaki(Edit, frozen=True):
    state: Biribaki
