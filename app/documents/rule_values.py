"""The kinds of value that a rule can have, each with its form in a file."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from app.documents.fields import Node
from app.model import limits
from scoring import Biriba, Kind, OpeningStep
from scoring.rules import ORDINARY_KINDS

# Given a translator, so that a rule has its words and a game can be read with none.
Words = Callable[[Callable[[str], str]], str]
CLEAN_OR_DIRTY = ("clean", "dirty")


class Number(NamedTuple):
    low: int
    high: int
    # What the editor's + and − add.
    step: int = 1

    def read(self, node: Node, _: object = None) -> int:
        return node.integer(self.low, self.high)

    def write(self, value: int) -> int:
        return value


POINTS = Number(-limits.SUM, limits.SUM, step=50)


class Answers(NamedTuple):
    """True or false, or one of a few numbers."""

    words: Mapping[int, Words]

    def read(self, node: Node, before: int) -> int:
        if isinstance(before, bool):
            return node.boolean()
        if (value := node.integer(-sys.maxsize, sys.maxsize)) not in self.words:
            node.fail("not_a_choice", value=value, choices=", ".join(map(str, self.words)))
        return value

    def write(self, value: int) -> int:
        return value


YES_OR_NO = Answers({True: lambda t: t("Yes"), False: lambda t: t("No")})


class Numbers(NamedTuple):
    """A number for each key. A file replaces only those that it names."""

    keys: tuple[str, ...]
    each: Number = POINTS

    def read(self, node: Node, before: Mapping[str, int]) -> dict[str, int]:
        return {**before, **{key: self.each.read(one) for key, one in node.fields(self.keys).items()}}

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return {key: value[key] for key in self.keys}


class Bonuses:
    """Points for each ordinary kind of biriba, clean and dirty."""

    def read(self, node: Node, before: Mapping[Biriba, int]) -> dict[Biriba, int]:
        return dict(before) | {
            Biriba(Kind(kind), state == "clean"): POINTS.read(points)
            for kind, pair in node.fields(ORDINARY_KINDS).items()
            for state, points in pair.fields(CLEAN_OR_DIRTY).items()
        }

    def write(self, value: Mapping[Biriba, int]) -> dict[str, dict[str, int]]:
        return {
            kind.value: {state: value[Biriba(kind, state == "clean")] for state in CLEAN_OR_DIRTY}
            for kind in ORDINARY_KINDS
        }


class OpeningSteps:
    def read(self, node: Node, _: object) -> tuple[OpeningStep, ...]:
        steps: dict[int | None, int] = {}
        for step in [] if node.value is False else node.items(0, limits.OPENING_STEPS):
            fields = step.fields(("from", "points"), required=("points",))
            start = POINTS.read(fields["from"]) if "from" in fields else None
            if start in steps:
                step.fail("repeated_step")
            steps[start] = fields["points"].integer(0, limits.SUM)
        return tuple(OpeningStep(*step) for step in steps.items())

    def write(self, value: tuple[OpeningStep, ...]) -> list[dict[str, Any]]:
        return [({} if start is None else {"from": start}) | {"points": points} for start, points in value]


RuleValue = Number | Answers | Numbers | Bonuses | OpeningSteps
