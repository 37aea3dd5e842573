"""The game document: the same JSON in TinyDB, in a backup and for `biriba score`."""

from dataclasses import dataclass, field, replace
from typing import Any

from app.storage.format import limits
from app.storage.format.dates import read_date
from app.storage.format.fields import Node
from app.storage.format.lineage import Descent, read_descent, read_revision
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.rules_document import RULES_FIELDS, rules_from, rules_id_by_name, write_rules
from scoring import (
    Biriba,
    Biribaki,
    Game,
    Kind,
    NotationError,
    Round,
    Side,
    SpecialKind,
    Suit,
    Tally,
    format_cards,
    parse_cards,
)
from scoring.cards import Cards
from scoring.game import can_change_partners
from scoring.notation import plain_notation
from scoring.people import Seating, person_key, seating_of
from scoring.rules import ALL_BIRIBAS, MAX_TARGET, MIN_TARGET

_CONTENT_FIELDS = ("rules", "target", "sides", "partners", "people", "first_dealer", "rounds", "notes")
_VERSION_FIELDS = ("created", "updated", "revision", *_CONTENT_FIELDS)
_GAME_FIELDS = ("format", "id", "descent", "other_versions", *_VERSION_FIELDS)
_TALLY_FIELDS = ("melds", "card_points", "biribas", "hand", "hand_points", "biribaki", "total")
_SUITS, _BIRIBAKIA = list(Suit), list(Biribaki)
_KINDS: list[Kind | SpecialKind] = [*Kind, *SpecialKind]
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


@dataclass(frozen=True, kw_only=True)
class GameDocument:
    game: Game
    id: str = ""
    # Empty when a file gave none.
    created: str = ""
    updated: str = ""
    revision: int = 0
    # The house rules that it was started with. An empty id is the one that their name gives.
    rules_name: str = ""
    rules_id: str = ""
    seating: Seating = field(default_factory=dict)
    notes: str = ""
    descent: Descent = field(default_factory=dict)
    # Versions that were made apart from this one, and do not count. They have no id and no descent.
    others: tuple["GameDocument", ...] = ()

    @property
    def house_rules_id(self) -> str:
        return self.rules_id or rules_id_by_name(self.rules_name)

    def by_rules(self, id: str, name: str) -> "GameDocument":
        return replace(self, rules_name=name, rules_id="" if id == rules_id_by_name(name) else id)


def read_game(node: Node, default_format: int | None = None) -> GameDocument:
    """Raises DocumentError, which names the place and the cause."""
    fields = migrate("game", node, default_format).fields(_GAME_FIELDS, required=("target", "sides"))
    id = fields.get("id", Node(""))
    others = fields.get("other_versions", Node([])).items(0, limits.VERSIONS)
    return replace(
        _read_version(fields),
        id=str(id.integer(0, 10**18)) if type(id.value) is int else id.text(limits.ID),
        descent=read_descent(fields.get("descent")),
        others=tuple(
            _read_version(one.fields(_VERSION_FIELDS, required=("target", "sides"))) for one in others
        ),
    )


def _read_version(fields: dict[str, Node]) -> GameDocument:
    changing = fields.get("partners", Node("fixed")).choice(("fixed", "changing")) == "changing"
    sides = tuple(map(_read_side, fields["sides"].items(2, limits.SIDES if changing else 3)))
    if changing and not can_change_partners(sides):
        fields["sides"].fail("not_a_changing_table")
    players = sum(len(side.players) for side in sides)
    of_rules = fields.get("rules", Node({})).fields((*RULES_FIELDS, "id"))
    rules_name = of_rules.get("name", Node("")).text(limits.NAME)
    rules_id = of_rules.get("id", Node("")).text(limits.ID)
    table = Game(
        rules=rules_from(of_rules, players, partners_change=changing),
        target=fields["target"].integer(MIN_TARGET, MAX_TARGET),
        sides=sides,
        first_dealer=fields.get("first_dealer", Node(0)).integer(0, players - 1),
        partners="changing" if changing else "fixed",
    )
    rounds = tuple(read_round(one, table) for one in fields.get("rounds", Node([])).items(0, limits.ROUNDS))
    people = fields.get("people", Node({})).entries(players)
    return GameDocument(
        game=replace(table, rounds=rounds),
        created=read_date(fields.get("created")),
        updated=read_date(fields.get("updated")),
        revision=read_revision(fields.get("revision")),
        seating=seating_of({name.text(limits.NOTATION): id.text(limits.NOTATION) for name, id in people}),
        notes=fields.get("notes", Node("")).text(limits.NOTES),
    ).by_rules(rules_id, rules_name)


def _read_side(node: Node) -> Side:
    fields = node.fields(("name", "players"), required=("players",))
    players = tuple(player.text(limits.NAME) for player in fields["players"].items(1, 2))
    return Side(fields.get("name", Node("")).text(limits.NAME), players)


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


def write_game(document: GameDocument) -> dict[str, Any]:
    lineage = {"descent": document.descent, "other_versions": list(map(_write_version, document.others))}
    return {"format": FORMAT, **_filled({"id": document.id}), **_write_version(document), **_filled(lineage)}


def _write_version(document: GameDocument) -> dict[str, Any]:
    dated = {"created": document.created, "updated": document.updated, "revision": document.revision}
    return _filled(dated) | write_content(document)


def write_content(document: GameDocument) -> dict[str, Any]:
    """All that a version's mark covers. A field added later must be left out while it has its default."""
    game = document.game
    return {
        **_filled({"notes": document.notes}),
        "rules": write_rules(game.rules, document.rules_name) | _filled({"id": document.rules_id}),
        "target": game.target,
        "sides": [{"name": side.name, "players": list(side.players)} for side in game.sides],
        **_filled({"partners": game.partners_change and game.partners, "people": document.seating}),
        "first_dealer": game.first_dealer,
        "rounds": [write_round(round) for round in game.rounds],
    }


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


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
    return _filled(fields) | ({} if tally.total is None else {"total": tally.total})
