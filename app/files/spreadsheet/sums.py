"""Tells a row of totals that has no label from a game."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.numbers import split_scores, whole_number
from app.files.spreadsheet.results import SkipReason
from app.files.spreadsheet.score_columns import HIGHEST_LIKELY_SCORE

_LOWEST_USUAL_WIN = 1_000

# A score's column, and its place in a cell that holds several.
Place = tuple[int, int]
Scores = dict[Place, int]


class Sums:
    """The sums of a table's scores: since the last total, in this section, and in all."""

    def __init__(self) -> None:
        self._since_total: Counter[Place] = Counter()
        self._in_section: Counter[Place] = Counter()
        self._in_all: Counter[Place] = Counter()
        self._games_since_total = 0
        self._columns: Sequence[int] = ()
        self._usual_best = 0.0
        self._of_whole_section: Counter[Place] = Counter()

    @property
    def _sums(self) -> tuple[Counter[Place], ...]:
        return self._since_total, self._in_section, self._in_all

    def start_section(self, rows: Sequence[Row], columns: Sequence[int]) -> None:
        self._columns = columns
        self._in_section = Counter()
        self.pass_total()
        every = [scores for row in rows if (scores := self._scores(row))]
        self._usual_best = median([max(scores.values()) for scores in every] or [0])
        self._of_whole_section = Counter()
        if len(every) > 2:
            for scores in every:
                self._of_whole_section.update(scores)

    @property
    def are_low(self) -> bool:
        """Whether the section's rows look more like rounds than like games."""
        return self._usual_best < _LOWEST_USUAL_WIN

    def add(self, row: Row) -> None:
        scores = self._scores(row)
        if scores:
            self._games_since_total += 1
        for sums in self._sums:
            sums.update(scores)

    def pass_total(self) -> None:
        self._since_total = Counter()
        self._games_since_total = 0

    def verdict(self, row: Row, lacks_its_date: bool) -> SkipReason | None:
        """For a row with scores but no names and no date."""
        scores = self._scores(row)
        if not any(scores.values()):
            return None
        if any(all(sums[at] == score for at, score in scores.items()) for sums in self._sums):
            # Under one game, the same scores again may also be a row that was typed twice.
            return "total" if self._games_since_total != 1 or lacks_its_date else "maybe_total"
        if all(self._of_whole_section[at] == 2 * score for at, score in scores.items()):
            return "total"
        # A total that was not kept up to date.
        highest = (
            self._usual_best * 1.5 if lacks_its_date else max(self._usual_best * 1.5, HIGHEST_LIKELY_SCORE)
        )
        return "maybe_total" if max(scores.values()) > highest else None

    def _scores(self, row: Row) -> Scores:
        return {
            (column, place): score
            for column in self._columns
            for place, cell in enumerate(_parts(row.at(column)))
            if (score := whole_number(cell)) is not None
        }


def _parts(cell: str) -> list[str]:
    return [cell] if cell.isdigit() else split_scores(cell) or [cell]
