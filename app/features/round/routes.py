"""Its screens, and the views that draw them."""

from typing import Literal, NamedTuple

from app.features.game.routes import InGame
from app.session.roles import Role
from app.session.routes import Screens
from scoring import Round


class Trump(InGame, frozen=True):
    role = Role.PLAYER
    is_popup = True


class Step(NamedTuple):
    kind: Literal["round", "board", "hand", "receipt"]
    side: int = 0

    @property
    def has_side(self) -> bool:
        return self.kind in ("board", "hand")


ROUND, RECEIPT = Step("round"), Step("receipt")


class Entering(InGame, frozen=True):
    """One step of the round at `index`. A correction carries the saved round that it began from."""

    role = Role.WATCHER
    index: int
    step: Step
    corrects: Round | None = None
    # A round that was missed. It is kept as a correction is, and goes in before `corrects`.
    is_missed: bool = False

    @property
    def name(self) -> str:
        step = f"{self.step.kind}-{self.step.side + 1}" if self.step.has_side else self.step.kind
        step = f"round-{self.index + 1}" if self.step == ROUND else step
        return f"missed-{step}" if self.is_missed else f"correct-{step}" if self.corrects else step


class SameRound(InGame, frozen=True):
    """A round arrived from another phone while one was half entered here."""

    role = Role.PLAYER
    is_popup = True


class OtherCorrection(InGame, frozen=True):
    """A correction is asked for while another is not saved."""

    is_popup = True
    index: int
    is_missed: bool


class BeforeSwitching(InGame, frozen=True):
    role = Role.PLAYER
    is_popup = True
    side: int
    method: Literal["sums", "total"]
    asks: Literal["biribaki", "which"]


class ChangeMeld(InGame, frozen=True):
    role = Role.PLAYER
    is_popup = True
    index: int
    notation: str


class StillToEnter(InGame, frozen=True):
    role = Role.PLAYER
    is_popup = True
    under: Entering


class NothingEntered(InGame, frozen=True):
    role = Role.PLAYER
    is_popup = True
    side: int
    # The round as its receipt showed it.
    shown: Round


SCREENS: Screens = {}
