"""Who is who: one person however the name is typed, renamed or merged."""

import unicodedata
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple


class Person(NamedTuple):
    """Someone who was renamed or merged. Everyone else is known from the games alone."""

    name: str
    # The id of the person whom this one was merged into; `name` is then that person's at the time.
    same_as: str = ""


# By id. An id is the `person_key` of the first name, so that two phones that meet a player agree on it.
# The functions here take it as `with_short_merges` leaves it.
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


def with_short_merges(people: People) -> dict[str, Person]:
    """Each merged person points straight at the one who stays, and has that one's name."""
    ends: dict[str, tuple[str, str]] = {}
    for first in people:
        chain, id = {}, first
        while id in people and id not in ends and id not in chain and people[id].same_as:
            chain[id], id = people[id], people[id].same_as
        if id in chain:
            # Two phones merged the same people in opposite directions.
            circle = list(chain)[list(chain).index(id) :]
            main = min(circle)
            end = main, next(people[one].name for one in circle if people[one].same_as == main)
        else:
            end = ends.get(id) or (id, (people[id] if id in people else [*chain.values()][-1]).name)
        ends |= dict.fromkeys((first, *chain), end)
    return {id: Person(name, "" if main == id else main) for id, (main, name) in ends.items()}


def main_id(id: str, people: People) -> str:
    return (people[id].same_as if id in people else "") or id


def current_name(id: str, typed: str, people: People) -> str:
    return people[id].name if id in people else typed


def id_for(name: str, people: People, taken: Container[str] = ()) -> str:
    """Whoever is called so now. A name that its owner has left belongs to a newcomer."""
    key = person_key(name)
    if owners := [id for id in people if person_key(current_name(id, "", people)) == key]:
        return main_id(min(owners), people)
    ids = (key if number == 1 else f"{key}#{number}" for number in count(1))
    return next(id for id in ids if id not in people and id not in taken)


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
    """The one who stays is stated too, since another phone may have merged the two the other way round."""
    stays = main_id(id, people)
    return ({stays: people[stays]} if stays in people else {}) | {id: Person(name)}


def tidiness(name: str) -> tuple[bool, bool]:
    """Ranks the spellings of one name: Γιώργος over γιώργος over ΓΙΩΡΓΟΣ."""
    return (name[:1].isupper() and not name.isupper(), unicodedata.normalize("NFD", name) != name)
