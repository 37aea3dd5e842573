"""Which people a game's names stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.model.game import GameDocument
from app.session.commands import FormError
from app.words.translator import Translator
from scoring import Game, Side
from scoring.edits import in_two_places, with_everyone
from scoring.people import People, Seating, current_name, id_for, person_key, seated_id, seating_of


def as_known_now(sides: Sequence[Side], seating: Seating, people: People) -> tuple[tuple[Side, ...], Seating]:
    """The same people under today's names, unless two of them now have one name."""
    typed = {name for side in sides for name in side.players if name}
    ids = {name: seated_id(name, seating) for name in typed}
    now = {name: current_name(id, name, people) for name, id in ids.items()}
    if len(set(map(person_key, now.values()))) < len(typed):
        return tuple(sides), seating
    renamed = tuple(Side(side.name, tuple(now.get(name, name) for name in side.players)) for side in sides)
    return renamed, seating_of({now[name]: id for name, id in ids.items()})


def seating_for(
    sides: Sequence[Side], people: People, before: Sequence[Side] = (), seating: Seating | None = None
) -> Seating:
    """A name that was at the table `before` is still the same person."""
    seated = {person_key(name) for side in before for name in side.players}
    names = (name for side in sides for name in side.players)
    return seating_of(
        {
            name: seated_id(name, seating or {}) if person_key(name) in seated else id_for(name, people)
            for name in names
        }
    )


def check_substitutes(t: Translator, game: Game) -> None:
    """A game is won or lost once, so nobody may play for two of its sides."""
    if game.substitutions and (name := in_two_places(game)):
        raise FormError(t("{name} has another place in this game.", name=name))


def under_todays_names(document: GameDocument, people: People) -> GameDocument:
    everyone, seating = as_known_now(document.game.everyone, document.seating, people)
    return replace(document, game=with_everyone(document.game, everyone), seating=seating)


def names_on_offer(people: Iterable[str], seated: Iterable[str], begun: str) -> list[str]:
    """The people who are not seated yet; once a name is begun, those that it could be."""
    taken = set(map(person_key, seated))
    free = [name for name in people if person_key(name) not in taken]
    return [name for name in free if person_key(name).startswith(person_key(begun))] or free


def check_names(t: Translator, sides: Sequence[Side]) -> None:
    names = [name for side in sides for name in side.players if name]
    counts = Counter(map(person_key, names))
    if twice := [name for name in names if counts[person_key(name)] > 1]:
        raise FormError(t("Two players are called {name}. Add an initial to tell them apart.", name=twice[0]))
    if same := _same_team_name(sides):
        raise FormError(t("Two sides are called {name}. Give one of them another name.", name=same))


def _same_team_name(sides: Sequence[Side]) -> str:
    keys = [person_key(side.name) for side in sides]
    return next((side.name for side, key in zip(sides, keys, strict=True) if key and keys.count(key) > 1), "")
