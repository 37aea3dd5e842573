"""How the same sides stand over one evening, and over its year."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from app.model.dates import evening_of, timestamp
from app.words.translator import Translator
from scoring.digest import Digest, SideDigest
from scoring.people import People, main_id, person_key


class EveningScore(NamedTuple):
    day: str
    # Each side's wins, in the order of the game that was asked about.
    that_evening: tuple[int, ...]
    that_year: tuple[int, ...]


def evening_score(game: Digest, history: Iterable[Digest], people: People) -> EveningScore | None:
    """As it stood after this game. None until the sides have finished two games that evening."""
    day = evening_of(game.started, game.played)
    if game.is_match or not (day and game.finished):
        return None
    # Time zones and the night move a date by a day or two at most.
    near = [str(int(day[:4]) + step) for step in (-1, 0, 1)]
    others = (
        one
        for one in history
        if one.finished and not one.is_match and one.id != game.id and one.date[:4] in near
    )
    evening, year, games = [0] * len(game.sides), [0] * len(game.sides), 0
    for other in (game, *others):
        places, when = _places(other, game, people), evening_of(other.started, other.played)
        if places is None or when[:4] != day[:4] or (when, other.started) > (day, game.started):
            continue
        games += when == day
        if other.winner is not None:
            year[places[other.winner]] += 1
            evening[places[other.winner]] += when == day
    return EveningScore(day, tuple(evening), tuple(year)) if games > 1 else None


def _places(other: Digest, game: Digest, people: People) -> tuple[int, ...] | None:
    """Which side of `game` each of the other's is. One with a substitute is each of its line-ups."""
    if len(other.sides) != len(game.sides):
        return None
    ours, theirs = (
        [
            {_who(one, side, people) for one in (each.sides[side], *each.line_ups(side))}
            for side in range(len(each.sides))
        ]
        for each in (game, other)
    )
    orders = permutations(range(len(ours)))
    return next(
        (order for order in orders if all(ours[at] & one for at, one in zip(order, theirs, strict=True))),
        None,
    )


def _who(line_up: SideDigest, side: int, people: People) -> object:
    """Its people; with no players named, its own name; with none of that either, its place."""
    ids = frozenset(main_id(id, people) for id, _ in line_up.seats if id)
    return ids or person_key(line_up.name) or (side, len(line_up.players))


def evening_text(t: Translator, score: EveningScore) -> str:
    evening, year = ("–".join(map(str, wins)) for wins in (score.that_evening, score.that_year))
    if score.day == evening_of(timestamp()):
        return t("Tonight {evening} · this year {year}", evening=evening, year=year)
    return t("That evening {evening} · in {when} {year}", evening=evening, when=score.day[:4], year=year)
