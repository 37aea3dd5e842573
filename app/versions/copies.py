"""Finds the copies that format 1's imports made of games and house rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from app.model.house_rules import HouseRules, without_number

Copies = tuple[str, ...]


def copies_of_games(ids: Iterable[str]) -> list[Copies]:
    """Each game that has `ID~HASH` copies, followed by them."""
    ids = set(ids)
    groups: dict[str, set[str]] = defaultdict(set)
    for id in ids:
        if "~" in id and (first := re.sub(r"(~[0-9a-f]{32})+$", "", id)) != id:
            groups[first] |= {id} | ({first} & ids)
    return sorted(tuple(sorted(group)) for group in groups.values() if len(group) > 1)


def copies_of_rules(house_rules: Mapping[str, HouseRules]) -> list[Copies]:
    """The ids of "Ours", "Ours (2)" and so on, in that order."""
    groups = defaultdict(list)
    for id, saved in house_rules.items():
        groups[without_number(saved.name)].append(id)
    return [tuple(group) for group in groups.values() if len(group) > 1]
