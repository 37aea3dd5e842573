"""Checked access to JSON that people have edited: lenient about case and spaces, strict about meaning."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Any, Literal, NoReturn, TypeVar

Fault = Literal[
    "unreadable",
    "too_large",
    "empty",
    "encoding",
    "not_json",
    "too_deep",
    "newer_format",
    "missing",
    "unknown_field",
    "duplicate_field",
    "not_object",
    "not_list",
    "not_text",
    "not_integer",
    "not_boolean",
    "out_of_range",
    "wrong_count",
    "too_long",
    "not_a_choice",
    "not_a_date",
    "total_not_alone",
    "unknown_card",
    "stretch_without_suit",
    "stretch_of_two_suits",
    "stretch_backwards",
]
Choice = TypeVar("Choice", bound=str)

_LOOK_ALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_SHOWN = 40


class DocumentError(Exception):
    """A file cannot be read. `facts` fill in the message for the fault."""

    def __init__(self, fault: Fault, place: str = "", **facts: str | int) -> None:
        super().__init__(f"{place}: {fault} {facts}")
        self.fault = fault
        self.place = place
        self.facts = facts


class Pairs(list[tuple[str, Any]]):
    """A JSON object as written, so that a repeated field can be named instead of dropped."""


def _keyword(text: str) -> str:
    return "_".join(
        text[:100].upper().translate(_LOOK_ALIKES).translate(_DASHES).replace("-", " ").split()
    ).lower()


class Node:
    """A JSON value that knows its place in the file."""

    __slots__ = ("place", "value")

    def __init__(self, value: Any, place: str = "") -> None:
        self.value = value
        self.place = place

    def fail(self, fault: Fault, **facts: str | int) -> NoReturn:
        raise DocumentError(fault, self.place, **facts)

    def _refuse(self, fault: Fault, **facts: str | int) -> NoReturn:
        value = self.value
        shown = "{…}" if isinstance(value, Pairs | dict) else "[…]" if isinstance(value, list) else str(value)
        self.fail(fault, value="null" if value is None else shown[:_SHOWN], **facts)

    def pairs(self) -> Iterable[tuple[str, Any]]:
        if isinstance(self.value, dict):
            return self.value.items()
        if not isinstance(self.value, Pairs):
            self._refuse("not_object")
        return self.value

    def child(self, name: str, value: Any) -> "Node":
        return Node(value, f"{self.place}.{name}" if self.place else name)

    def peek(self, name: str) -> "Node | None":
        """One field, whatever the others are."""
        return next(
            (self.child(name, v) for key, v in self.pairs() if key == name or _keyword(key) == name), None
        )

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, "Node"]:
        """The fields that are present and not null."""
        found: dict[str, Node] = {}
        for key, value in self.pairs():
            name = key if key in known else _match(key, known)
            if name is None:
                self.fail("unknown_field", field=key[:_SHOWN], guess=_nearest(key, known))
            if name in found:
                self.fail("duplicate_field", field=name)
            found[name] = self.child(name, value)
        present = {name: node for name, node in found.items() if node.value is not None}
        for name in required:
            if name not in present:
                self.fail("missing", field=name)
        return present

    def items(self, fewest: int, most: int) -> list["Node"]:
        if type(self.value) is not list:
            self._refuse("not_list")
        if not fewest <= len(self.value) <= most:
            self.fail("wrong_count", count=len(self.value), low=fewest, high=most)
        return [Node(value, f"{self.place}[{index}]") for index, value in enumerate(self.value)]

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str):
            self._refuse("not_text")
        # Composing shortens a text only so much, and is slow on a huge one.
        text = unicodedata.normalize("NFC", self.value.strip()[: 4 * longest + 1])
        if len(text) > longest:
            self.fail("too_long", high=longest)
        if not text.isascii() and re.search("[\ud800-\udfff]", text):
            self.fail("encoding")
        return text

    def integer(self, low: int, high: int) -> int:
        # No fractions, even whole ones: 1.000 is a thousand in Greece.
        value = self.value
        if isinstance(value, str) and re.fullmatch(
            r"[+-]?[0-9]{1,12}", text := value.strip().translate(_DASHES)
        ):
            value = int(text)
        if type(value) is not int:
            self._refuse("not_integer")
        if not low <= value <= high:
            self._refuse("out_of_range", low=low, high=high)
        return value

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            self._refuse("not_boolean")
        return self.value

    def choice(self, choices: Collection[Choice]) -> Choice:
        chosen = _match(self.value, choices) if isinstance(self.value, str) else None
        if chosen is None:
            self._refuse("not_a_choice", choices=", ".join(choices))
        return chosen


def _match(text: str, choices: Collection[Choice]) -> Choice | None:
    for choice in choices:
        if choice == text:
            return choice
    word = _keyword(text)
    return next((choice for choice in choices if choice.lower() == word), None)


def _nearest(key: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    return next(iter(get_close_matches(_keyword(key), known, n=1)), "")
