"""A match's place in its tournament, in a file."""

from typing import Any

from app.documents.fields import Node
from app.model import limits
from app.model.match_card import MatchCard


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
