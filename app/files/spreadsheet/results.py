"""What a sheet was read as."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from scoring import Side, Suit

SkipReason = Literal[
    "title",
    "header",
    "total",
    # The columns.
    "columns_unclear",
    "other_layout",
    "extra_cells",
    "formula",
    # The date.
    "no_date",
    "not_a_date",
    "no_year",
    "doubtful_date",
    # The scores.
    "no_score",
    "not_a_score",
    "decimal_score",
    "score_is_date",
    "score_too_large",
    "maybe_total",
    # The sides.
    "no_side",
    "not_a_name",
    "name_too_long",
    "too_many_players",
    "too_many_sides",
    "same_side_twice",
    "unclear_partners",
    # The game.
    "round_not_game",
    "unfinished",
    "not_yes_or_no",
    "winner_disagrees",
    # Only in our own CSV, where the whole game is skipped.
    "broken_game",
    "totals_disagree",
    "not_a_trump",
    "not_a_target",
    "too_many_rounds",
]
HARMLESS: frozenset[SkipReason] = frozenset({"title", "header", "total"})

# What a game's row does not say itself, and was settled by a rule.
Assumption = Literal[
    "date_order",
    "date_from_above",
    "year_from_title",
    "partners_by_score",
    "hyphen_in_name",
    "hyphen_between_partners",
    "uneven_sides",
    "target_dropped",
    "low_scores",
    # Settled when it becomes a game of the app.
    "dated_today",
    "future_date",
    "highest_target",
    "round_dropped",
    "note_cut",
]


@dataclass(frozen=True)
class SpreadsheetRound:
    # None for a round with an error, which adds nothing.
    scores: tuple[int, ...] | None
    trump: Suit | None = None
    # The sides that closed. None where nobody was asked.
    closers: tuple[int, ...] | None = None
    # The sides that played alone, where partners change.
    alone: tuple[int, ...] = ()


@dataclass(frozen=True)
class SpreadsheetAdjustment:
    side: int
    points: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class SpreadsheetGame:
    worksheet: str
    row: int
    day: date | None
    sides: tuple[Side, ...]
    totals: tuple[int, ...]
    note: str = ""
    target: int | None = None
    assumed: tuple[Assumption, ...] = ()
    is_finished: bool = True
    # These two come only from our own CSV. Any other sheet's games have None for their lines.
    lines: tuple[SpreadsheetRound | SpreadsheetAdjustment, ...] | None = None
    has_changing_partners: bool = False


@dataclass(frozen=True)
class Skipped:
    worksheet: str
    row: int
    reason: SkipReason
    # The cell at fault, or the row's cells where no one cell is. It is cut to a length that can be shown.
    value: str

    @property
    def is_harmless(self) -> bool:
        return self.reason in HARMLESS


@dataclass(frozen=True)
class SpreadsheetReading:
    games: tuple[SpreadsheetGame, ...]
    skipped: tuple[Skipped, ...]
    # The worksheets of a workbook that gave no game. Their rows are in `skipped` too.
    worksheets_left_out: tuple[str, ...] = ()


class Unreadable(Exception):
    """Ends the reading of one row."""

    def __init__(self, reason: SkipReason, value: str = "") -> None:
        super().__init__(reason, value)
        self.reason = reason
        self.value = value

    def skipped(self, worksheet: str, row: int, cells: list[str]) -> Skipped:
        return Skipped(worksheet, row, self.reason, (self.value or " | ".join(cells))[:100])
