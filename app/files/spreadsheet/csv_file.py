"""Rows as a CSV that Excel opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from app.words.translator import LANGUAGES, Translator
from scoring.people import person_key

# Excel reads these after a number as part of a number, a time or a date.
_NOT_A_WORD = re.compile(
    "[etz]|[ap]m?|[πμ]μ?|(jan|feb|apr|jun|jul|aug|sep|oct|nov|dec|ιαν|φεβ|απρ|ιου|αυγ|σεπ|οκτ|νοε|δεκ).*"
    "|gen(naio)?|mag(gio)?|giu(gno)?|lug(lio)?|ago(sto)?|set(tembre)?|ott(obre)?|dic(embre)?"
    "|mar(ch|zo)?|may|μαρ(τιο[συ])?|μαι(ο[συ])?"
)


def csv_file(t: Translator, rows: Iterable[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    # Excel splits on its region's list separator, and needs the byte order mark to read Greek.
    writer = csv.writer(text, delimiter=LANGUAGES[t.language].list_separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A name or a note that could become a formula, a number or a date gets an apostrophe."""
    if not name:
        return name
    # An Excel that expects the other separator starts a new cell inside the quotes.
    name = re.sub(r'([,;\t\r\n][\s"]*)(?=[=+@-])', r"\1'", name)
    plain = person_key(name)
    has_a_word = any(not _NOT_A_WORD.fullmatch(letters) for letters in re.findall(r"[^\W\d_]+", plain))
    is_text = plain[:1].isalpha() or (plain[:1].isdigit() and has_a_word)
    return name if is_text else f"'{name}"
