"""The `rules` field of a game file."""

from dataclasses import replace
from typing import Any

from app.documents.fields import Node
from app.model import limits
from scoring import PRESETS, Biriba, Biribaki, Kind, OpeningStep, Rules
from scoring.presets import DEFAULT_PRESET

NUMBERS = {
    "closing": (-limits.SUM, limits.SUM),
    "decks": (1, limits.DECKS),
    "jokers": (0, limits.JOKERS),
    "longest_run": (13, 14),
}
_SWITCHES = ("close_needs_clean", "sets")
STATES = {"clean": True, "dirty": False}
USUAL_SET_OF_TWOS = {"clean": 2000, "dirty": 1000}
HALF_STEPS = (5, 1)


def _points(node: Node) -> int:
    return node.integer(-limits.SUM, limits.SUM)


def _points_or_none(node: Node) -> int | None:
    """`null` leaves the preset's value, as everywhere, so it takes `false` to switch a rule off."""
    return None if node.value is False else _points(node)


def _set_of_twos(node: Node) -> dict[str, int] | None:
    if node.value is False:
        return None
    return USUAL_SET_OF_TWOS | {state: _points(points) for state, points in node.fields(STATES).items()}


def _opening(node: Node) -> tuple[OpeningStep, ...]:
    steps: dict[int | None, int] = {}
    for step in [] if node.value is False else node.items(0, limits.OPENING_STEPS):
        fields = step.fields(("from", "points"), required=("points",))
        start = _points(fields["from"]) if "from" in fields else None
        if start in steps:
            step.fail("repeated_step")
        steps[start] = fields["points"].integer(0, limits.SUM)
    return tuple(OpeningStep(*step) for step in steps.items())


def _half_step(node: Node) -> int:
    step = _points(node)
    if step not in HALF_STEPS:
        node.fail("not_a_choice", value=step, choices=", ".join(map(str, HALF_STEPS)))
    return step


# The fields that format 1 lacks, and how each is read.
_LATER_FIELDS = {
    "trump": Node.boolean,
    "ace_to_ace": Node.boolean,
    "biribaki_needs_biriba": Node.boolean,
    "unplayed_cards_count": Node.boolean,
    "semi_clean": _points_or_none,
    "full_set": _points_or_none,
    "set_of_twos": _set_of_twos,
    "no_biriba": _points,
    "no_meld": _points_or_none,
    "opening": _opening,
    "half_step": _half_step,
}
RULES_FIELDS = ("preset", "name", "card_values", "bonuses", "biribaki", *NUMBERS, *_SWITCHES, *_LATER_FIELDS)


def rules_from(fields: dict[str, Node], players: int = 0, *, partners_change: bool = False) -> Rules:
    """The preset with its overrides."""
    preset = PRESETS[fields["preset"].choice(PRESETS) if "preset" in fields else DEFAULT_PRESET]
    if "decks" not in fields:
        preset = preset.for_players(players, partners_change=partners_change)

    def table(name: str, keys: Any) -> dict[str, Node]:
        return fields[name].fields(list(keys)) if name in fields else {}

    changes: dict[str, Any] = {
        "card_values": dict(preset.card_values)
        | {
            rank: v.integer(0, limits.CARD_VALUE)
            for rank, v in table("card_values", preset.card_values).items()
        },
        "bonuses": dict(preset.bonuses)
        | {
            Biriba(Kind(kind), STATES[state]): _points(points)
            for kind, pair in table("bonuses", Kind).items()
            for state, points in pair.fields(STATES).items()
        },
        "biribaki": dict(preset.biribaki)
        | {Biribaki(s): _points(v) for s, v in table("biribaki", Biribaki).items()},
        **{name: fields[name].integer(*bounds) for name, bounds in NUMBERS.items() if name in fields},
        **{name: fields[name].boolean() for name in _SWITCHES if name in fields},
        **{name: read(fields[name]) for name, read in _LATER_FIELDS.items() if name in fields},
    }
    return replace(preset, **changes)


def write_rules(rules: Rules, name: str) -> dict[str, Any]:
    """Every value, so that a later change to a preset never rescores a stored game.

    A later field is left out while both these rules and their preset have its default, so that the marks
    of older games stay the same.
    """
    preset = PRESETS.get(rules.preset, rules)
    return {
        "preset": rules.preset,
        **({"name": name} if name else {}),
        "card_values": dict(rules.card_values),
        "bonuses": {
            kind.value: {state: rules.bonuses[Biriba(kind, clean)] for state, clean in STATES.items()}
            for kind in Kind
        },
        "biribaki": {state.value: rules.biribaki[state] for state in Biribaki},
        **{field: getattr(rules, field) for field in (*NUMBERS, *_SWITCHES)},
        **{
            field: _written(getattr(rules, field))
            for field in _LATER_FIELDS
            if not getattr(rules, field) == getattr(preset, field) == getattr(Rules, field)
        },
    }


def _written(value: Any) -> Any:
    if isinstance(value, tuple):
        return [({} if start is None else {"from": start}) | {"points": points} for start, points in value]
    if isinstance(value, dict):
        return {state: value[state] for state in STATES}
    return False if value is None else value
