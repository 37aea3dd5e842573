"""Our own CSV, read back into games with their rounds."""

from collections.abc import Iterator, Sequence
from datetime import date

from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.dates import written_date
from app.files.spreadsheet.headings import is_total_label
from app.files.spreadsheet.layout import Layout
from app.files.spreadsheet.numbers import whole_number
from app.files.spreadsheet.results import (
    Skipped,
    SpreadsheetAdjustment,
    SpreadsheetGame,
    SpreadsheetRound,
    Unreadable,
)
from app.files.spreadsheet.roles import MAX_SIDES
from app.files.spreadsheet.row_dates import day_first_in
from app.files.spreadsheet.row_scores import read_score
from app.files.spreadsheet.sections import Section, looks_like_a_game
from app.files.spreadsheet.sides import exported_side
from app.files.spreadsheet.words import name_key, unprotected, word_set, yes_or_no
from app.model import limits
from scoring import Suit
from scoring.rules import MAX_TARGET, MIN_TARGET

_SUIT_NAMES = {
    Suit.SPADES: "Spades Μπαστούνια Picche",
    Suit.HEARTS: "Hearts Κούπες Cuori",
    Suit.CLUBS: "Clubs Σπαθιά Fiori",
    Suit.DIAMONDS: "Diamonds Καρό Quadri",
}
_SUITS = {name: suit for suit, names in _SUIT_NAMES.items() for name in word_set(names)}


def read_own_games(
    section: Section, columns: dict[str, int], layout: Layout
) -> Iterator[SpreadsheetGame | Skipped]:
    day_first = day_first_in([row.at(columns.get("date")) for row in section.rows], layout)
    games: dict[int, list[Row]] = {}
    for row in section.rows:
        if (number := whole_number(row.at(columns["game"]))) is not None and len(row.filled) > 1:
            games.setdefault(number, []).append(row)
        else:
            yield _stray(row).skipped(section.worksheet, row.number, row.filled)
    for rows in games.values():
        game = _OwnGame(rows, columns)
        try:
            yield game.read(section.worksheet, day_first)
        except Unreadable as unreadable:
            yield unreadable.skipped(section.worksheet, game.row.number, game.row.filled)


def _stray(row: Row) -> Unreadable:
    if is_total_label(row.filled[0]):
        return Unreadable("total")
    return Unreadable("broken_game" if looks_like_a_game(row) else "title")


