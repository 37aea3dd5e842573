"""A pair keeps its colour, wherever it sits. A tournament's match follows the seats, as its card does."""

from app.model.game import GameDocument
from scoring.digest import Digest
from scoring.people import person_key, seated_id
from scoring.rivalry import colour_order


def colours_of_game(document: GameDocument) -> tuple[int, ...]:
    sides = () if document.match else document.game.sides
    ids = ([seated_id(name, document.seating) for name in side.players if name] for side in sides)
    return colour_order([one or [person_key(side.name)] for one, side in zip(ids, sides, strict=True)])


def colours_of_digest(game: Digest) -> tuple[int, ...]:
    sides = [] if game.is_match else [game.line_ups(side)[0] for side in range(len(game.sides))]
    return colour_order([[id for id, _ in side.seats if id] or [person_key(side.name)] for side in sides])
