"""A worksheet's tables: each header with the rows under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from app.files.spreadsheet.cells import Grid, Row, Worksheet
from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.dates import year_of, years_in
from app.files.spreadsheet.headings import read_heading
from app.files.spreadsheet.words import words_of

_ROWS_TO_LOOK_AT = 5


@dataclass(frozen=True)
class Section:
    worksheet: str
    # The rows above the header that belong to no other section.
    titles: tuple[Row, ...]
    header: Row | None
    headings: tuple[str, ...]
    rows: tuple[Row, ...]

    @property
    def key(self) -> tuple[str, ...]:
        """Equal for sections with the same columns. Without a header, that is only sure in one worksheet."""
        return tuple(map(heading_key, self.headings)) if self.header else ("\n", self.worksheet)


def heading_key(heading: str) -> str:
    return "" if year_of(heading) else " ".join(words_of(heading))


def sections_of(grid: Grid) -> list[Section]:
    return [section for worksheet in grid.worksheets for section in _sections(worksheet)]


def looks_like_a_game(row: Row) -> bool:
    contents = [content_of(cell) for cell in row.cells]
    return contents.count("number") > 1 or ("scores" in contents and len(row.filled) > 1)


def _sections(worksheet: Worksheet) -> Iterator[Section]:
    rows = worksheet.rows
    first_game = next((at for at, row in enumerate(rows) if looks_like_a_game(row)), len(rows))
    first = _first_header(rows, first_game)
    starts = [at for at in range(first_game, len(rows)) if _is_later_header(rows, at)]
    if first is not None:
        starts.insert(0, first)
    tops = [0 if start == first else _top(rows, start) for start in starts]
    if first is None:
        yield Section(worksheet.name, (), None, (), rows[: tops[0] if tops else None])
    for top, start, end in zip_longest(tops, starts, tops[1:]):
        titles = rows[top:start]
        headings = _headings(rows[start], titles[-1] if titles else None)
        yield Section(worksheet.name, titles, rows[start], headings, rows[start + 1 : end])


def _top(rows: Sequence[Row], header: int) -> int:
    """Where a later section starts: a year just above its header is its title."""
    above = rows[header - 1].filled
    is_title = len(above) == 1 and years_in(above[0]) and len(words_of(above[0])) < 5
    return header - 1 if is_title else header


def _first_header(rows: Sequence[Row], first_game: int) -> int | None:
    """Of the rows above the first game, the one that best names its columns."""
    below = rows[first_game : first_game + _ROWS_TO_LOOK_AT]
    merits = {
        at: (min(_over_scores(row, below), 2), _known(row), at)
        for at, row in enumerate(rows[:first_game])
        if _is_labels(row) and (_known(row) > 1 or _over_scores(row, below) > 1)
    }
    # A row of unreadable scores lies over the scores too, but below a row with far more of a header's words.
    return max(merits, key=lambda at: (sum(merits[at][:2]), merits[at]), default=None)


def _is_later_header(rows: Sequence[Row], at: int) -> bool:
    row = rows[at]
    if not _is_labels(row):
        return False
    topics = [
        heading.topic for heading in map(read_heading, row.filled) if heading.is_known and heading.topic
    ]
    if len(topics) > 1 and {"date", "score", "side", "players"}.intersection(topics):
        return True
    if all(cell.islower() for cell in row.filled):
        return False
    # New names over the scores. Names over names are a game whose scores cannot be read.
    below = [under for under in rows[at + 1 : at + 1 + _ROWS_TO_LOOK_AT] if looks_like_a_game(under)]
    over_text = [
        cell
        for column, cell in enumerate(row.cells)
        if cell and not read_heading(cell).is_known and below and content_of(below[0].at(column)) == "text"
    ]
    return _over_scores(row, below) > 1 and not over_text


def _is_labels(row: Row) -> bool:
    """A year may stand in the corner."""
    cells = row.filled
    labels = cells[1:] if year_of(cells[0]) else cells
    return len(labels) > 1 and all(content_of(cell) in ("text", "nothing") for cell in labels)


def _known(row: Row) -> int:
    return sum(read_heading(cell).is_known for cell in row.filled)


def _over_scores(row: Row, below: Sequence[Row]) -> int:
    """How many scores have a heading of their own in this row. A cell with every score counts as two."""
    weights: dict[str, int] = {}
    for column, cell in enumerate(row.cells):
        contents = {content_of(under.at(column)) for under in below}
        if content_of(cell) == "text" and words_of(cell) and contents & {"number", "scores"}:
            weights[heading_key(cell)] = 2 if "scores" in contents else 1
    return sum(weights.values())


def _headings(header: Row, above: Row | None) -> tuple[str, ...]:
    """A header may take two rows: Date, Ann and Zoe above, and Score and Total under each name."""
    if above is None or not any(
        read_heading(cell).topic == "date" and read_heading(cell).is_known and not header.at(column)
        for column, cell in enumerate(above.cells)
    ):
        return header.cells
    headings, group = [], ""
    for upper, lower in zip_longest(above.cells, header.cells, fillvalue=""):
        group = upper or (group if lower else "")
        headings.append(f"{group} {lower}".strip())
    return tuple(headings)
