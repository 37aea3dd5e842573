"""Places a table's text on A4 pages. Lengths are in points, from a page's top left corner.

ReportLab's own tables read their text as markup, and measure all the remaining rows for every page.
"""

from itertools import accumulate
from typing import NamedTuple

from app.words.pdf_table import Align, Row, Table
from app.words.pdf_text import Face

WIDTH, HEIGHT = 595.28, 841.89
MARGIN = 40
_BOTTOM = HEIGHT - 64
_PADDING = 5
_LEADING = 1.25
_ABOVE_BASELINE = 0.75
_TITLE, _CELL, _PARAGRAPH, _DETAIL = 24, 16, 14, 12
# A cell's type shrinks as far as this rather than break a name or a number.
_SMALLEST = 11
_GREY = 0.3
_THIN, _THICK = 0.5, 1.5


class Line(NamedTuple):
    text: str
    font: str
    size: float
    grey: float
    left: float
    height: float


class Page(NamedTuple):
    # Each with its baseline.
    lines: list[tuple[Line, float]]
    # The place and the thickness of each rule across the page.
    rules: list[tuple[float, float]]


class _Column(NamedTuple):
    left: float
    width: float
    align: Align


class _Band(NamedTuple):
    """What lies side by side across the page: a row's cells, or one paragraph."""

    cells: list[list[Line]]
    rule: float = 0
    padding: float = _PADDING

    @property
    def height(self) -> float:
        tallest = max((sum(line.height for line in cell) for cell in self.cells), default=0)
        return tallest + 2 * self.padding

    def split(self, room: float) -> tuple["_Band", "_Band"]:
        """As many lines as fit, and the rest."""
        first, rest = [], []
        for cell in self.cells:
            ends = accumulate(line.height for line in cell)
            count = sum(end + 2 * self.padding <= room for end in ends)
            first.append(cell[:count])
            rest.append(cell[count:])
        return self._replace(cells=first, rule=0), self._replace(cells=rest)


_WHOLE_WIDTH = _Column(MARGIN, WIDTH - 2 * MARGIN, "left")


def _columns(table: Table) -> list[_Column]:
    ratios = table.widths or (1,) * len(table.head)
    aligns = table.aligns or (_WHOLE_WIDTH.align,) * len(table.head)
    columns: list[_Column] = []
    left: float = MARGIN
    for ratio, align in zip(ratios, aligns, strict=True):
        width = _WHOLE_WIDTH.width * ratio / sum(ratios)
        # A note that began right after a number would read as part of it.
        meets_text = columns and (columns[-1].align, align) == ("right", "left")
        indent = 3 * _PADDING if meets_text else _PADDING
        columns.append(_Column(left + indent, max(width - indent - _PADDING, 1), align))
        left += width
    return columns


def _lines(text: str, face: Face, size: float, column: _Column, grey: float = 0) -> list[Line]:
    paragraphs = face.paragraphs(text)
    widths = [face.width(word) for words in paragraphs for word in words]
    widest = max((width for width in widths if width * _SMALLEST < column.width), default=0)
    # Type that has shrunk keeps its height, and so the baselines of the cells beside it.
    height = size * _LEADING
    while widest * size >= column.width:
        size -= 1
    wrapped = [line for words in paragraphs for line in face.wrap(words, column.width / size)]
    share = {"left": 0, "centre": 0.5, "right": 1}[column.align]
    lefts = [column.left + share * (column.width - size * face.width(line)) for line in wrapped]
    return [
        Line(line, face.name, size, grey, left, height) for line, left in zip(wrapped, lefts, strict=True)
    ]


class _Flow:
    """Fills pages from the top."""

    def __init__(self) -> None:
        self.pages = [Page([], [])]
        self._top: float = MARGIN
        self._head: _Band | None = None

    def add_paragraph(self, lines: list[Line]) -> None:
        self._add(_Band([lines], padding=2))

    def add_rows(self, head: _Band, rows: list[_Band]) -> None:
        self._top += 2 * _PADDING
        # A head that took most of every page would leave the rows no way forward.
        if head.height < HEIGHT / 2:
            first = rows[0].height if rows and self._fits_a_page(rows[0], head) else 3 * _CELL
            if self._top + head.height + first > _BOTTOM:
                self._turn()
            self._head = head
        for band in (head, *rows):
            self._add(band)
        self._head = None
        self._top += 2 * _PADDING

    def _add(self, band: _Band) -> None:
        while self._top + band.height > _BOTTOM:
            if not self._fits_a_page(band, self._head):
                first, band = band.split(_BOTTOM - self._top)
                self._place(first)
            self._turn()
        self._place(band)

    @staticmethod
    def _fits_a_page(band: _Band, head: _Band | None) -> bool:
        return MARGIN + (head.height if head else 0) + band.height <= _BOTTOM

    def _turn(self) -> None:
        self.pages.append(Page([], []))
        self._top = MARGIN
        if self._head:
            self._place(self._head)

    def _place(self, band: _Band) -> None:
        lines, rules = self.pages[-1]
        for cell in band.cells:
            top = self._top + band.padding
            for line in cell:
                lines.append((line, top + _ABOVE_BASELINE * line.height))
                top += line.height
        self._top += band.height
        if band.rule:
            rules.append((self._top, band.rule))


def lay_out(table: Table, regular: Face, bold: Face) -> list[Page]:
    columns = _columns(table)

    def band(row: Row, rule: float) -> _Band:
        blanks = ("",) * len(columns)
        cells = [
            _lines(cell, bold if row.is_bold else regular, _CELL, column)
            + _lines(detail, regular, _DETAIL, column, _GREY)
            for column, cell, detail in zip(columns, row.cells + blanks, row.details + blanks, strict=False)
        ]
        return _Band(cells, rule)

    flow = _Flow()
    flow.add_paragraph(_lines(table.title, bold, _TITLE, _WHOLE_WIDTH))
    for text in table.lines:
        flow.add_paragraph(_lines(text, regular, _PARAGRAPH, _WHOLE_WIDTH))
    if columns:
        flow.add_rows(band(Row(table.head, is_bold=True), _THICK), [band(row, _THIN) for row in table.rows])
    for text in table.foot:
        flow.add_paragraph(_lines(text, regular, _PARAGRAPH, _WHOLE_WIDTH))
    return flow.pages


def page_number(number: int, count: int, face: Face) -> tuple[Line, float]:
    (line,) = _lines(f"{number} / {count}", face, _DETAIL, _WHOLE_WIDTH._replace(align="centre"))
    return line, HEIGHT - MARGIN
