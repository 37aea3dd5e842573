"""What an xlsx's cell says, which may depend on the workbook's shared strings and styles."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import lru_cache
from typing import Literal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from app.files.spreadsheet import limits
from app.files.spreadsheet.xlsx_package import Attributes, Package, Reader

# Excel's own limit.
_LONGEST_FORMAT = 255


class TextReader(Reader):
    """Gathers a string's runs of text, without its phonetic guide."""

    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self._is_phonetic = False

    def opened(self, name: str, attributes: Attributes) -> None:
        if name == "t" and not self._is_phonetic:
            self._into = self.text
        self._is_phonetic = name == "rPh"


class _SharedStrings(TextReader):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def closed(self, name: str) -> None:
        if name == "si":
            # Excel writes a text that looks like its own escapes as _x005F_x000D_.
            self.found.append("".join(self.text).replace("x005F_", "").strip()[: limits.CELL_LETTERS])
            self.text.clear()


class Values:
    def __init__(self, package: Package, paths: Mapping[str, str], *, is_1904: bool) -> None:
        """`paths` has the workbook's parts by their kind."""
        self._epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH
        strings = _SharedStrings()
        if "sharedStrings" in paths:
            package.parse(paths["sharedStrings"], strings)
        self._strings = strings.found
        self._formats = {str(id): code for id, code in BUILTIN_FORMATS.items()}
        # Of each style of a cell, only its number format's id.
        self._styles: list[str] = []
        self._section = ""
        if "styles" in paths:
            package.visit(paths["styles"], self._note_style)
        # Scores and dates repeat.
        self.text = lru_cache(maxsize=limits.GAMES)(self._text)

    def _note_style(self, element: str, attributes: Attributes) -> None:
        if element in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            self._section = element
        elif element == "xf" and self._section == "cellXfs":
            self._styles.append(attributes.get("numFmtId", "0"))
        elif element == "numFmt" and self._section == "numFmts":
            self._formats[attributes["numFmtId"]] = attributes.get("formatCode", "")[:_LONGEST_FORMAT]

    def _text(self, written: str, kind: str, style: str) -> str:
        match kind:
            case "s":
                return self._strings[int(written)]
            case "d":
                return _as_text(from_ISO8601(written))
            case "n" if written.strip():
                return self._number(float(written), int(style or 0))
        return written

    def _number(self, value: float, style: int) -> str:
        shown_as = _shown_as(self._formats.get(self._styles[style], "") if style < len(self._styles) else "")
        if shown_as == "number":
            # Three decimals would read as thousands, so they get a fourth.
            text = f"{value:.6f}".rstrip("0").rstrip(".")
            return f"{text}0" if len(text.partition(".")[2]) == 3 else text
        try:
            return _as_text(from_excel(value, self._epoch, timedelta=shown_as == "duration"))
        except (OverflowError, ValueError):
            return "#VALUE!"


@lru_cache(maxsize=1024)
def _shown_as(number_format: str) -> Literal["number", "date", "duration"]:
    if not is_date_format(number_format):
        return "number"
    return "duration" if is_timedelta_format(number_format) else "date"


def _as_text(moment: object) -> str:
    day = moment.date() if isinstance(moment, datetime) else moment
    return day.isoformat() if isinstance(day, date) else str(day)
