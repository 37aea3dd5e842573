"""Text without the differences that do not matter: case, accents and punctuation."""

import re
from functools import lru_cache

from scoring.people import person_key

_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|[0-9]+|[#%]")
_PROTECTED_INSIDE = re.compile(r"""([,;\t\r\n][\s"]{0,40})'(?=[=+@-])""")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\u00ad\ufffe\uffff]+"
)
_NOTHING = frozenset({"", "-", "–", "—", "−", "--", "x", "X", "χ", "Χ", "/", "."})
_DITTO = frozenset({'"', "''", "”", "“", "»", ">>", "〃", "-//-", "//", '-"-', "idem", "ditto", "ομοίως"})

name_key = lru_cache(maxsize=4096)(person_key)


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """ "Σκορ Α1:" gives σκορ, α and 1."""
    return tuple(_WORD_OR_NUMBER.findall(person_key(text[:200])))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def word_set(words: str) -> frozenset[str]:
    return frozenset(person_key(words).split())


def is_nothing(cell: str) -> bool:
    """Empty, or a mark that says so."""
    return cell in _NOTHING


def is_ditto(cell: str) -> bool:
    return cell in _DITTO


def unprotected(cell: str) -> str:
    """Without the apostrophes that keep Excel from taking text for a formula, a number or a date."""
    return _PROTECTED_INSIDE.sub(r"\1", cell.removeprefix("'"))


_YES = word_set("1 yes y true ναι ν αληθές si vero")
_NO = word_set("0 no n false όχι ο ψευδές falso")


def yes_or_no(cell: str) -> bool | None:
    word = name_key(cell).removesuffix(".0").removesuffix(".00").removesuffix(",00")
    return True if word in _YES or word in ("✓", "✔") else False if word in _NO else None
