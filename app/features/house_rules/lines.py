"""Every value of a rule set as a line of the editor, under its heading."""

from collections.abc import Iterator
from typing import NamedTuple

from app.documents.rule_book import RULE_BOOK, Heading, Rule
from app.documents.rule_values import Answers
from app.features.house_rules.rule_form import Setting, Value, card_groups
from app.words import game_words as words
from app.words.translator import Translator, number
from scoring import Biriba, Biribaki, Card, Kind, Rules
from scoring.cards import JOKER_RANK
from scoring.rules import ALL_BIRIBAS, WHOLE_KINDS

_COMMON_RANKS = ((JOKER_RANK,), ("2",))


class Line(NamedTuple):
    label: str
    setting: Setting
    # The answers to choose from. With none, it is a number to type.
    options: tuple[tuple[str, Value], ...] = ()

    def said(self, rules: Rules) -> str:
        value = self.setting.of(rules)
        named = (label for label, option in self.options if option == value)
        return next(named, number(value) if isinstance(value, int) else "–")


Section = tuple[str, list[Line]]


def ranks_name(t: Translator, ranks: tuple[str, ...]) -> str:
    if len(ranks) > 1:
        return t("{first} to {last}", first=ranks[0], last=ranks[-1])
    return words.card_name(t, Card(ranks[0]))


def _bonuses(t: Translator, rules: Rules, *kinds: Kind) -> list[Line]:
    types: Iterator[Biriba] = (one for one in rules.biriba_types if one.kind in kinds)
    return [Line(words.biriba_name(t, one), Setting.for_bonus(one)) for one in types]


def _under(heading: Heading, t: Translator, rules: Rules) -> list[Line]:
    declared = (rule for rule in RULE_BOOK.values() if rule.heading == heading and rule.applies(rules))
    return [line for rule in declared for line in _lines_of(t, rules, rule)]


def _lines_of(t: Translator, rules: Rules, rule: Rule) -> Iterator[Line]:
    setting = Setting(rule.name)
    now = setting.of(rules)
    if rule.usual:
        answers = (t("No"), None), (t("Yes"), rule.usual(rules) if now is None else now)
        yield Line(rule.question(t) if rule.question else _asking(t, Kind(rule.name)), setting, answers)
    if rule.label is None:
        yield from _bonuses(t, rules, Kind(rule.name))
    elif now is not None:
        options = rule.value.words.items() if isinstance(rule.value, Answers) else ()
        yield Line(rule.label(t), setting, tuple((said(t), value) for value, said in options))


def _asking(t: Translator, kind: Kind) -> str:
    biriba = next(one for one in ALL_BIRIBAS if one.kind is kind)
    return f"{words.biriba_name(t, biriba)}: {words.biriba_rule(t, biriba)}"


def common_sections(t: Translator, rules: Rules) -> list[Section]:
    """What most tables that differ from a preset differ in."""
    wilds = [Line(ranks_name(t, ranks), Setting("card_values", ranks)) for ranks in _COMMON_RANKS]
    states = [Line(words.biribaki_name(t, state), Setting("biribaki", (state,))) for state in Biribaki]
    return [
        (t("Jokers and 2s"), [*_under("wilds", t, rules), *wilds]),
        (t("Biriba bonuses"), _bonuses(t, rules, Kind.RUN, Kind.TRUMP_RUN, Kind.SET)),
        (t("Closing and biribaki"), [*_under("closing", t, rules), *states]),
    ]


def card_section(t: Translator, rules: Rules, *, one_by_one: bool) -> Section:
    groups = (ranks for ranks in card_groups(rules, one_by_one=one_by_one) if ranks not in _COMMON_RANKS)
    return t("The other cards"), [
        Line(ranks_name(t, ranks), Setting("card_values", ranks)) for ranks in groups
    ]


def rare_sections(t: Translator, rules: Rules) -> list[Section]:
    return [
        (t("Special biribas"), [*_bonuses(t, rules, *WHOLE_KINDS), *_under("special", t, rules)]),
        (t("Penalties"), _under("penalties", t, rules)),
        (t("Melds and play"), _under("play", t, rules)),
    ]


def opening_in_words(t: Translator, rules: Rules) -> list[tuple[str, int]]:
    return [
        (
            t("From the first deal") if start is None else t("From a total of {total}", total=number(start)),
            points,
        )
        for start, points in rules.opening
    ]


def differences(t: Translator, rules: Rules, other: Rules, *, only_rare: bool = False) -> list[str]:
    """The values of `other` that are not those of `rules`, in words."""
    one_by_one = card_groups(rules) != card_groups(other)
    sections = [card_section(t, other, one_by_one=one_by_one), *rare_sections(t, other)]
    lines = (
        line
        for _, lines in (sections if only_rare else common_sections(t, other) + sections)
        for line in lines
    )
    found = [
        f"{line.label}: {line.said(other)}"
        for line in lines
        if line.setting.of(rules) != line.setting.of(other)
    ]
    if rules.opening != other.opening:
        steps = ", ".join(f"{label}: {points}" for label, points in opening_in_words(t, other))
        found.append(f"{t('Opening minimum')}: {steps or '–'}")
    return found
