"""Every screen and sheet, as a value that carries what it shows."""

import re
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

from app.session.roles import Role
from scoring import Adjustment, Round, Substitution


class Route(Struct, frozen=True):
    # The strictest by default, so that a new screen is closed to guests until it says otherwise.
    role: ClassVar[Role] = Role.HOST
    # A sheet lies over the screen before it, and closes at the next tap.
    is_sheet: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """Its part of the address, which never holds a player's name or a game's id."""
        return re.sub("(?<=[a-z])(?=[A-Z])", "-", type(self).__name__).lower()


# A day, a month and a year, as typed.
TypedDate = tuple[str, ...]
NO_DATE = ("", "", "")


class Period(NamedTuple):
    """Its first and last day, such as 2025-08-15. An empty end is open."""

    first: str = ""
    last: str = ""

    def holds(self, day: str) -> bool:
        return self.first <= day <= (self.last or day)


ALL_TIME = Period()


class Home(Route, frozen=True):
    pass


class NewGame(Route, frozen=True):
    pass


class History(Route, frozen=True):
    search: str = ""
    period: Period = ALL_TIME


class Dates(Route, frozen=True):
    """Chooses the period of the history or the statistics."""

    of: "History | Statistics"
    first: TypedDate = NO_DATE
    last: TypedDate = NO_DATE


class OldResult(Route, frozen=True):
    date: TypedDate
    # Two for the first side, then two for the second.
    players: tuple[str, ...]
    scores: tuple[str, ...] = ("", "")


class DeletedGames(Route, frozen=True):
    pass


class Backup(Route, frozen=True):
    pass


class Imported(Route, frozen=True):
    pass


class CheckSheet(Route, frozen=True):
    pass


class ColumnRole(Route, frozen=True):
    is_sheet = True
    column: int


class Copies(Route, frozen=True):
    pass


class Statistics(Route, frozen=True):
    period: Period = ALL_TIME


class Standing(Route, frozen=True):
    players: tuple[str, ...]
    period: Period = ALL_TIME


class Players(Route, frozen=True):
    pass


class Rename(Route, frozen=True):
    is_sheet = True
    player: str
    typed: str


class SamePerson(Route, frozen=True):
    is_sheet = True
    player: str
    other: str


class HouseRules(Route, frozen=True):
    pass


class Preset(Route, frozen=True):
    is_sheet = True
    key: str


class RuleEditor(Route, frozen=True):
    pass


class WhichRules(Route, frozen=True):
    # For each question, the index of its answer.
    answers: tuple[int | None, ...] = ()


class Settings(Route, frozen=True):
    role = Role.WATCHER


class Install(Route, frozen=True):
    pass


class Seat(Route, frozen=True):
    """A guest's first screen, as Home is the host's."""

    role = Role.WATCHER


class OfClub(Route, frozen=True):
    """A screen of the tournaments. Most are in app/tournament/routes.py, which a family never loads."""


class Tournaments(OfClub, frozen=True):
    pass


class Scan(OfClub, frozen=True):
    """The camera, looking for a QR code."""

    wanted: Literal["card", "result"]
    # The (round, table) whose result is wanted, if it is that of one table.
    table: tuple[int, int] | None = None


class InGame(Route, frozen=True):
    """A screen of the open game."""


class Scoreboard(InGame, frozen=True):
    role = Role.WATCHER
    game_id: str

    @property
    def name(self) -> str:
        return "game"


class Menu(InGame, frozen=True):
    role = Role.WATCHER
    is_sheet = True


class Race(InGame, frozen=True):
    role = Role.WATCHER
    is_sheet = True


class Trump(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True


class Rules(InGame, frozen=True):
    role = Role.WATCHER


class BigScore(InGame, frozen=True):
    role = Role.WATCHER


class ShareResult(InGame, frozen=True):
    role = Role.WATCHER


class MatchCode(InGame, frozen=True):
    role = Role.WATCHER


class ShareTable(InGame, frozen=True):
    pass


class EditGame(InGame, frozen=True):
    pass


class DateAndNote(InGame, frozen=True):
    # The game's day and note when the form opened, for telling its changes from another window's.
    opened_with: tuple[str, str]
    date: TypedDate
    note: str


class Adjust(InGame, frozen=True):
    """The list of what can happen at a table besides a round."""


class Penalty(InGame, frozen=True):
    side: int | None = None
    is_bonus: bool = False
    points: str = ""
    reason: str = ""
    # The line of the sheet that it changes; None for a new one.
    changes: Adjustment | None = None


class StartingScores(InGame, frozen=True):
    opened_with: tuple[int, ...]
    scores: tuple[str, ...]


class MissedRound(InGame, frozen=True):
    pass


class Dealer(InGame, frozen=True):
    pass


class Substitute(InGame, frozen=True):
    # The (side, player) who leaves.
    seat: tuple[int, int] | None = None
    newcomer: str = ""


class Substituted(InGame, frozen=True):
    is_sheet = True
    substitution: Substitution


class ChangeRules(InGame, frozen=True):
    pass


class RulesPreview(InGame, frozen=True):
    key: str


class Versions(InGame, frozen=True):
    pass


class DeletedRounds(InGame, frozen=True):
    pass


class SavedRound(InGame, frozen=True):
    """It carries the round itself, so that it can never show, or delete, another that takes its place."""

    role = Role.WATCHER
    index: int
    round: Round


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


class Options(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True


class BeforeSwitching(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True
    side: int
    method: Literal["sums", "total"]
    asks: Literal["biribaki", "which"]


class ChangeMeld(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True
    index: int
    notation: str


class Camera(InGame, frozen=True):
    """For a step that has cards already. A blank step shows the camera itself."""

    role = Role.PLAYER
    under: Entering


class WholePhoto(InGame, frozen=True):
    role = Role.PLAYER
    photo: int


class ChangeReading(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True
    photo: int
    item: int


class BiribakiQuestion(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True
    under: Entering


class SavePhotos(InGame, frozen=True):
    role = Role.PLAYER
    under: Entering


class NothingEntered(InGame, frozen=True):
    role = Role.PLAYER
    is_sheet = True
    side: int
    # The round as its receipt showed it.
    shown: Round
