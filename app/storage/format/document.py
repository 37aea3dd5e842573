"""The game document: the same JSON in TinyDB, in a backup and for `biriba score`."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from app.storage.format import limits
from app.storage.format.fields import Node
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.rules_document import read_rules, write_rules
from scoring import (
    Biriba,
    Biribaki,
    Game,
    Kind,
    NotationError,
    Round,
    Side,
    Suit,
    Tally,
    format_cards,
    parse_cards,
)
from scoring.cards import Cards
from scoring.notation import plain_notation
from scoring.rules import MAX_TARGET, MIN_TARGET

_OPTIONAL = ("id", "created", "updated", "revision", "first_dealer", "notes")
_GAME_FIELDS = ("format", "rules", "target", "sides", "rounds", *_OPTIONAL)
_TALLY_FIELDS = ("melds", "card_points", "biribas", "hand", "hand_points", "biribaki", "total")
_SUITS, _KINDS, _BIRIBAKIA = list(Suit), list(Kind), list(Biribaki)
_SUIT_LETTERS = {suit.letter: suit for suit in Suit}


@dataclass(frozen=True, kw_only=True)
class GameDocument:
    game: Game
    id: str = ""
    # ISO 8601 in UTC, so that the texts sort by time; empty when a file gave none.
    created: str = ""
    updated: str = ""
    revision: int = 0
    rules_name: str = ""
    notes: str = ""


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="milliseconds")


def read_game(node: Node, default_format: int | None = None) -> GameDocument:
    """Raises DocumentError, which names the place and the cause."""
    fields = migrate(node, default_format).fields(_GAME_FIELDS, required=("target", "sides"))
    sides = tuple(map(_read_side, fields["sides"].items(2, 3)))
    players = sum(len(side.players) for side in sides)
    rules, rules_name = read_rules(fields.get("rules", Node({})), players)
    target = fields["target"].integer(MIN_TARGET, MAX_TARGET)
    first_dealer = fields.get("first_dealer", Node(0)).integer(0, players - 1)
    rounds = tuple(
        read_round(one, len(sides)) for one in fields.get("rounds", Node([])).items(0, limits.ROUNDS)
    )
    id = fields.get("id", Node(""))
    return GameDocument(
        game=Game(rules=rules, target=target, sides=sides, rounds=rounds, first_dealer=first_dealer),
        id=str(id.integer(0, 10**18)) if type(id.value) is int else id.text(limits.ID),
        created=_read_date(fields["created"]) if "created" in fields else "",
        updated=_read_date(fields["updated"]) if "updated" in fields else "",
        revision=fields.get("revision", Node(0)).integer(0, 10**15),
        rules_name=rules_name,
        notes=fields.get("notes", Node("")).text(limits.NOTES),
    )


def _read_date(node: Node) -> str:
    text = node.text(limits.NAME)
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        moment = datetime.min
    if not 1970 < moment.year < 3000:
        node.fail("not_a_date", value=text)
    return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))


def _read_side(node: Node) -> Side:
    fields = node.fields(("name", "players"), required=("players",))
    players = tuple(player.text(limits.NAME) for player in fields["players"].items(1, 2))
    return Side(fields.get("name", Node("")).text(limits.NAME), players)


def read_round(node: Node, sides: int) -> Round:
    fields = node.fields(("trump", "closed_by", "tallies"), required=("tallies",))
    return Round(
        trump=_read_suit(fields["trump"]) if "trump" in fields else None,
        closed_by=fields["closed_by"].integer(0, sides - 1) if "closed_by" in fields else None,
        tallies=tuple(map(_read_tally, fields["tallies"].items(sides, sides))),
    )


def _read_suit(node: Node) -> Suit:
    letter = plain_notation(node.value[: limits.NAME]) if isinstance(node.value, str) else ""
    return _SUIT_LETTERS.get(letter) or node.choice(_SUITS)


def _read_tally(node: Node) -> Tally:
    values: dict[str, Any] = {}
    for name, field in node.fields(_TALLY_FIELDS).items():
        match name:
            case "melds":
                values[name] = tuple(map(_read_cards, field.items(0, limits.MELDS)))
            case "biribas":
                values[name] = tuple(map(_read_biriba, field.items(0, limits.MELDS)))
            case "hand":
                values[name] = _read_cards(field)
            case "biribaki":
                values[name] = field.choice(_BIRIBAKIA)
            case _:
                values[name] = field.integer(0 if name == "hand_points" else -limits.SUM, limits.SUM)
    tally = Tally(**values)
    if tally.total is not None and tally != Tally(total=tally.total):
        node.fail("total_not_alone", field=next(name for name in write_tally(tally) if name != "total"))
    return tally


def _read_biriba(node: Node) -> Biriba:
    fields = node.fields(("kind", "clean"), required=("kind", "clean"))
    return Biriba(fields["kind"].choice(_KINDS), fields["clean"].boolean())


def _read_cards(node: Node) -> Cards:
    try:
        cards = parse_cards(node.text(limits.NOTATION))
    except NotationError as error:
        node.fail(error.fault, value=error.token[: limits.NAME])
    if len(cards) > limits.CARDS:
        node.fail("wrong_count", count=len(cards), low=0, high=limits.CARDS)
    return cards


def write_game(document: GameDocument) -> dict[str, Any]:
    game = document.game
    optional = {name: getattr(document, name) for name in ("id", "created", "updated", "revision", "notes")}
    return {
        "format": FORMAT,
        **{name: value for name, value in optional.items() if value},
        "rules": write_rules(game.rules, document.rules_name),
        "target": game.target,
        "sides": [{"name": side.name, "players": list(side.players)} for side in game.sides],
        "first_dealer": game.first_dealer,
        "rounds": [write_round(round) for round in game.rounds],
    }


def write_round(round: Round) -> dict[str, Any]:
    return {
        "trump": round.trump.value if round.trump else None,
        "closed_by": round.closed_by,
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
    written: dict[str, Any] = {name: value for name, value in fields.items() if value}
    return written if tally.total is None else written | {"total": tally.total}
