"""Who is who: one person however the name is typed, renamed or merged."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

# Maps a `person_key` to the name that the person now goes by. Games keep the names as they were typed.
Aliases = Mapping[str, str]


@lru_cache(maxsize=4096)
def person_key(name: str) -> str:
    """The name without case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def current_name(name: str, aliases: Aliases) -> str:
    return aliases.get(person_key(name), name)


def rename(aliases: Aliases, old: str, new: str) -> dict[str, str]:
    """Everyone now known as `old` becomes `new`. If that name is taken, the two are merged."""
    # A former name is still taken: its owner's old games carry it.
    keys = {person_key(old), person_key(new), person_key(current_name(new, aliases))}
    moved = {key: new if person_key(name) in keys else name for key, name in aliases.items()}
    return moved | dict.fromkeys(keys, new)


def tidiness(name: str) -> tuple[bool, bool]:
    """Ranks the spellings of one name: Γιώργος over γιώργος over ΓΙΩΡΓΟΣ."""
    return (name[:1].isupper() and not name.isupper(), unicodedata.normalize("NFD", name) != name)
