"""The game document: the same JSON in TinyDB, in a backup and for `biriba score`."""

from dataclasses import dataclass, field, replace
from typing import Any

from app.storage.format import limits
from app.storage.format.between_rounds import read_between_rounds, write_between_rounds
from app.storage.format.dates import day_of, read_date, read_day
from app.storage.format.fields import Node, filled
from app.storage.format.lineage import Descent, read_descent, read_revision
from app.storage.format.match_card import MatchCard, read_card, write_card
from app.storage.format.migrations import FORMAT, migrate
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
_VERSION_FIELDS = ("created", "updated", "revision", *_CONTENT_FIELDS)
_GAME_FIELDS = ("format", "id", "descent", "other_versions", *_VERSION_FIELDS)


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
    # The day on the players' calendar, which no time zone moves. Empty where only `created` is known.
    played: str = ""
    # It is a match of a club's tournament, and stays out of the family's statistics.
    match: MatchCard | None = None
    descent: Descent = field(default_factory=dict)
    # Versions that were made apart from this one, and do not count. They have no id and no descent.
    others: tuple["GameDocument", ...] = ()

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


def read_game(node: Node, default_format: int | None = None) -> GameDocument:
    """Raises DocumentError, which names the place and the cause."""
    fields = migrate("game", node, default_format).fields(_GAME_FIELDS, required=("sides",))
    id = fields.get("id", Node(""))
    others = fields.get("other_versions", Node([])).items(0, limits.VERSIONS)
    return replace(
        _read_version(node, fields),
        id=str(id.integer(0, 10**18)) if type(id.value) is int else id.text(limits.ID),
        descent=read_descent(fields.get("descent")),
        others=tuple(_read_version(one, one.fields(_VERSION_FIELDS, required=("sides",))) for one in others),
    )


def _read_version(node: Node, fields: dict[str, Node]) -> GameDocument:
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
        revision=read_revision(fields.get("revision")),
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


def write_game(document: GameDocument) -> dict[str, Any]:
    lineage = {"descent": document.descent, "other_versions": list(map(_write_version, document.others))}
    return {"format": FORMAT, **filled({"id": document.id}), **_write_version(document), **filled(lineage)}


def _write_version(document: GameDocument) -> dict[str, Any]:
    dated = {"created": document.created, "updated": document.updated, "revision": document.revision}
    return filled(dated) | write_content(document)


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
