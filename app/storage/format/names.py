"""A typed name or note, as it is stored."""

import unicodedata

from app.storage.format import limits


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())[: limits.NAME].strip()


def tidy_note(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).strip()[: limits.NOTES].strip()
