"""Where in a tournament a game belongs."""

from typing import Any, NamedTuple

from app.storage.format import limits
from app.storage.format.fields import Node


class MatchCard(NamedTuple):
    """All of it is empty for a match that was begun without its table's code."""

    tournament: str = ""
    name: str = ""
    round: int = 0
    table: int = 0
    # The tournament's pairs behind the game's sides.
    pairs: tuple[int, ...] = ()


def read_card(node: Node) -> MatchCard:
    fields = node.fields(MatchCard._fields)
    if not fields:
        return MatchCard()
    fields = node.fields(MatchCard._fields, required=MatchCard._fields)
    return MatchCard(
        fields["tournament"].text(limits.ID) or node.fail("missing", field="tournament"),
        fields["name"].text(limits.NAME),
        fields["round"].integer(0, limits.TOURNAMENT_ROUNDS - 1),
        fields["table"].integer(0, limits.PAIRS - 1),
        tuple(one.integer(0, limits.PAIRS - 1) for one in fields["pairs"].items(2, 2)),
    )


def write_card(card: MatchCard) -> dict[str, Any]:
    return card._asdict() | {"pairs": list(card.pairs)} if card.tournament else {}
