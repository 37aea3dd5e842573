"""A round in a game file."""

from typing import Any

from app.documents.fields import Node, filled
from app.model import limits
from scoring import (
    Biriba,
    Biribaki,
    Game,
    Kind,
    NotationError,
    Round,
    Suit,
    Tally,
    format_cards,
    parse_cards,
)
from scoring.cards import Cards
from scoring.notation import plain_notation
from scoring.people import person_key
from scoring.rules import ALL_BIRIBAS

_TALLY_FIELDS = ("melds", "card_points", "biribas", "hand", "hand_points", "biribaki", "total")
_SUITS, _KINDS, _BIRIBAKIA = list(Suit), list(Kind), list(Biribaki)
_SUIT_LETTERS = {suit.letter: suit for suit in Suit}
_SUIT_NAMES = {
    person_key(name): suit
    for suit, names in {
        Suit.SPADES: "μπαστούνι μπαστούνια πίκα πίκες picche",
        Suit.HEARTS: "κούπα κούπες cuori",
        Suit.CLUBS: "σπαθί σπαθιά fiori",
        Suit.DIAMONDS: "καρό καρά quadri",
    }.items()
    for name in names.split()
}


def read_round(node: Node, game: Game) -> Round:
    fields = node.fields(("trump", "closed_by", "alone", "tallies"), required=("tallies",))
    if "alone" in fields and not game.partners_change:
        node.fail("alone_without_changing")
    alone = fields["alone"].integer(0, len(game.sides) - 1) if "alone" in fields else None
    teams = len(game.teams(alone))
    return Round(
        trump=_read_suit(fields["trump"]) if "trump" in fields else None,
        closed_by=fields["closed_by"].integer(0, teams - 1) if "closed_by" in fields else None,
        tallies=tuple(map(_read_tally, fields["tallies"].items(teams, teams))),
        alone=alone,
    )


def _read_suit(node: Node) -> Suit:
    text = node.value[: limits.NAME] if isinstance(node.value, str) else ""
    return _SUIT_LETTERS.get(plain_notation(text)) or _SUIT_NAMES.get(person_key(text)) or node.choice(_SUITS)


def _read_tally(node: Node) -> Tally:
    values: dict[str, Any] = {}
    for name, one in node.fields(_TALLY_FIELDS).items():
        match name:
            case "melds":
                values[name] = tuple(map(_read_cards, one.items(0, limits.MELDS)))
            case "biribas":
                values[name] = tuple(map(_read_biriba, one.items(0, limits.MELDS)))
            case "hand":
                values[name] = _read_cards(one)
            case "biribaki":
                values[name] = one.choice(_BIRIBAKIA)
            case _:
                values[name] = one.integer(0 if name == "hand_points" else -limits.SUM, limits.SUM)
    tally = Tally(**values)
    if tally.total is not None and tally != Tally(total=tally.total):
        node.fail("total_not_alone", field=next(name for name in write_tally(tally) if name != "total"))
    return tally


def _read_biriba(node: Node) -> Biriba:
    fields = node.fields(("kind", "clean"), required=("kind", "clean"))
    biriba = Biriba(fields["kind"].choice(_KINDS), fields["clean"].boolean())
    if biriba not in ALL_BIRIBAS:
        found, allowed = ("true", "false") if biriba.clean else ("false", "true")
        fields["clean"].fail("not_a_choice", value=found, choices=allowed)
    return biriba


def _read_cards(node: Node) -> Cards:
    try:
        cards = parse_cards(node.text(limits.NOTATION))
    except NotationError as error:
        node.fail(error.fault, value=error.token[: limits.NAME])
    if len(cards) > limits.CARDS:
        node.fail("wrong_count", count=len(cards), low=0, high=limits.CARDS)
    return cards


def write_round(round: Round) -> dict[str, Any]:
    return {
        "trump": round.trump.value if round.trump else None,
        "closed_by": round.closed_by,
        **({} if round.alone is None else {"alone": round.alone}),
        "tallies": [write_tally(tally) for tally in round.tallies],
    }


def write_tally(tally: Tally) -> dict[str, Any]:
    fields = {
        "melds": [format_cards(cards) for cards in tally.melds],
        "card_points": tally.card_points,
        "biribas": [{"kind": biriba.kind.value, "clean": biriba.clean} for biriba in tally.biribas],
        "hand": format_cards(tally.hand),
        "hand_points": tally.hand_points,
        "biribaki": tally.biribaki is not Biribaki.NOT_TAKEN and tally.biribaki.value,
    }
    return filled(fields) | ({} if tally.total is None else {"total": tally.total})
