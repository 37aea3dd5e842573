"""A typed name, as it is stored."""

import unicodedata

from app.storage.format import limits


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())[: limits.NAME].strip()
