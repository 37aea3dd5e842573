"""Tables as a PDF to print. On the site, `Shell.load_library("pdf")` must come first."""

import io
import threading
import zlib
from collections.abc import Iterable
from functools import cache

from app.words.pdf_layout import HEIGHT, MARGIN, WIDTH, lay_out, page_number
from app.words.pdf_table import Align, Fonts, Row, Table
from app.words.pdf_text import Face

__all__ = ["Align", "Fonts", "Row", "Table", "write_pdf"]

# ReportLab's fonts belong to the process, and each has one position in its file.
_USING_FONTS = threading.Lock()


@cache
def _face(file: bytes) -> Face:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    name = f"font-{zlib.crc32(file)}"
    font = TTFont(name, io.BytesIO(file))
    registerFont(font)
    # ReportLab would draw a character above U+FFFF, but give another to whoever copies it.
    widths = {chr(code): width / 1000 for code, width in font.face.charWidths.items() if code < 0xFFFF}
    return Face(name, widths)


def write_pdf(tables: Iterable[Table], fonts: Fonts, language: str) -> bytes:
    """Each table starts an A4 page. `language` is a code such as "el", for a screen reader."""
    from reportlab.pdfgen.canvas import Canvas

    tables = list(tables) or [Table("", (), (), (), ())]
    with _USING_FONTS:
        regular, bold = _face(fonts.regular), _face(fonts.bold)
        pages = [page for table in tables for page in lay_out(table, regular, bold)]
        file = io.BytesIO()
        # Without a first font it would add Helvetica. The stubs take that name for a number.
        canvas = Canvas(file, (WIDTH, HEIGHT), initialFontName=regular.name, lang=language)  # type: ignore[arg-type]
        title = " ".join(word for words in bold.paragraphs(tables[0].title) for word in words)
        canvas.setTitle(title if len(tables) == 1 else "Biriba")
        canvas.setCreator("Biriba")
        # Left alone, these say "anonymous" and "unspecified".
        canvas.setAuthor("")
        canvas.setSubject("")
        for number, page in enumerate(pages, 1):
            text = canvas.beginText()
            for line, baseline in (*page.lines, page_number(number, len(pages), regular)):
                text.setFont(line.font, line.size)
                text.setFillGray(line.grey)
                text.setTextOrigin(line.left, HEIGHT - baseline)
                text.textOut(line.text)
            canvas.drawText(text)
            for top, thickness in page.rules:
                canvas.setLineWidth(thickness)
                canvas.line(MARGIN, HEIGHT - top, WIDTH - MARGIN, HEIGHT - top)
            canvas.showPage()
        canvas.save()
    return file.getvalue()
