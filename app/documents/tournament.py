"""A tournament in a file."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from app.documents.dates import read_day
from app.documents.fields import Node, filled
from app.documents.rules import RULES_FIELDS, rules_from, write_rules
from app.model import limits
from app.model.tournament import TournamentDocument
from scoring.tournament.model import DEALS, SHARED_POINTS, THREE_DEALS, Match, Seating, Tournament

FIELDS = (
    *("name", "played", "rules", "deals", "planned_rounds", "pairs", "absent", "rounds"),
    *("avoid_repeats", "sit_out_points", "sit_out_difference", "victory_table"),
)


_USUAL = Tournament(deals=3, pairs=())


def read_content(fields: dict[str, Node]) -> TournamentDocument:
    def field(name: str) -> Node:
        return fields.get(name, Node(getattr(_USUAL, name)))

    def listed(name: str, most: int) -> list[Node]:
        return fields[name].items(0, most) if name in fields else []

    pairs = tuple(one.text(limits.PAIR_NAME) for one in listed("pairs", limits.PAIRS))
    planned = fields.get("planned_rounds")
    tournament = Tournament(
        name=field("name").text(limits.NAME),
        deals=fields["deals"].integer(min(DEALS), max(DEALS)),
        pairs=pairs,
        rounds=tuple(_read_round(one, len(pairs)) for one in listed("rounds", limits.TOURNAMENT_ROUNDS)),
        planned_rounds=planned.integer(1, limits.TOURNAMENT_ROUNDS) if planned else None,
        absent=frozenset(one.integer(0, len(pairs) - 1) for one in listed("absent", limits.PAIRS)),
        avoid_repeats=field("avoid_repeats").boolean(),
        sit_out_points=field("sit_out_points").integer(0, SHARED_POINTS),
        sit_out_difference=field("sit_out_difference").integer(-limits.SUM, limits.SUM),
        victory_table=_read_table(fields["victory_table"]) if "victory_table" in fields else (),
    )
    of_rules = fields.get("rules", Node({})).fields(RULES_FIELDS)
    rules_name = of_rules.get("name", Node("")).text(limits.NAME)
    return TournamentDocument(tournament, rules_from(of_rules), rules_name, read_day(fields.get("played")))


def _read_table(node: Node) -> tuple[int, ...]:
    table = tuple(one.integer(0, limits.SUM) for one in node.items(len(THREE_DEALS), len(THREE_DEALS)))
    return table if is_rising(table) else node.fail("not_rising")


def is_rising(table: tuple[int, ...]) -> bool:
    return all(lower < higher for lower, higher in pairwise(table))


def _read_round(node: Node, pairs: int) -> Seating:
    seating: list[Match] = []
    seated: set[int] = set()
    for one in node.items(0, limits.PAIRS):
        fields = one.fields(("pairs", "scores", "code"), required=("pairs",))
        match = Match(tuple(pair.integer(0, pairs - 1) for pair in fields["pairs"].items(0, 2)))
        for pair in match.pairs:
            if pair in seated:
                fields["pairs"].fail("seated_twice", value=pair)
            seated.add(pair)
        if "scores" in fields and fields["scores"].value != []:
            count = 2 if match.is_pending else 0
            scores = tuple(
                score.integer(-limits.SUM, limits.SUM) for score in fields["scores"].items(count, count)
            )
            match = replace(match, scores=scores, code=fields.get("code", Node("")).text(limits.ID))
        seating.append(match)
    return tuple(seating)


def write_content(document: TournamentDocument) -> dict[str, Any]:
    """All that a version's mark covers. A field added later must be left out while it has its default."""
    one = document.tournament
    return {
        "name": one.name,
        **filled({"played": document.played, "planned_rounds": one.planned_rounds}),
        "rules": write_rules(document.rules, document.rules_name),
        "deals": one.deals,
        "avoid_repeats": one.avoid_repeats,
        "sit_out_points": one.sit_out_points,
        "sit_out_difference": one.sit_out_difference,
        "victory_table": list(one.victory_table),
        "pairs": list(one.pairs),
        **filled({"absent": sorted(one.absent)}),
        "rounds": [list(map(_write_match, seating)) for seating in one.rounds],
    }


def _write_match(match: Match) -> dict[str, Any]:
    return {"pairs": list(match.pairs), **filled({"scores": list(match.scores), "code": match.code})}
