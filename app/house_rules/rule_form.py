"""House rules being edited."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from app.house_rules.opening import OpeningRow, rows_of, steps_of
from app.session.typed import whole_number
from app.storage.format import limits
from app.storage.format.rules_document import NUMBERS
from scoring import Biriba, Kind, Rules, SpecialKind

# A number, a switch, or all of a rule that a table may not have.
Value = int | Mapping[str, int] | None


class Setting(NamedTuple):
    """A field of Rules; for a table, the keys that are set together."""

    name: str
    keys: tuple[Any, ...] = ()

    @classmethod
    def for_bonus(cls, biriba: Biriba) -> "Setting":
        if biriba.kind is SpecialKind.SET_OF_TWOS:
            return cls(biriba.kind.value, ("clean" if biriba.clean else "dirty",))
        return cls(biriba.kind.value) if isinstance(biriba.kind, SpecialKind) else cls("bonuses", (biriba,))

    @property
    def bounds(self) -> tuple[int, int]:
        if self.name == "card_values":
            return 0, limits.CARD_VALUE
        return NUMBERS.get(self.name, (-limits.SUM, limits.SUM))

    @property
    def step(self) -> int:
        return {"card_values": 5, "decks": 1, "jokers": 1}.get(self.name, 50)

    def of(self, rules: Rules) -> Any:
        value = getattr(rules, self.name)
        return value[self.keys[0]] if self.keys and value is not None else value


HIGH_CARDS, LOW_CARDS = ("8", "9", "10", "J", "Q", "K"), ("3", "4", "5", "6", "7")


def card_groups(rules: Rules, *, one_by_one: bool = False) -> list[tuple[str, ...]]:
    """The ranks that are worth the same, as players think of them."""
    groups: list[tuple[str, ...]] = [("JK",), ("2",), ("A",)]
    for ranks in (HIGH_CARDS, LOW_CARDS):
        same = len({rules.card_values[rank] for rank in ranks}) == 1
        groups += [ranks] if same and not one_by_one else [(rank,) for rank in ranks]
    return groups


@dataclass
class RuleForm:
    rules: Rules
    name: str = ""
    # The id that it is saved under; empty for new rules.
    saved_as: str = ""
    one_by_one: bool = False
    shows_rare: bool = False
    last_changed: Setting = Setting("bonuses", (Biriba(Kind.RUN, clean=True),))  # noqa: RUF009 - a tuple
    # Text in a number field that is not a valid number yet.
    half_typed: dict[Setting, str] = field(default_factory=dict)
    # None until it is touched.
    typed_opening: tuple[OpeningRow, ...] | None = None
    error: str = ""

    def set_name(self, name: str) -> None:
        self.name, self.error = name, ""

    def refuse(self, reason: str) -> None:
        self.error = reason

    def list_each_card(self) -> None:
        self.one_by_one = True

    def show_rare(self) -> None:
        self.shows_rare = True

    def use_values(self, rules: Rules) -> None:
        self.rules, self.typed_opening = rules, None
        self.half_typed.clear()

    def set(self, setting: Setting, value: Value) -> None:
        table = (
            {**getattr(self.rules, setting.name), **dict.fromkeys(setting.keys, value)}
            if setting.keys
            else None
        )
        changes: dict[str, Any] = {setting.name: table or value}
        self.rules = replace(self.rules, **changes)
        self.last_changed, self.error = setting, ""
        # A rule that is switched off takes its fields with it.
        self.half_typed = {
            other: text
            for other, text in self.half_typed.items()
            if other != setting and self._has_field(other)
        }

    def _has_field(self, setting: Setting) -> bool:
        types = self.rules.biriba_types
        is_bonus = setting.name == "bonuses" or setting.name in list(SpecialKind)
        return setting in map(Setting.for_bonus, types) if is_bonus else setting.of(self.rules) is not None

    def nudge(self, setting: Setting, direction: int) -> None:
        low, high = setting.bounds
        if (now := setting.of(self.rules)) is not None:
            self.set(setting, max(low, min(high, now + direction * setting.step)))

    def type(self, setting: Setting, text: str) -> None:
        if setting.of(self.rules) is None:
            return
        if (number := whole_number(text, *setting.bounds)) is None:
            self.half_typed[setting] = text
        else:
            self.set(setting, number)

    @property
    def opening(self) -> tuple[OpeningRow, ...]:
        return rows_of(self.rules.opening) if self.typed_opening is None else self.typed_opening

    def use_opening(self, rows: tuple[OpeningRow, ...]) -> None:
        self.typed_opening, self.error = rows, ""
        if (steps := steps_of(rows)) is not None:
            self.rules = replace(self.rules, opening=steps)

    def type_opening(self, row: int, column: int, text: str) -> None:
        rows = [list(one) for one in self.opening]
        if row < len(rows):
            rows[row][column] = text
            self.use_opening(tuple((start, points) for start, points in rows))
