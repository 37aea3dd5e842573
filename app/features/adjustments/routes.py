"""Its screens, and the views that draw them."""

from app.features.game.routes import InGame
from app.session.routes import Form, Screens
from app.session.typed import TypedDate
from scoring import Adjustment, Side, Substitution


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
    is_popup = True
    substitution: Substitution


SCREENS: Screens = {
    DateAndNote: "date_and_note.date_and_note_screen",
    Adjust: "adjust.adjust_screen",
    MissedRound: "adjust.missed_round_screen",
    Penalty: "points.penalty_screen",
    StartingScores: "points.starting_scores_screen",
    Dealer: "seats.dealer_screen",
    Substitute: "seats.substitute_screen",
    Substituted: "seats.substituted_popup",
}
