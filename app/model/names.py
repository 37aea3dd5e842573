"""A typed name or note, as it is stored."""

import unicodedata

from app.model import limits


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())[: limits.NAME].strip()


def tidy_note(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).strip()[: limits.NOTES].strip()


def rules_id_by_name(name: str) -> str:
    """The id of house rules that were given none, as in format 1. Every phone arrives at the same."""
    return f"named {name}" if name else ""
