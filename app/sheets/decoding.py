"""From bytes to text. General detectors need more text than a family's sheet has, and more languages."""

import codecs
import re
from itertools import islice

from app.sheets.errors import SheetError

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# The first wins a tie.
_SINGLE_BYTE = ("windows-1253", "windows-1252", "iso-8859-7", "mac-greek", "mac-roman", "cp737")
_SAMPLE = 20_000

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile("[–—«»“”…€°º\xa0]|(?<=[A-Za-z])’")
_GREEK_WORD = re.compile("[Α-ΩΆ-Ώ]?[α-ρσ-ωά-ΰϊ-ώ]*ς?|[Α-ΩΆ-ΏΪΫ]+")
_GREEK_ACCENT = re.compile("[Ά-Ώά-ίό-ώΐΰ]")
_GREEK_VOWEL = re.compile("[αεηιουωά-ίό-ώ]")
_LATIN_WORD = re.compile("[A-ZÀ-ÖØ-Ü]?[a-zß-öø-ü]*|[A-ZÀ-ÖØ-Ü]+")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the single-byte encoding if one had to be chosen."""
    guessed = None
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise SheetError("binary") from None
    else:
        text, guessed = _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise SheetError("binary")
    return text, guessed


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if sample.rstrip(b"\x00").count(0) * 20 <= len(sample):
        return None
    # Digits and separators come out only in the right width and order.
    return max(_WIDE, key=lambda wide: len(re.findall("[ -~]", sample.decode(wide, "replace"))))


def _decode_narrow(data: bytes) -> tuple[str, str | None]:
    if _is_utf8(data):
        return data.decode(), None
    if _CONTROL.search(data[:_SAMPLE].rstrip(b"\x00").decode("latin-1")):
        raise SheetError("binary")
    # Line by line, because a second program may have added its rows to a file in UTF-8.
    lines = data.splitlines(keepends=True)
    sample = b"".join(islice((line for line in lines if not _is_utf8(line)), 500))[:_SAMPLE]
    encoding = max(_SINGLE_BYTE, key=lambda name: _likelihood(sample.decode(name, "replace")))
    return "".join(
        line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines
    ), encoding


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _likelihood(text: str) -> int:
    words = set(_WORD.findall(_PUNCTUATION.sub(" ", text)))
    return sum(_word_likelihood(word) for word in words if not word.isascii())


def _word_likelihood(word: str) -> int:
    """Positive for what could be a Greek or a western word, and more for a typical one."""
    if _GREEK_WORD.fullmatch(word):
        accents = len(_GREEK_ACCENT.findall(word))
        if len(word) == 1:
            return 0
        if accents > 1 or word.endswith("σ") or not _GREEK_VOWEL.search(word.lower()):
            return -1
        return 3 if accents else 2
    accented = [letter for letter in word.lower() if not letter.isascii()]
    if _LATIN_WORD.fullmatch(word) and (len(accented) * 2 <= len(word) or word in "èÈ"):
        return 3 if set(accented) <= set("àèéìòù") else 2
    return -3
