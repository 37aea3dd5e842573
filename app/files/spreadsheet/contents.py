"""What kind of thing a cell holds."""

import re
from functools import lru_cache
from typing import Literal

from app.files.spreadsheet import limits
from app.files.spreadsheet.dates import written_date
from app.files.spreadsheet.numbers import is_decimal, looks_like_scores, whole_number
from app.files.spreadsheet.words import is_ditto, is_nothing

Content = Literal["nothing", "number", "scores", "date", "formula", "error", "text"]

_DIGIT = re.compile(r"\d")
_ERROR = re.compile(r"#[^\W\d_][\w/]*[!?]|#N/[AD]|#Δ/Υ|###+|Err:\d+")
# It need not be a day that exists.
_DATE_SHAPE = re.compile(r"\d{1,2}([-/.])\d{1,2}\1\d{2,4}|\d{4}([-/.])\d{1,2}\2\d{1,2}")


@lru_cache(maxsize=3 * limits.GAMES)
def content_of(cell: str) -> Content:
    if is_nothing(cell) or is_ditto(cell):
        return "nothing"
    if cell.startswith("=") and cell[1:2] != " ":
        return "formula"
    if _ERROR.fullmatch(cell):
        return "error"
    if not _DIGIT.search(cell):
        return "text"
    if whole_number(cell) is not None:
        return "number"
    if _DATE_SHAPE.fullmatch(cell):
        return "date"
    if is_decimal(cell):
        return "number"
    if written_date(cell):
        return "date"
    return "scores" if looks_like_scores(cell) else "text"


def is_value(cell: str) -> bool:
    return content_of(cell) in ("number", "scores", "date")
