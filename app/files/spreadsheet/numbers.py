"""Whole numbers as people write them, alone or several in a cell."""

import re
import unicodedata

_DASHES = dict.fromkeys(map(ord, "−–—‐‑‒―﹣"), "-")
_WHOLE = re.compile(
    r"(?P<plain>\d{1,9})(?:[.,]0{1,2})?"
    r"|(?P<long>\d{4,9}|0)[.,]0+"
    r"|(?P<grouped>[1-9]\d{0,2}(?P<mark>[.,'’ ])\d{3}(?:(?P=mark)\d{3})?)(?:(?!(?P=mark))[.,]0+)?",
    re.ASCII,
)
# 3.13E+03 is among them, since it is also how 3125 is shown.
_DECIMAL = re.compile(r"-?\d[\d.,]*[.,]\d+|-?\d[\d.,]*e[-+]?\d+", re.ASCII)
_UNIT = re.compile(r" ?(?:points|pts|pt|punti|πόντοι|ποντοι|π)\.?$")

_UNSIGNED = r"\d+(?:[.,'’]\d+| \d{3}(?!\d))*"
_SIGNED = rf"(?:[-+]?{_UNSIGNED}|\(-?{_UNSIGNED}\))"
# A dash with a space only before it, as in "3010 -45", could part the scores or be a minus, so it is neither.
_BETWEEN = r"(?:- ?| - | ?[:/|;] ?|, | (?:to|vs?\.?|a|x|προς) )"
_FIRST_SCORE = re.compile(_SIGNED, re.ASCII)
_NEXT_SCORE = re.compile(rf"{_BETWEEN}({_SIGNED})", re.ASCII)
_SEVERAL_NUMBERS = re.compile(r"[-(]?\d[\d.,'’]*\)?(?:[-:/ ]+\(?-?\d[\d.,'’]*\)?){1,9}", re.ASCII)
_LONGEST = 80


def whole_number(cell: str) -> int | None:
    """3120, 3.120, 3 120, 3,120.00, −45, (45) or 45-. A mark before three digits is always for thousands."""
    if cell.isascii() and cell.isdigit() and len(cell) < 10:
        return int(cell)
    text = _UNIT.sub("", _plain(cell))
    if text.startswith("(") and text.endswith(")"):
        sign, digits = -1, text[1:-1].strip().removeprefix("-")
    elif text.startswith("-"):
        sign, digits = -1, text[1:]
    elif text.endswith("-"):
        sign, digits = -1, text[:-1]
    else:
        sign, digits = 1, text.removeprefix("+")
    if match := _WHOLE.fullmatch(digits.strip()):
        return sign * int(re.sub(r"\D", "", match["plain"] or match["long"] or match["grouped"]))
    return None


def is_decimal(cell: str) -> bool:
    return whole_number(cell) is None and _DECIMAL.fullmatch(_plain(cell)) is not None


def split_scores(cell: str) -> list[str] | None:
    """The two or more numbers of "5105-4320" or "3010 - -45", each still as text."""
    text = _plain(cell)
    match = _FIRST_SCORE.match(text)
    if not match:
        return None
    scores, end = [match[0]], match.end()
    while match := _NEXT_SCORE.match(text, end):
        scores.append(match[1])
        end = match.end()
    return scores if end == len(text) and len(scores) > 1 else None


def looks_like_scores(cell: str) -> bool:
    """Several numbers, whether or not they can be told apart."""
    return bool(split_scores(cell) or _SEVERAL_NUMBERS.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    if len(cell) > _LONGEST:
        return ""
    # NFKC would make 3120 with a raised 1, for a footnote, into 31201.
    if not cell.isascii() and not any(letter.isdigit() and not letter.isdecimal() for letter in cell):
        cell = unicodedata.normalize("NFKC", cell).translate(_DASHES)
    return " ".join(cell.lower().removeprefix("'").split())
