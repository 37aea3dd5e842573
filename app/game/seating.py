"""Which people a game's names stand for."""

from collections.abc import Sequence
from dataclasses import replace

from app.session.commands import FormError
from app.storage.format.document import GameDocument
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
