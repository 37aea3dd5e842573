"""The game document: the same JSON in TinyDB, in a backup and for `biriba score`."""

from dataclasses import dataclass, field, replace
from typing import Any

from app.storage.format import limits
from app.storage.format.between_rounds import read_between_rounds, write_between_rounds
from app.storage.format.dates import day_of, read_date, read_day
from app.storage.format.fields import Node, filled
from app.storage.format.match_card import MatchCard, read_card, write_card
from app.storage.format.past import Past, read_revision
from app.storage.format.round_document import read_round, write_round
from app.storage.format.rules_document import RULES_FIELDS, rules_from, rules_id_by_name, write_rules
from scoring import (
    Game,
    Side,
)
from scoring.digest import Digest, digest
from scoring.game import BETWEEN_ROUNDS, can_change_partners
from scoring.people import Seating, seating_of
from scoring.rules import MAX_TARGET, MIN_TARGET

_CONTENT_FIELDS = (
    *("rules", "target", "deals", "ended", "sides", "partners", "people", "first_dealer", "rounds"),
    *(*BETWEEN_ROUNDS, "played", "notes", "match"),
)
_NOTE_IN_DIGEST = 120
VERSION_FIELDS = ("created", "updated", "revision", *_CONTENT_FIELDS)


@dataclass(frozen=True, kw_only=True)
class GameDocument:
    game: Game
    id: str = ""
    # Empty when a file gave none.
    created: str = ""
    updated: str = ""
    # The house rules that it was started with. An empty id is the one that their name gives.
    rules_name: str = ""
    rules_id: str = ""
    seating: Seating = field(default_factory=dict)
    notes: str = ""
    # The day on the players' calendar, which no time zone moves. Empty where only `created` is known.
    played: str = ""
    # It is a match of a club's tournament, and stays out of the family's statistics.
    match: MatchCard | None = None
    past: Past = Past()  # noqa: RUF009 - frozen
    # Other versions from format 2 that have another number of players. Each becomes a game of its own.
    strangers: tuple["GameDocument", ...] = ()

    @property
    def house_rules_id(self) -> str:
        return self.rules_id or rules_id_by_name(self.rules_name)

    @property
    def date(self) -> str:
        return self.played or self.created

    @property
    def day(self) -> str:
        return day_of(self.date)

    def digest(self) -> Digest:
        summary = digest(self.game, self.id, self.created, self.seating, self.played)
        return summary._replace(note=self.notes[:_NOTE_IN_DIGEST], is_match=self.match is not None)

    def by_rules(self, id: str, name: str) -> "GameDocument":
        return replace(self, rules_name=name, rules_id="" if id == rules_id_by_name(name) else id)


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
        **({} if document.match is None else {"match": write_card(document.match)}),
    }
