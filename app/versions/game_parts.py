"""A game's content taken apart into its fields and lists, and put together again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from app.documents.fields import filled
from app.model import limits
from app.model.changes.state import Content
from scoring.people import person_key

ENDED = "ended"
# Each side's penalties and its starting score are lists of their own.
LISTS = (
    *(f"{kind}.{side}" for kind in ("start", "points") for side in range(limits.SIDES)),
    "dealers",
    "substitutes",
)
_AS_THEY_ARE = ("played", "notes", "rules", "first_dealer", "match", "won_by", "unknown_dealers")


class Line(NamedTuple):
    """What lies between rounds. `list` is one of LISTS."""

    list: str
    value: Any
    after: int


def table_of(content: Content) -> dict[str, Any]:
    """Versions of one game have the same."""
    players = [len(side["players"]) for side in content["sides"]]
    return {"players": players, **filled({"partners": content.get("partners")})}


def _person(name: str, content: Content) -> dict[str, str]:
    return filled({"name": name, "id": content.get("people", {}).get(person_key(name))})


def _in_seat(content: Content, side: int, player: int) -> Iterator[str]:
    """Everyone who has sat there, in order."""
    substitutions = content.get("substitutions", ())
    yield from (one["left"] for one in substitutions if (one["side"], one["player"]) == (side, player))
    yield content["sides"][side]["players"][player]


def fields_of(content: Content) -> dict[str, Any]:
    fields = {name: content[name] for name in _AS_THEY_ARE if name in content}
    fields["table"] = table_of(content)
    fields["terms"] = filled({"target": content.get("target"), "deals": content.get("deals")})
    for at, side in enumerate(content["sides"]):
        starters = (next(_in_seat(content, at, player)) for player in range(len(side["players"])))
        fields |= filled({f"team.{at}": side["name"]})
        fields |= filled({f"player.{at}.{n}": _person(name, content) for n, name in enumerate(starters)})
    return fields


def lines_of(content: Content) -> Iterator[Line]:
    for one in content.get("adjustments", ()):
        kind = "points" if one["after"] or one["note"] else "start"
        yield Line(f"{kind}.{one['side']}", {"points": one["points"], "note": one["note"]}, one["after"])
    for one in content.get("dealers", ()):
        yield Line("dealers", one["seat"], one["after"])
    newcomers: dict[tuple[int, int], Iterator[str]] = {}
    for one in content.get("substitutions", ()):
        side, player = seat = one["side"], one["player"]
        if seat not in newcomers:
            newcomers[seat] = _in_seat(content, side, player)
            next(newcomers[seat])
        yield Line(
            "substitutes",
            {"seat": [side, player], "newcomer": _person(next(newcomers[seat]), content)},
            one["after"],
        )


def put_together(
    fields: Mapping[str, Any], rounds: Sequence[Any], lines: Sequence[Line], *, ended: bool
) -> Content:
    table = fields["table"]
    seated = [
        [fields.get(f"player.{side}.{player}", {}) for player in range(min(count, limits.SIDES))]
        for side, count in enumerate(table["players"][: limits.SIDES + 1])
    ]
    everyone = [one for side in seated for one in side]
    between: dict[str, list[Any]] = defaultdict(list)
    for name, value, after in sorted(lines, key=lambda line: (line.after, not line.list.startswith("start"))):
        kind, *place = name.split(".")
        if kind == "dealers":
            between["dealers"].append({"seat": value, "after": after})
        elif kind == "substitutes":
            side, player = value["seat"]
            left = seated[side][player].get("name", "")
            between["substitutions"].append({"side": side, "player": player, "left": left, "after": after})
            seated[side][player] = value["newcomer"]
            everyone.append(value["newcomer"])
        else:
            between["adjustments"].append({"side": int(place[0]), "after": after, **value})
    people = {person_key(one["name"]): one["id"] for one in everyone if "id" in one}
    return {
        **{name: fields[name] for name in _AS_THEY_ARE if name in fields},
        **fields["terms"],
        # An old result has no terms, and so cannot be open.
        **filled({"ended": ended or not fields["terms"], "partners": table.get("partners")}),
        **filled({"people": people}),
        "sides": [
            {"name": fields.get(f"team.{at}", ""), "players": [one.get("name", "") for one in side]}
            for at, side in enumerate(seated)
        ],
        "rounds": list(rounds),
        **between,
    }
