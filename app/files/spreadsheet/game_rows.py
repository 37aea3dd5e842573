"""A section with a row for each game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from app.files.spreadsheet.cells import Grid, Row
from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.dates import year_of
from app.files.spreadsheet.headings import is_total_label, read_heading
from app.files.spreadsheet.layout import Layout
from app.files.spreadsheet.numbers import whole_number
from app.files.spreadsheet.results import Assumption, Skipped, SpreadsheetGame, Unreadable
from app.files.spreadsheet.roles import Role, has_date
from app.files.spreadsheet.row_dates import RowDates
from app.files.spreadsheet.row_scores import RowResult, RowScores, side_key
from app.files.spreadsheet.sections import Section
from app.files.spreadsheet.sides import read_side
from app.files.spreadsheet.sums import Sums
from app.files.spreadsheet.words import is_ditto, is_nothing, name_key, unprotected, yes_or_no
from scoring.rules import MAX_TARGET, MIN_TARGET

_SCORE_LIKE = re.compile(r"\d[.,]?\d{2,3}")


class GameRows:
    def __init__(
        self, grid: Grid, layout: Layout, section: Section, headings: Sequence[str], roles: Sequence[Role]
    ) -> None:
        self._section, self._roles, self._headings = section, roles, Row(0, tuple(headings))
        self._splits_at_commas = grid.separator == ","
        self._dates = RowDates(section, roles, layout, is_xlsx=grid.separator is None)
        self._scores = RowScores(section, headings, roles)
        widths = sorted(len(row.cells) for row in section.rows)
        self._usual_width = max(len(headings), widths[len(widths) // 2] if widths else 0)

    def read(self, sums: Sums) -> Iterator[SpreadsheetGame | Skipped]:
        section = self._section
        sums.start_section(section.rows, self._scores.score_columns)
        for title in (
            section.worksheet,
            *(" ".join(row.cells) for row in section.titles),
            self._headings.at(0),
        ):
            self._dates.pass_title(title)
        above = Row(0, ())
        for written in section.rows:
            row = above = self._without_dittos(written, above)
            try:
                self._refuse_what_is_no_game(row, sums)
                sums.add(row)
                yield self._game(row, sums.are_low)
            except Unreadable as unreadable:
                if unreadable.reason in ("total", "maybe_total"):
                    sums.pass_total()
                yield unreadable.skipped(section.worksheet, row.number, row.filled)

    def _without_dittos(self, row: Row, above: Row) -> Row:
        dittos = [column for column in self._scores.name_columns if is_ditto(row.at(column))]
        if not dittos:
            return row
        return Row(
            row.number, tuple(above.at(at) if at in dittos else cell for at, cell in enumerate(row.cells))
        )

    def _cell(self, row: Row, role: Role) -> str:
        return row.at(self._roles.index(role)) if role in self._roles else ""

    def _refuse_what_is_no_game(self, row: Row, sums: Sums) -> None:
        date_cell = self._dates.own_cell(row)
        is_dated = content_of(date_cell) in ("date", "number") and not year_of(date_cell)
        names = [cell for column in self._scores.name_columns if not is_nothing(cell := row.at(column))]
        scores = [cell for column in self._scores.score_columns if not is_nothing(cell := row.at(column))]
        if any(map(is_total_label, self._labels(row, names, is_dated))):
            raise Unreadable("total")
        if self._is_title(row, names, scores):
            self._dates.pass_title(" ".join(row.cells))
            if is_dated:
                # A date on a row of its own stands over that day's games.
                with suppress(Unreadable):
                    self._dates.read(row)
            raise Unreadable("title")
        if not names and not is_dated and (verdict := sums.verdict(row, has_date(self._roles))):
            raise Unreadable(verdict)

    def _labels(self, row: Row, names: list[str], is_dated: bool) -> Sequence[str]:
        """Where "Total" would make it a row of totals. Right of the scores, it is about something else."""
        if len(names) > 1:
            return [self._dates.own_cell(row)]
        return names if is_dated else row.cells[: self._scores.score_columns[-1]]

    def _is_title(self, row: Row, names: list[str], scores: list[str]) -> bool:
        cells = row.filled
        if len(cells) == 1 and (content_of(cells[0]) != "scores" or not scores):
            # A whole game in one cell, typed with another separator, must not pass for a title.
            numbers = [number for number in _SCORE_LIKE.findall(cells[0]) if not year_of(number)]
            is_lone_score = bool(scores) and content_of(cells[0]) != "text" and not year_of(cells[0])
            return len(numbers) < 2 and not is_lone_score
        has_values = any(content_of(cell) in ("scores", "date") for cell in cells)
        return not names and not scores and not has_values

    def _game(self, row: Row, are_low: bool) -> SpreadsheetGame:
        day, assumed = self._dates.read(row)
        if self._cell(row, "round"):
            raise Unreadable("round_not_game")
        target, dropped = _target(self._cell(row, "target"))
        is_finished = self._is_finished(self._cell(row, "finished"), target)
        self._check_commas(row)
        outcome = self._scores.read(row)
        # Formulas that wait for a game give zeros.
        if not any(outcome.totals) and "finished" not in self._roles:
            raise Unreadable("no_score")
        self._check_winner(row, outcome)
        if are_low and "finished" not in self._roles:
            assumed = (*assumed, "low_scores")
        notes = [row.at(column) for column, role in enumerate(self._roles) if role == "note"]
        return SpreadsheetGame(
            worksheet=self._section.worksheet,
            row=row.number,
            day=day,
            sides=outcome.sides,
            totals=outcome.totals,
            note="; ".join(unprotected(note) for note in notes if note),
            target=target,
            assumed=(*assumed, *outcome.assumed, *dropped),
            is_finished=is_finished,
        )

    def _is_finished(self, cell: str, target: int | None) -> bool:
        """A game that is not finished can be carried on only if it has a target."""
        if cell and yes_or_no(cell) is None:
            raise Unreadable("not_yes_or_no", cell)
        is_finished = yes_or_no(cell) is not False
        if not is_finished and target is None:
            raise Unreadable("unfinished")
        return is_finished

    def _check_commas(self, row: Row) -> None:
        """Between commas, 3,120 without quotes is two cells."""
        if not self._splits_at_commas:
            return
        is_split = any(
            re.search(r"(?<![\d.])[1-9]$", row.at(column)) and re.match(r"\d{3}(?!\d)", row.at(column + 1))
            for column in self._scores.score_columns
        )
        if is_split or any(content_of(cell) == "number" for cell in row.cells[self._usual_width :]):
            raise Unreadable("extra_cells")

    def _check_winner(self, row: Row, outcome: RowResult) -> None:
        """A winner with the lower score means that the scores are not in the sides' order."""
        cell = self._cell(row, "winner")
        if not cell and "side_0" in self._roles:
            column = self._roles.index("side_0")
            cell = row.at(column) if read_heading(self._headings.at(column)).topic == "winner" else ""
        if not cell:
            return
        keys = {name_key(unprotected(cell))}
        named = None
        with suppress(Unreadable):
            named = side_key(read_side(cell))
        totals = [
            total
            for side, total in zip(outcome.sides, outcome.totals, strict=True)
            if side_key(side) == named or name_key(side.name) in keys
        ]
        if totals and max(totals) < max(outcome.totals):
            raise Unreadable("winner_disagrees", cell)


def _target(cell: str) -> tuple[int | None, tuple[Assumption, ...]]:
    """A game's result stands without its target, so one that the app cannot hold is only left out."""
    target = whole_number(cell)
    if target is not None and MIN_TARGET <= target <= MAX_TARGET:
        return target, ()
    return None, () if is_nothing(cell) else ("target_dropped",)
