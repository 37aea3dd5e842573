"""The `rules` field of a game file."""

from dataclasses import replace
from typing import Any

from app.storage.format import limits
from app.storage.format.fields import Node
from scoring import PRESETS, Biriba, Biribaki, Kind, Rules

NUMBERS = {
    "closing": (-limits.SUM, limits.SUM),
    "decks": (1, limits.DECKS),
    "jokers": (0, limits.JOKERS),
    "longest_run": (13, 14),
}
_SWITCHES = ("close_needs_clean", "sets")
RULES_FIELDS = ("preset", "name", "card_values", "bonuses", "biribaki", *NUMBERS, *_SWITCHES)
_STATES = {"clean": True, "dirty": False}


def rules_id_by_name(name: str) -> str:
    """The id of house rules that were given none, as in format 1. Every phone arrives at the same."""
    return f"named {name}" if name else ""


def rules_from(fields: dict[str, Node], players: int = 0) -> Rules:
    """The preset with its overrides."""
    preset = PRESETS[fields["preset"].choice(PRESETS) if "preset" in fields else "classic"]
    if "decks" not in fields:
        preset = preset.for_players(players)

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
            Biriba(Kind(kind), _STATES[state]): points.integer(-limits.SUM, limits.SUM)
            for kind, pair in table("bonuses", Kind).items()
            for state, points in pair.fields(_STATES).items()
        },
        "biribaki": dict(preset.biribaki)
        | {Biribaki(s): v.integer(-limits.SUM, limits.SUM) for s, v in table("biribaki", Biribaki).items()},
        **{name: fields[name].integer(*bounds) for name, bounds in NUMBERS.items() if name in fields},
        **{name: fields[name].boolean() for name in _SWITCHES if name in fields},
    }
    return replace(preset, **changes)


def write_rules(rules: Rules, name: str) -> dict[str, Any]:
    """Every value, so that a later change to a preset never rescores a stored game."""
    return {
        "preset": rules.preset,
        **({"name": name} if name else {}),
        "card_values": dict(rules.card_values),
        "bonuses": {
            kind.value: {state: rules.bonuses[Biriba(kind, clean)] for state, clean in _STATES.items()}
            for kind in Kind
        },
        "biribaki": {state.value: rules.biribaki[state] for state in Biribaki},
        **{field: getattr(rules, field) for field in (*NUMBERS, *_SWITCHES)},
    }
