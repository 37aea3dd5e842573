"""House rules being edited, with an example of what the last change does."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from app.storage.format import limits
from app.storage.format.rules_document import NUMBERS
from scoring import (
    PRESETS,
    Biriba,
    Biribaki,
    Card,
    Code,
    Game,
    Kind,
    Problem,
    Round,
    Rules,
    Side,
    SideScore,
    Suit,
    Tally,
    parse_cards,
    score_round,
)


class Setting(NamedTuple):
    """A field of Rules; for a table, the keys that are set together."""

    name: str
    keys: tuple[Any, ...] = ()

    @property
    def bounds(self) -> tuple[int, int]:
        if self.name == "card_values":
            return 0, limits.CARD_VALUE
        return NUMBERS.get(self.name, (-limits.SUM, limits.SUM))

    @property
    def step(self) -> int:
        return {"card_values": 5, "decks": 1, "jokers": 1}.get(self.name, 50)

    def of(self, rules: Rules) -> int:
        value = getattr(rules, self.name)
        return int(value[self.keys[0]] if self.keys else value)


HIGH_CARDS, LOW_CARDS = ("8", "9", "10", "J", "Q", "K"), ("3", "4", "5", "6", "7")
_EXAMPLE_BIRIBAS = {
    Kind.RUN: ("3-9S", "3-8S JK"),
    Kind.TRUMP_RUN: ("3-9H", "3-8H JK"),
    Kind.WHOLE: ("2-AS", "3-AS JK"),
    Kind.TRUMP_WHOLE: ("2-AH", "3-AH JK"),
    Kind.SET: ("K K K K K K K", "K K K K K K JK"),
}


def card_groups(rules: Rules, *, one_by_one: bool = False) -> list[tuple[str, ...]]:
    """The ranks that are worth the same, as players think of them."""
    groups: list[tuple[str, ...]] = [("JK",), ("2",), ("A",)]
    for ranks in (HIGH_CARDS, LOW_CARDS):
        same = len({rules.card_values[rank] for rank in ranks}) == 1
        groups += [ranks] if same and not one_by_one else [(rank,) for rank in ranks]
    return groups


class Example(NamedTuple):
    score: SideScore
    problems: tuple[Problem, ...]
    # What the preset makes of the same cards; None where it does not allow them.
    preset_total: int | None


@dataclass
class RuleForm:
    rules: Rules
    name: str = ""
    # The id that it is saved under; empty for new rules.
    saved_as: str = ""
    one_by_one: bool = False
    last_changed: Setting = Setting("bonuses", (Biriba(Kind.TRUMP_RUN, clean=True),))  # noqa: RUF009 - a tuple
    # Text in a number field that is not a valid number yet.
    half_typed: dict[Setting, str] = field(default_factory=dict)
    error: str = ""

    def set_name(self, name: str) -> None:
        self.name, self.error = name, ""

    def refuse(self, reason: str) -> None:
        self.error = reason

    def list_each_card(self) -> None:
        self.one_by_one = True

    def use_values(self, rules: Rules) -> None:
        self.rules = rules
        self.half_typed.clear()

    def set(self, setting: Setting, value: int) -> None:
        table = (
            {**getattr(self.rules, setting.name), **dict.fromkeys(setting.keys, value)}
            if setting.keys
            else None
        )
        changes: dict[str, Any] = {setting.name: table or value}
        self.rules = replace(self.rules, **changes)
        self.last_changed, self.error = setting, ""
        self.half_typed.pop(setting, None)

    def nudge(self, setting: Setting, direction: int) -> None:
        low, high = setting.bounds
        self.set(setting, max(low, min(high, setting.of(self.rules) + direction * setting.step)))

    def type(self, setting: Setting, text: str) -> None:
        low, high = setting.bounds
        digits = text.strip().replace("−", "-")
        is_number = digits.removeprefix("-").isdecimal() and len(digits) < 9
        if is_number and low <= int(digits) <= high:
            self.set(setting, int(digits))
        else:
            self.half_typed[setting] = text

    def example(self) -> Example:
        tally, closed, shown = _example_of(self.last_changed, self.rules)
        round = Round(tallies=(tally, Tally(total=0)), trump=Suit.HEARTS, closed_by=0 if closed else None)
        mine, preset = (
            score_round(round, Game(rules=rules, target=3005, sides=(Side(), Side())))
            for rules in (self.rules, PRESETS[self.rules.preset])
        )
        problems = tuple(problem for problem in mine.problems if problem.code in (Code.ILLEGAL_MELD, shown))
        return Example(mine.sides[0], problems, preset.scores[0] if preset.scores else None)


def _example_of(setting: Setting, rules: Rules) -> tuple[Tally, bool, Code | None]:
    """A tally that the setting bears on, whether it closes, and the warning that is part of the example."""
    # A biribaki that costs nothing keeps the example about one thing.
    neutral = min(Biribaki, key=lambda state: abs(rules.biribaki[state]))

    def melds(*texts: str, biribaki: Biribaki = neutral) -> Tally:
        return Tally(melds=tuple(map(parse_cards, texts)), biribaki=biribaki)

    match setting:
        case Setting("card_values", ranks):
            return Tally(hand=tuple(map(Card, ranks[:3])), biribaki=neutral), False, None
        case Setting("bonuses", (biriba,)):
            return melds(_EXAMPLE_BIRIBAS[biriba.kind][not biriba.clean]), False, None
        case Setting("biribaki", (state,)):
            return melds("3-9S", biribaki=state), False, None
        case Setting("closing", _):
            return melds("3-9S"), True, None
        case Setting("close_needs_clean", _):
            return melds("3-8S JK"), True, Code.CLOSED_WITHOUT_BIRIBA
        case Setting("sets", _):
            return melds("K K K"), False, None
        case Setting("longest_run", _):
            return melds("A-AS"), False, None
    hand = parse_cards("JK JK JK" if setting.name == "jokers" else "KS KS KS")
    return Tally(hand=hand, biribaki=neutral), False, Code.TOO_MANY_COPIES
