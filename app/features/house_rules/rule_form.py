"""House rules being edited."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import structs

from app.documents.fields import Node
from app.documents.rule_book import RULE_BOOK
from app.documents.rule_values import POINTS, Number, Numbers
from app.documents.rules import RULES_FIELDS, rules_from, write_rules
from app.features.house_rules.opening import OpeningRow, rows_of, steps_of
from app.model.house_rules import HouseRules
from app.model.names import tidy_name
from app.session.commands import FormError
from app.session.routes import Form
from app.session.typed import whole_number
from app.words.translator import Translator
from scoring import Biriba, Kind, Rules
from scoring.rules import ALL_BIRIBAS, SPECIAL_KINDS

# A number, a switch, or all of a rule that a table may not have.
Value = int | Mapping[str, int] | None


class Setting(NamedTuple):
    """A field of Rules; for a table, the keys that are set together."""

    name: str
    # A rank, a state, or a biriba's kind and whether it is clean.
    keys: tuple[str | tuple[str, bool], ...] = ()

    @classmethod
    def for_bonus(cls, biriba: Biriba) -> "Setting":
        if biriba.kind is Kind.SET_OF_TWOS:
            return cls(biriba.kind.value, ("clean" if biriba.clean else "dirty",))
        return cls(biriba.kind.value) if biriba.kind in SPECIAL_KINDS else cls("bonuses", (biriba,))

    @property
    def _number(self) -> Number:
        value = RULE_BOOK[self.name].value
        return value if isinstance(value, Number) else value.each if isinstance(value, Numbers) else POINTS

    @property
    def bounds(self) -> tuple[int, int]:
        return self._number.low, self._number.high

    @property
    def step(self) -> int:
        return self._number.step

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


def _written(rules: Rules) -> str:
    return msgspec.json.encode(write_rules(rules, "")).decode()


@lru_cache(maxsize=8)
def _read(values: str) -> Rules:
    return rules_from(Node(msgspec.json.decode(values)).fields(RULES_FIELDS))


class RuleForm(Form, frozen=True):
    """It holds rules as a game file's text, which can be kept."""

    in_sight = ("opened_with", "before_bonuses", "set_bonuses", "one_by_one", "shows_rare", "last_changed")

    title: str
    values: str
    # Its title and values with nothing typed.
    opened_with: tuple[str, str]
    # The id that it is saved under; empty for new rules.
    saved_as: str = ""
    # They are being made at a table that adds a third deck to any rules.
    has_three_decks: bool = False
    # The other bonuses follow those that were set, from where they stood before. So a number that passes
    # through the field on the way to another leaves no trace.
    before_bonuses: str = ""
    set_bonuses: tuple[Setting, ...] = ()
    # Text in a number field that is not a valid number yet.
    half_typed: tuple[tuple[Setting, str], ...] = ()
    # None while the rows are just as the rules have them.
    typed_opening: tuple[OpeningRow, ...] | None = None
    one_by_one: bool = False
    shows_rare: bool = False
    last_changed: Setting = Setting("bonuses", (Biriba(Kind.RUN, clean=True),))

    @classmethod
    def of(cls, start: HouseRules, saved_as: str = "", *, has_three_decks: bool = False) -> Self:
        opened = start.name, _written(start.rules)
        return cls(*opened, opened, saved_as, has_three_decks)

    @property
    def subject(self) -> object:
        return self.saved_as or self.opened_with[1]

    @property
    def opened(self) -> HouseRules:
        return HouseRules(self.opened_with[0], _read(self.opened_with[1]))

    @property
    def rules(self) -> Rules:
        return _read(self.values)

    @property
    def opening(self) -> tuple[OpeningRow, ...]:
        return rows_of(self.rules.opening) if self.typed_opening is None else self.typed_opening

    def with_values(self, rules: Rules) -> Self:
        return structs.replace(
            self, values=_written(rules), before_bonuses="", set_bonuses=(), half_typed=(), typed_opening=None
        )

    def with_value(self, setting: Setting, value: Value) -> Self:
        table = (
            {**getattr(self.rules, setting.name), **dict.fromkeys(setting.keys, value)}
            if setting.keys
            else None
        )
        changes: dict[str, Any] = {setting.name: table or value}
        rules = replace(self.rules, **changes)
        # A rule that is switched off takes its fields with it.
        half_typed = tuple(one for one in self.half_typed if one[0] != setting and _has_field(rules, one[0]))
        form = structs.replace(self, values=_written(rules), last_changed=setting, half_typed=half_typed)
        return form._followed(setting, self.values) if setting.name in ("bonuses", "full_set") else form

    def _followed(self, bonus: Setting, values_before: str) -> Self:
        before, chosen = (
            self.before_bonuses or values_before,
            tuple(dict.fromkeys((*self.set_bonuses, bonus))),
        )
        rules, old = self.rules, _read(before)
        points = {one: own.of(rules) for one in ALL_BIRIBAS if (own := Setting.for_bonus(one)) in chosen}
        full_set = rules.full_set if Setting("full_set") in chosen else old.full_set
        followed = replace(rules, bonuses=old.bonuses, full_set=full_set).with_bonuses(points)
        return structs.replace(self, values=_written(followed), before_bonuses=before, set_bonuses=chosen)

    def nudged(self, setting: Setting, direction: int) -> Self:
        low, high = setting.bounds
        now = setting.of(self.rules)
        return (
            self
            if now is None
            else self.with_value(setting, max(low, min(high, now + direction * setting.step)))
        )

    def with_typed(self, setting: Setting, text: str) -> Self:
        if setting.of(self.rules) is None:
            return self
        if (number := whole_number(text, *setting.bounds)) is not None:
            return self.with_value(setting, number)
        return structs.replace(self, half_typed=tuple((dict(self.half_typed) | {setting: text}).items()))

    def with_opening(self, rows: tuple[OpeningRow, ...]) -> Self:
        steps = steps_of(rows)
        rules = self.rules if steps is None else replace(self.rules, opening=steps)
        typed = None if rows == rows_of(rules.opening) else rows
        return structs.replace(self, values=_written(rules), typed_opening=typed)

    def with_opening_cell(self, row: int, column: int, text: str) -> Self:
        rows = [list(one) for one in self.opening]
        if row < len(rows):
            rows[row][column] = text
        return self.with_opening(tuple((start, points) for start, points in rows))

    def checked(self, t: Translator) -> HouseRules:
        """Raises FormError."""
        if self.half_typed:
            low, high = self.half_typed[0][0].bounds
            raise FormError(
                t("The marked value must be a whole number from {low} to {high}.", low=low, high=high)
            )
        if steps_of(self.opening) is None:
            raise FormError(t("Each step of the opening minimum needs its points, and a total of its own."))
        if not (name := tidy_name(self.title)):
            raise FormError(t("Give these rules a name, at the top."))
        return HouseRules(name, self.rules)


def _has_field(rules: Rules, setting: Setting) -> bool:
    is_bonus = setting.name == "bonuses" or setting.name in SPECIAL_KINDS
    return (
        setting in map(Setting.for_bonus, rules.biriba_types) if is_bonus else setting.of(rules) is not None
    )
