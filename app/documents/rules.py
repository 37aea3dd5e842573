"""The `rules` field of a game file."""

import dataclasses
from typing import Any, cast

import msgspec

from app.documents.fields import Node
from app.documents.rule_book import RULE_BOOK, Rule
from scoring import PRESETS, Rules
from scoring.presets import DEFAULT_PRESET

_IN_FILE_ORDER = tuple(RULE_BOOK[field.name] for field in dataclasses.fields(Rules) if field.name != "preset")
_IN_FORMAT_1 = {
    *("card_values", "bonuses", "biribaki", "closing", "decks", "jokers"),
    *("longest_run", "close_needs_clean", "sets"),
}
RULES_FIELDS = ("preset", "name", *(rule.name for rule in _IN_FILE_ORDER))
# A history's games have few different rules, and those are a third of the work on an old result.
_last_read: dict[str, Rules] = {}
_last_written: list[tuple[Rules, str, bytes]] = []


def rules_from(fields: dict[str, Node], players: int = 0, *, partners_change: bool = False) -> Rules:
    """The preset with its overrides."""
    key = repr([players, partners_change, *((name, node.value) for name, node in fields.items())])
    if key not in _last_read:
        rules = _rules_from(fields, players, partners_change)
        _last_read.clear()
        _last_read[key] = rules
    return _last_read[key]


def _rules_from(fields: dict[str, Node], players: int, partners_change: bool) -> Rules:
    preset = PRESETS[fields["preset"].choice(PRESETS) if "preset" in fields else DEFAULT_PRESET]
    if "decks" not in fields:
        preset = preset.for_players(players, partners_change=partners_change)
    given = (rule for rule in _IN_FILE_ORDER if rule.name in fields)
    return dataclasses.replace(
        preset, **{rule.name: _read(rule, fields[rule.name], preset) for rule in given}
    )


def _read(rule: Rule, node: Node, preset: Rules) -> Any:
    before = getattr(preset, rule.name)
    if rule.usual is None:
        return rule.value.read(node, before)
    # `null` leaves the preset's value, as everywhere, so it takes `false` to switch a rule off.
    return None if node.value is False else rule.value.read(node, before or rule.usual(preset))


def write_rules(rules: Rules, name: str) -> dict[str, Any]:
    """Every value, so that a later change to a preset never rescores a stored game.

    A field that format 1 lacks is left out while both these rules and their preset have its default, so that
    the marks of older games stay the same.
    """
    if not (_last_written and _last_written[0][0] is rules and _last_written[0][1] == name):
        _last_written[:] = [(rules, name, msgspec.json.encode(_written(rules, name)))]
    return cast(dict[str, Any], msgspec.json.decode(_last_written[0][2]))


def _written(rules: Rules, name: str) -> dict[str, Any]:
    preset = PRESETS.get(rules.preset, rules)
    written: dict[str, Any] = {"preset": rules.preset, **({"name": name} if name else {})}
    for rule in _IN_FILE_ORDER:
        field = rule.name
        value = getattr(rules, field)
        if field in _IN_FORMAT_1 or not value == getattr(preset, field) == getattr(Rules, field):
            written[field] = False if value is None else rule.value.write(value)
    return written
