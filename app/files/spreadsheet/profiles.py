"""A sample of each column, and what it mostly holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.contents import Content, content_of
from app.files.spreadsheet.dates import written_date
from app.files.spreadsheet.headings import Heading, Topic, is_total_label, read_heading
from app.files.spreadsheet.numbers import whole_number
from app.files.spreadsheet.sections import looks_like_a_game

_SAMPLE = 200


@dataclass(frozen=True, eq=False)
class Profile:
    index: int
    heading: Heading
    # The column's first filled cells, by their place among the games.
    cells: dict[int, str]
    # The share of the games that have something here.
    fill: float

    @property
    def topic(self) -> Topic | None:
        return self.heading.topic

    @cached_property
    def content(self) -> Content:
        counts = Counter(content_of(cell) for cell in self.cells.values())
        if counts["number"] + counts["formula"] >= max(counts.values(), default=1):
            return "number" if counts["number"] or self.topic else "formula"
        # Excel turns small scores such as 12-10 into dates.
        if counts["scores"] and counts["scores"] * 2 >= counts["date"] + counts["text"]:
            return "scores"
        return counts.most_common(1)[0][0] if counts else "nothing"

    @cached_property
    def numbers(self) -> dict[int, int]:
        return {at: number for at, cell in self.cells.items() if (number := whole_number(cell)) is not None}

    @cached_property
    def holds_dates(self) -> bool:
        """Excel's serial numbers count, since no score is as large."""
        if self.content == "number":
            dates = [written_date(cell) for cell in self.cells.values()]
            return sum(bool(found and found.year) for found in dates) * 2 > len(dates)
        return self.content == "date"


def profiles_of(headings: Sequence[str], rows: Sequence[Row]) -> list[Profile]:
    """Every row is looked at, since somebody's column may be empty for years."""
    games = [row for row in rows if looks_like_a_game(row) and not is_total_label(row.filled[0])]
    games = games or [row for row in rows if len(row.filled) > 1]
    width = max([len(headings), *(len(row.cells) for row in games)])
    samples: list[dict[int, str]] = [{} for _ in range(width)]
    counts = [0] * width
    for at, row in enumerate(games):
        for column, cell in enumerate(row.cells):
            if content_of(cell) != "nothing":
                counts[column] += 1
                if counts[column] <= _SAMPLE:
                    samples[column][at] = cell
    return [
        Profile(
            column,
            read_heading(headings[column] if column < len(headings) else ""),
            samples[column],
            counts[column] / max(1, len(games)),
        )
        for column in range(width)
    ]
