"""The game document: the same JSON in TinyDB, in a backup and for `biriba score`."""

from dataclasses import replace
from typing import Any

from app.documents.between_rounds import read_between_rounds, write_between_rounds
from app.documents.dates import read_date, read_day
from app.documents.fields import Node, filled
from app.documents.match_card import read_card, write_card
from app.documents.past import read_revision
from app.documents.round import read_round, write_round
from app.documents.rules import RULES_FIELDS, rules_from, write_rules
from app.model import limits
from app.model.changes.past import Past
from app.model.game import GameDocument
from app.model.match_card import MatchCard
from scoring import (
    Game,
    Side,
)
from scoring.game import BETWEEN_ROUNDS, can_change_partners
from scoring.people import seating_of
from scoring.rules import MAX_TARGET, MIN_TARGET

_CONTENT_FIELDS = (
    *("rules", "target", "deals", "ended", "sides", "partners", "people", "first_dealer", "rounds"),
    *(*BETWEEN_ROUNDS, "played", "notes", "match", "won_by", "unknown_dealers"),
)
VERSION_FIELDS = ("created", "updated", "revision", *_CONTENT_FIELDS)


def read_content(node: Node) -> GameDocument:
    return read_version(node, node.fields(_CONTENT_FIELDS, required=("sides",)))


def read_version(node: Node, fields: dict[str, Node]) -> GameDocument:
    ended = fields.get("ended", Node(False)).boolean()
    if not ("target" in fields or "deals" in fields or ended):
        node.fail("missing", field="target")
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
        target=fields["target"].integer(MIN_TARGET, MAX_TARGET) if "target" in fields else None,
        deals=fields["deals"].integer(1, limits.ROUNDS) if "deals" in fields else None,
        ended=ended,
        won_by=fields["won_by"].integer(0, len(sides) - 1) if "won_by" in fields else None,
        sides=sides,
        first_dealer=fields.get("first_dealer", Node(0)).integer(0, players - 1),
        partners="changing" if changing else "fixed",
    )
    rounds = tuple(read_round(one, table) for one in fields.get("rounds", Node([])).items(0, limits.ROUNDS))
    game = read_between_rounds(fields, replace(table, rounds=rounds))
    people = fields.get("people", Node({})).entries(players + len(game.substitutions))
    return GameDocument(
        game=game,
        played=read_day(fields.get("played")),
        created=read_date(fields.get("created")),
        updated=read_date(fields.get("updated")),
        past=Past(read_revision(fields.get("revision"))),
        seating=seating_of({name.text(limits.NOTATION): id.text(limits.NOTATION) for name, id in people}),
        match=_read_match(fields["match"], game) if "match" in fields else None,
        unknown_dealers=fields.get("unknown_dealers", Node(False)).boolean(),
        notes=fields.get("notes", Node("")).text(limits.NOTES),
    ).by_rules(rules_id, rules_name)


def _read_match(node: Node, game: Game) -> MatchCard:
    if len(game.sides) != 2:
        node.fail("wrong_count", count=len(game.sides), low=2, high=2)
    return read_card(node)


def _read_side(node: Node) -> Side:
    fields = node.fields(("name", "players"), required=("players",))
    players = tuple(player.text(limits.NAME) for player in fields["players"].items(1, 2))
    return Side(fields.get("name", Node("")).text(limits.NAME), players)


def write_content(document: GameDocument) -> dict[str, Any]:
    """All that a version's mark covers. A field added later must be left out while it has its default."""
    game = document.game
    return {
        **filled({"played": document.played, "notes": document.notes}),
        "rules": write_rules(game.rules, document.rules_name) | filled({"id": document.rules_id}),
        **filled({"target": game.target, "deals": game.deals, "ended": game.ended}),
        "sides": [{"name": side.name, "players": list(side.players)} for side in game.sides],
        **filled({"partners": game.partners_change and game.partners, "people": document.seating}),
        "first_dealer": game.first_dealer,
        "rounds": [write_round(round) for round in game.rounds],
        **write_between_rounds(game),
        **({} if game.won_by is None else {"won_by": game.won_by}),
        **filled({"unknown_dealers": document.unknown_dealers}),
        **({} if document.match is None else {"match": write_card(document.match)}),
    }
