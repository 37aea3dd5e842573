"""A table's own rules, under their name."""

import re
from typing import NamedTuple

from scoring import Rules


def without_number(name: str) -> str:
    return re.sub(r"( \([0-9]+\))+$", "", name)


class HouseRules(NamedTuple):
    name: str
    rules: Rules
