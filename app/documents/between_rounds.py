"""What a game file holds between its rounds: adjustments, changes of dealer and substitutions."""

from dataclasses import replace
from typing import Any

import msgspec

from app.documents.fields import Node, filled
from app.model import limits
from scoring import Adjustment, DealerChange, Game, Substitution
from scoring.game import BETWEEN_ROUNDS


def read_between_rounds(fields: dict[str, Node], game: Game) -> Game:
    def listed(name: str) -> list[Node]:
        return fields[name].items(0, limits.BETWEEN_ROUNDS) if name in fields else []

    if fields.keys().isdisjoint(BETWEEN_ROUNDS):
        return game
    return replace(
        game,
        adjustments=tuple(_adjustment(one, game) for one in listed("adjustments")),
        dealers=tuple(_dealer_change(one, game) for one in listed("dealers")),
        substitutions=tuple(_substitution(one, game) for one in listed("substitutions")),
    )


def _after(fields: dict[str, Node], game: Game) -> int:
    return fields.get("after", Node(0)).integer(0, len(game.rounds))


def _adjustment(node: Node, game: Game) -> Adjustment:
    fields = node.fields(("side", "points", "after", "note"), required=("side", "points"))
    return Adjustment(
        fields["side"].integer(0, len(game.sides) - 1),
        fields["points"].integer(-limits.SUM, limits.SUM),
        _after(fields, game),
        fields.get("note", Node("")).text(limits.NOTES),
    )


def _dealer_change(node: Node, game: Game) -> DealerChange:
    fields = node.fields(("seat", "after"), required=("seat", "after"))
    return DealerChange(fields["seat"].integer(0, len(game.seats) - 1), _after(fields, game))


def _substitution(node: Node, game: Game) -> Substitution:
    names = ("side", "player", "left", "after")
    fields = node.fields(names, required=names)
    side = fields["side"].integer(0, len(game.sides) - 1)
    player = fields["player"].integer(0, len(game.sides[side].players) - 1)
    return Substitution(side, player, fields["left"].text(limits.NAME), _after(fields, game))


def write_between_rounds(game: Game) -> dict[str, Any]:
    return filled({name: msgspec.to_builtins(list(getattr(game, name))) for name in BETWEEN_ROUNDS})
