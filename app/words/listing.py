"""Rows under a head, for paper, a screen or a terminal. None of the text is markup."""

from dataclasses import dataclass
from typing import Literal

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    # Each is a smaller grey line under the cell in the same place.
    details: tuple[str, ...] = ()
    is_bold: bool = False


@dataclass(frozen=True)
class Listing:
    title: str
    # Paragraphs between the title and the head.
    lines: tuple[str, ...]
    # A heading for each column. A row may stop short of the last ones.
    head: tuple[str, ...]
    rows: tuple[Row, ...]
    # Paragraphs after the last row.
    foot: tuple[str, ...]
    # Ratios, one for each column. Left out, the columns are equal.
    widths: tuple[float, ...] = ()
    # One for each column. Left out, all are "left".
    aligns: tuple[Align, ...] = ()

    def __post_init__(self) -> None:
        columns = len(self.head)
        if {len(self.widths), len(self.aligns)} - {0, columns} or any(width <= 0 for width in self.widths):
            raise ValueError(f"{columns} columns need as many alignments, and as many widths above zero")
        if any(max(len(row.cells), len(row.details)) > columns for row in self.rows):
            raise ValueError(f"A row has more than the head's {columns} columns")


@dataclass(frozen=True, repr=False)
class Fonts:
    """The contents of two TrueType files."""

    regular: bytes
    bold: bytes
