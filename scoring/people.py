"""Who is who: one person however the name is typed, renamed or merged."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple


class Person(NamedTuple):
    """Someone who was renamed or merged. Everyone else is known from the games alone."""

    name: str
    # The id of the person whom this one was merged into; `name` is then that person's at the time.
    same_as: str = ""


# By id. An id is the `person_key` of the first name, so that two phones that meet a player agree on it.
People = Mapping[str, Person]
# For one game: the ids that are not the `person_key` of the name as it was typed there, by that key.
Seating = Mapping[str, str]


@lru_cache(maxsize=4096)
def person_key(name: str) -> str:
    """The name without case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def seated_id(typed: str, seating: Seating) -> str:
    return seating.get(person_key(typed), person_key(typed))


def _merges_from(id: str, people: People) -> list[str]:
    """The id, the one that it was merged into, and so on."""
    chain = {id: None}
    while id in people and (id := people[id].same_as):
        if id in chain:
            # Two phones merged the same people in opposite directions.
            ids = list(chain)
            return ids[: ids.index(min(ids[ids.index(id) :])) + 1]
        chain[id] = None
    return list(chain)


def main_id(id: str, people: People) -> str:
    return _merges_from(id, people)[-1]


def current_name(id: str, typed: str, people: People) -> str:
    chain = _merges_from(id, people)
    main = people.get(chain[-1])
    if main and main.same_as:
        # In a circle of merges, the name that the main person had when the others were merged into it.
        return min(one.name for one in people.values() if one.same_as == chain[-1])
    return next((people[one].name for one in reversed(chain) if one in people), typed)


def id_for(name: str, people: People) -> str:
    """Whoever is called so now. A name that its owner has left belongs to a newcomer."""
    key = person_key(name)
    if owners := [id for id in people if person_key(current_name(id, "", people)) == key]:
        return main_id(min(owners), people)
    ids = (key if number == 1 else f"{key}#{number}" for number in count(1))
    return next(id for id in ids if id not in people)


def seating_of(ids: Mapping[str, str]) -> dict[str, str]:
    """From each typed name's id."""
    return {key: id for typed, id in sorted(ids.items()) if (key := person_key(typed)) and id != key}


def renaming(ids: Iterable[str], new: str, people: People) -> dict[str, Person]:
    """The changes that give one person, who may have several ids, a new name."""
    first, *others = sorted({main_id(id, people) for id in ids})
    return {first: Person(new), **dict.fromkeys(others, Person(new, first))}


def merging(ids: Iterable[str], into: str, name: str, people: People) -> dict[str, Person]:
    """The person who stays is not changed, so that a rename on another phone still holds."""
    return {main_id(id, people): Person(name, main_id(into, people)) for id in ids}


def separating(id: str, name: str, people: People) -> dict[str, Person]:
    stays = main_id(id, people)
    is_circle = stays != id and stays in people and people[stays].same_as
    return {id: Person(name)} | ({stays: Person(current_name(stays, "", people))} if is_circle else {})


def tidiness(name: str) -> tuple[bool, bool]:
    """Ranks the spellings of one name: Γιώργος over γιώργος over ΓΙΩΡΓΟΣ."""
    return (name[:1].isupper() and not name.isupper(), unicodedata.normalize("NFD", name) != name)
