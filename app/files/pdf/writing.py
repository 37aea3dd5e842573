"""Listings as a PDF to print. On the site, `Shell.load_library("pdf")` must come before the import."""

import io
import threading
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from typing import Any

from reportlab.lib.colors import Color
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate, Paragraph, Table
from reportlab.platypus.flowables import CallerMacro

from app.words.listing import Align, Fonts, Listing, Row

_MARGIN, _FOOT, _PADDING = 40, 64, 5
_WIDTH, _HEIGHT = A4[0] - 2 * _MARGIN, A4[1] - _MARGIN - _FOOT
_TITLE, _CELL, _PARAGRAPH, _DETAIL = 24, 16, 14, 12
# Type shrinks as far as this rather than break a name or a number.
_SMALLEST = 11
_LEFT: Align = "left"
_PLACEHOLDER = "□"
# They choose between a symbol's plain and coloured form. A phone's keyboard puts one after ♥.
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
# ReportLab's fonts belong to the process, and each has one position in its file.
_USING_FONTS = threading.Lock()


def write_pdf(listings: Iterable[Listing], fonts: Fonts, language: str) -> bytes:
    """Each listing starts an A4 page. `language` is a code such as "el", for a screen reader."""
    listings = list(listings) or [Listing("", (), (), (), ())]
    file = io.BytesIO()
    with _USING_FONTS:
        regular, bold = _font(fonts.regular), _font(fonts.bold)
        title = " ".join(_printable(listings[0].title, bold).split()) if len(listings) == 1 else "Biriba"
        document = _Document(file, regular, bold, title, language)
        story: list[Any] = [part for listing in listings for part in (PageBreak(), listing)]
        document.build([*story[1:], CallerMacro(document.number_pages)])
    return file.getvalue()


class _Document(BaseDocTemplate):
    def __init__(self, file: io.BytesIO, regular: TTFont, bold: TTFont, title: str, language: str) -> None:
        frame = Frame(_MARGIN, _FOOT, _WIDTH, _HEIGHT, 0, 0, 0, 0)
        # A page's number is a form, which is filled in once the pages have been counted.
        page = PageTemplate(frames=[frame], onPageEnd=lambda canvas, _: canvas.doForm(f"page{self.page}"))
        # Left alone, it adds Helvetica, and calls the author anonymous.
        super().__init__(file, pagesize=A4, pageTemplates=[page], initialFontName=regular.fontName)
        self.title, self.lang, self.creator, self.author, self.subject = title, language, "Biriba", "", ""
        self._regular, self._bold = regular, bold

    def number_pages(self, last: Flowable, *_: float) -> None:
        for page in range(1, self.page + 1):
            last.canv.beginForm(f"page{page}")
            last.canv.setFont(self._regular.fontName, _DETAIL)
            last.canv.drawCentredString(A4[0] / 2, _MARGIN, f"{page} / {self.page}")
            last.canv.endForm()

    def filterFlowables(self, flowables: list[Any]) -> None:
        """One listing at a time: the paragraphs of a whole history would not fit in memory."""
        if isinstance(flowables[0], Listing):
            flowables[:1] = self._parts(flowables[0])

    def _parts(self, listing: Listing) -> Iterator[Flowable]:
        yield _paragraph(listing.title, self._bold, _TITLE, _WIDTH, spaceAfter=4)
        yield from (
            _paragraph(text, self._regular, _PARAGRAPH, _WIDTH, spaceAfter=4) for text in listing.lines
        )
        if listing.head:
            yield self._grid(listing)
        yield from (
            _paragraph(text, self._regular, _PARAGRAPH, _WIDTH, spaceAfter=4) for text in listing.foot
        )

    def _grid(self, listing: Listing) -> Table:
        count = len(listing.head)
        ratios = listing.widths or (1,) * count
        aligns = listing.aligns or (_LEFT,) * count
        widths = [_WIDTH * ratio / sum(ratios) for ratio in ratios]
        padding = min(_PADDING, min(widths) / 5)
        # A name that began right after a number would read as part of it.
        indents = [
            padding * (3 if aligns[at - 1 : at + 1] == ("right", "left") else 1) for at in range(count)
        ]

        def cell(row: Row, at: int) -> list[Paragraph]:
            room, align = widths[at] - indents[at] - padding, aligns[at]
            font, grey = self._bold if row.is_bold else self._regular, Color(0.3, 0.3, 0.3)
            texts = (_paragraph(text, font, _CELL, room, align) for text in row.cells[at : at + 1])
            details = (
                _paragraph(text, self._regular, _DETAIL, room, align, textColor=grey)
                for text in row.details[at : at + 1]
            )
            return [*texts, *details]

        rows = (Row(listing.head, is_bold=True), *listing.rows)
        style: list[Any] = [
            ("FONT", (0, 0), (-1, -1), self._regular.fontName),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("LINEBELOW", (0, 1), (-1, -1), 0.5, "black"),
            ("LINEBELOW", (0, 0), (-1, 0), 1.5, "black"),
            *((f"{side}PADDING", (0, 0), (-1, -1), padding) for side in ("TOP", "BOTTOM", "RIGHT")),
            *(("LEFTPADDING", (at, 0), (at, -1), indent) for at, indent in enumerate(indents)),
        ]
        cells = [[cell(row, at) for at in range(count)] for row in rows]
        # A head that took most of every page would leave the rows no way forward.
        repeats = int(Table(cells[:1], widths, style=style).wrap(_WIDTH, _HEIGHT)[1] < _HEIGHT / 2)
        return Table(
            cells, widths, style=style, repeatRows=repeats, splitInRow=1, spaceBefore=12, spaceAfter=12
        )


@cache
def _font(file: bytes) -> TTFont:
    font = TTFont(f"font-{zlib.crc32(file)}", io.BytesIO(file))
    registerFont(font)
    return font


def _paragraph(
    text: str, font: TTFont, size: int, room: float, align: Align = "left", **style: Any
) -> Paragraph:
    text = _printable(text, font)
    widths = (font.stringWidth(word, 1) for word in text.split())
    widest = max((width for width in widths if width * _SMALLEST < room), default=0)
    # Type that has shrunk keeps its line's height.
    style |= {"fontSize": min(size, room // widest) if widest else size, "leading": size * 1.25}
    style |= {"fontName": font.fontName, "alignment": ("left", "centre", "right").index(align)}
    return Paragraph(escape(text).replace("\n", "<br/>"), ParagraphStyle("", **style))


def _printable(text: str, font: TTFont) -> str:
    def printed(character: str) -> str:
        if character.isspace():
            return character if character == "\u00a0" else " "
        if unicodedata.category(character) in ("Cc", "Cf") or character in _VARIATION_SELECTORS:
            return ""
        # ReportLab would draw a character above U+FFFF, but give another to whoever copies it.
        return character if character < "\uffff" and ord(character) in font.face.charWidths else _PLACEHOLDER

    lines = unicodedata.normalize("NFC", text).strip().splitlines()
    return "\n".join("".join(map(printed, line)) for line in lines)