class _OwnGame:
    """The rows of one game. `row` is the one that was last looked at, and so the one at fault."""

    def __init__(self, rows: list[Row], columns: dict[str, int]) -> None:
        self._rows, self._columns = rows, columns
        self.row = rows[0]
        self._first = self._opening_rows()
        self._names = [self._name(row) for row in self._first]
        self._totals = [0] * len(self._first)

    def read(self, worksheet: str, day_first: bool) -> SpreadsheetGame:
        if not 2 <= len(self._first) <= MAX_SIDES:
            self.row = self._rows[0]
            raise Unreadable("broken_game")
        lines = tuple(self._lines())
        sides = tuple(
            exported_side(self._cell(row, "side"), self._cell(row, "players")) for row in self._first
        )
        winners = self._marked(self._first, "won") or ()
        finished = self._marked(self._first, "finished")
        target = self._target()
        if any(self._totals[side] < max(self._totals) for side in winners):
            raise Unreadable("winner_disagrees")
        # Where a game can only be won at its target, a winner short of it has lost rows.
        if winners and finished is None and target and max(self._totals) < target:
            raise Unreadable("broken_game")
        day, is_ambiguous = self._day(day_first)
        return SpreadsheetGame(
            worksheet=worksheet,
            row=self._rows[0].number,
            day=day,
            sides=sides,
            totals=tuple(self._totals),
            note=unprotected(self._cell(self._rows[0], "note")),
            target=target,
            assumed=("date_order",) if is_ambiguous else (),
            lines=lines,
            is_finished=bool(winners if finished is None else finished),
            has_changing_partners=any(self._cell(row, "alone") for row in self._rows),
        )

    def _cell(self, row: Row, field: str) -> str:
        self.row = row
        return row.at(self._columns.get(field))

    def _name(self, row: Row) -> tuple[str, str]:
        return name_key(self._cell(row, "side")), name_key(self._cell(row, "players"))

    def _opening_rows(self) -> list[Row]:
        """One for each side: those of the first round, or those with no round and no score."""
        first_round = self._cell(self._rows[0], "round")
        opening = []
        for row in self._rows:
            if self._cell(row, "round") != first_round or (not first_round and self._cell(row, "score")):
                break
            opening.append(row)
        return opening

    def _lines(self) -> Iterator[SpreadsheetRound | SpreadsheetAdjustment]:
        at = rounds = 0
        if not self._cell(self._rows[0], "round"):
            self._check_totals(self._first)
            at = len(self._first)
        while at < len(self._rows):
            if self._cell(self._rows[at], "round"):
                rounds += 1
                yield self._round(self._rows[at : at + len(self._first)], rounds)
                at += len(self._first)
            else:
                yield self._adjustment(self._rows[at])
                at += 1

    def _round(self, rows: Sequence[Row], number: int) -> SpreadsheetRound:
        if number > limits.ROUNDS:
            raise Unreadable("too_many_rounds")
        numbers = {whole_number(self._cell(row, "round")) for row in rows}
        if numbers != {number} or [self._name(row) for row in rows] != self._names:
            self.row = rows[0]
            raise Unreadable("broken_game")
        scores = None
        if any(self._cell(row, "score") for row in rows):
            scores = tuple(read_score(self._cell(row, "score")) for row in rows)
            self._totals = [total + score for total, score in zip(self._totals, scores, strict=True)]
        self._check_totals(rows)
        trump = self._cell(rows[0], "trump")
        if trump and name_key(trump) not in _SUITS:
            raise Unreadable("not_a_trump", trump)
        closers, alone = self._marked(rows, "closed"), self._marked(rows, "alone")
        return SpreadsheetRound(scores, _SUITS.get(name_key(trump)), closers, alone or ())

    def _adjustment(self, row: Row) -> SpreadsheetAdjustment:
        points = read_score(self._cell(row, "score"))
        running = read_score(self._cell(row, "running"), limit=None)
        named = [side for side, name in enumerate(self._names) if name == self._name(row)]
        # Two sides of one name are told apart by their totals.
        fitting = [side for side in named if self._totals[side] + points == running]
        if named and not fitting:
            raise Unreadable("totals_disagree", self._cell(row, "running"))
        if len(fitting) != 1:
            raise Unreadable("broken_game")
        self._totals[fitting[0]] = running
        return SpreadsheetAdjustment(fitting[0], points, unprotected(self._cell(row, "note")))

    def _check_totals(self, rows: Sequence[Row]) -> None:
        for row, total in zip(rows, self._totals, strict=True):
            if read_score(self._cell(row, "running") or "0", limit=None) != total:
                raise Unreadable("totals_disagree", self._cell(row, "running"))

    def _marked(self, rows: Sequence[Row], field: str) -> tuple[int, ...] | None:
        """The sides with a 1 in the field, or None where it is empty for all."""
        for row in rows:
            if (cell := self._cell(row, field)) and yes_or_no(cell) is None:
                raise Unreadable("not_yes_or_no", cell)
        cells = [self._cell(row, field) for row in rows]
        return tuple(side for side, cell in enumerate(cells) if yes_or_no(cell)) if any(cells) else None

    def _target(self) -> int | None:
        cell = self._cell(self._rows[0], "target")
        target = whole_number(cell)
        if cell and (target is None or not MIN_TARGET <= target <= MAX_TARGET):
            raise Unreadable("not_a_target", cell)
        return target

    def _day(self, day_first: bool) -> tuple[date | None, bool]:
        cell = self._cell(self._rows[0], "date")
        if not cell:
            return None, False
        found = written_date(cell)
        day = found and found.to_date(day_first)
        if not found or not day:
            raise Unreadable("not_a_date", cell)
        return day, found.is_ambiguous
