"""Every screen and sheet, as a value that carries what it shows."""

import re
from typing import ClassVar, Literal, NamedTuple, Self

from msgspec import Struct, structs

from app.session.roles import Role
from scoring import Adjustment, Round, Side, Substitution


class Route(Struct, frozen=True):
    # The strictest by default, so that a new screen is closed to guests until it says otherwise.
    role: ClassVar[Role] = Role.HOST
    # A sheet lies over the screen before it, and closes at the next tap.
    is_sheet: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """Its part of the address, which never holds a player's name or a game's id."""
        return re.sub("(?<=[a-z])(?=[A-Z])", "-", type(self).__name__).lower()

    def with_field(self, name: str, at: int | None, value: object) -> Self:
        """`at` is for a field that holds several values."""
        if at is not None:
            old = getattr(self, name)
            value = (*old[:at], value, *old[at + 1 :])
        return structs.replace(self, **{name: value})


class Form(Route, frozen=True):
    """A route that is typed into. `Forms` keeps its fields, as JSON, until a command sends it."""

    # It makes something new, so it comes back whole. Any other is laid over what is stored by then.
    is_new: ClassVar[bool] = False
    # Fields that only say what is in sight. A change to them alone is no typing.
    in_sight: ClassVar[tuple[str, ...]] = ()
    # Tuples whose items two windows may change apart, such as names. Any other field is one value.
    in_parts: ClassVar[tuple[str, ...]] = ()
    # The fields that players' names are typed into.
    player_fields: ClassVar[tuple[str, ...]] = ()

    @property
    def subject(self) -> object:
        """What it is about, within its game or tournament. What was typed comes back only for the same."""
        return None

    @property
    def typing(self) -> list[object]:
        return [getattr(self, name) for name in self.__struct_fields__ if name not in self.in_sight]


class ChoosesRules(Form, frozen=True):
    """A form with a list of rules, which the editor and the finder return to. Its field `rules` is a key."""

    def with_rules(self, key: str) -> Self:
        return self.with_field("rules", None, key)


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


class History(Route, frozen=True):
    search: str = ""
    period: Period = ALL_TIME


class Dates(Form, frozen=True):
    """Chooses the period of the history or the statistics."""

    of: "History | Statistics"
    first: TypedDate = NO_DATE
    last: TypedDate = NO_DATE

    @property
    def subject(self) -> object:
        return self.of.name, self.of.period


class OldResult(Form, frozen=True):
    is_new = True
    player_fields = ("players",)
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


class Namesake(Route, frozen=True):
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


class Rename(Form, frozen=True):
    is_sheet = True
    player: str
    typed: str

    @property
    def subject(self) -> object:
        return self.player


class FormerName(Route, frozen=True):
    is_sheet = True
    typed: str
    now: str


class TwoPeople(Form, frozen=True):
    player: str
    other: str = ""
    games: tuple[str, ...] = ()

    @property
    def subject(self) -> object:
        return self.player

    def with_game(self, id: str) -> Self:
        """Or without it, if it was chosen."""
        return structs.replace(self, games=tuple(sorted({*self.games} ^ {id})))


class SamePerson(Route, frozen=True):
    is_sheet = True
    player: str
    other: str


class HouseRules(Route, frozen=True):
    pass


class Preset(Route, frozen=True):
    is_sheet = True
    key: str


class WhichRules(Form, frozen=True):
    is_new = True
    # Three decks have six jokers by any preset, so their number is not asked.
    has_three_decks: bool = False
    # For each question, the index of its answer.
    answers: tuple[int | None, ...] = ()

    @property
    def subject(self) -> object:
        return self.has_three_decks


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


class DateAndNote(InGame, Form, frozen=True):
    date: TypedDate
    note: str


class Adjust(InGame, frozen=True):
    """The list of what can happen at a table besides a round."""


class Penalty(InGame, Form, frozen=True):
    side: int | None = None
    is_bonus: bool = False
    points: str = ""
    reason: str = ""
    # The line of the sheet that it changes; None for a new one.
    changes: Adjustment | None = None

    @property
    def subject(self) -> object:
        return self.changes


class StartingScores(InGame, Form, frozen=True):
    scores: tuple[str, ...]


class MissedRound(InGame, frozen=True):
    pass


class Dealer(InGame, frozen=True):
    pass


class Substitute(InGame, Form, frozen=True):
    player_fields = ("newcomer",)
    # Who sat at the table when it opened.
    sides: tuple[Side, ...]
    # The (side, player) who leaves.
    seat: tuple[int, int] | None = None
    newcomer: str = ""

    @property
    def subject(self) -> object:
        return [side.players for side in self.sides]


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


class SameRound(InGame, frozen=True):
    """A round arrived from another phone while one was half entered here."""

    role = Role.PLAYER
    is_sheet = True


class OtherCorrection(InGame, frozen=True):
    """A correction is asked for while another is not saved."""

    is_sheet = True
    index: int
    is_missed: bool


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


class StillToEnter(InGame, frozen=True):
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
