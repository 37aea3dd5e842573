"""Every value of a rule set as a line of the editor, under its heading."""

from collections.abc import Iterator
from typing import NamedTuple

from app.documents.rules import USUAL_SET_OF_TWOS
from app.features.house_rules.rule_form import Setting, Value, card_groups
from app.words import game_words as words
from app.words.translator import Translator, number
from scoring import Biriba, Biribaki, Card, Kind, Rules, SpecialKind
from scoring.cards import JOKER_RANK
from scoring.rules import FULL_SET, SEMI_CLEAN, WHOLE_KINDS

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


def _bonuses(t: Translator, rules: Rules, *kinds: Kind | SpecialKind) -> list[Line]:
    types: Iterator[Biriba] = (one for one in rules.biriba_types if one.kind in kinds)
    return [Line(words.biriba_name(t, one), Setting.for_bonus(one)) for one in types]


def _either(question: str, name: str, *options: tuple[str, Value]) -> Line:
    return Line(question, Setting(name), options)


def _optional(t: Translator, rules: Rules, question: str, name: str, usual: Value) -> Line:
    now = Setting(name).of(rules)
    return _either(question, name, (t("No"), None), (t("Yes"), usual if now is None else now))


def common_sections(t: Translator, rules: Rules) -> list[Section]:
    """What most tables that differ from a preset differ in."""
    wilds = [Line(ranks_name(t, ranks), Setting("card_values", ranks)) for ranks in _COMMON_RANKS]
    states = [Line(words.biribaki_name(t, state), Setting("biribaki", (state,))) for state in Biribaki]
    return [
        (t("Jokers and 2s"), [Line(t("Jokers in the pack"), Setting("jokers")), *wilds]),
        (t("Biriba bonuses"), _bonuses(t, rules, Kind.RUN, Kind.TRUMP_RUN, Kind.SET)),
        (t("Closing and biribaki"), [Line(t("Closing"), Setting("closing")), *states]),
    ]


def card_section(t: Translator, rules: Rules, *, one_by_one: bool) -> Section:
    groups = (ranks for ranks in card_groups(rules, one_by_one=one_by_one) if ranks not in _COMMON_RANKS)
    return t("The other cards"), [
        Line(ranks_name(t, ranks), Setting("card_values", ranks)) for ranks in groups
    ]


def rare_sections(t: Translator, rules: Rules) -> list[Section]:
    yes, no = (t("Yes"), True), (t("No"), False)
    specials = [
        *_bonuses(t, rules, *WHOLE_KINDS),
        _optional(t, rules, _asking(t, SEMI_CLEAN), "semi_clean", 150),
        *_bonuses(t, rules, SpecialKind.SEMI_CLEAN),
    ]
    if rules.sets:
        specials += [
            _optional(
                t,
                rules,
                _asking(t, FULL_SET),
                "full_set",
                max(1000, rules.bonuses[Biriba(Kind.SET, clean=True)]),
            ),
            *_bonuses(t, rules, SpecialKind.FULL_SET),
            _optional(t, rules, t("2s can make a set"), "set_of_twos", USUAL_SET_OF_TWOS),
            *_bonuses(t, rules, SpecialKind.SET_OF_TWOS),
        ]
    penalties = [
        Line(t("No biriba"), Setting("no_biriba")),
        _optional(t, rules, t("One penalty for a side that laid nothing"), "no_meld", -300),
        *([] if rules.no_meld is None else [Line(t("Nothing laid down"), Setting("no_meld"))]),
    ]
    play = [
        _either(t("There is a trump"), "trump", yes, no),
        _either(t("Sets, such as three kings"), "sets", (t("Allowed"), True), (t("Not allowed"), False)),
        _either(t("The longest run"), "longest_run", (t("13 cards"), 13), (t("14 cards"), 14)),
        *(
            [_either(t("A run of 14 may go from ace to ace"), "ace_to_ace", yes, no)]
            if rules.longest_run > 13
            else []
        ),
        _either(
            t("To close, a side needs"),
            "close_needs_clean",
            (t("A clean biriba"), True),
            (t("Any biriba"), False),
        ),
        _either(t("Taking the biribaki needs a biriba"), "biribaki_needs_biriba", yes, no),
        _either(t("The cards of an unplayed biribaki count as held"), "unplayed_cards_count", yes, no),
        _either(
            t("Half of a pair's score is rounded up"),
            "half_step",
            (t("To the next 5"), 5),
            (t("To the next 1"), 1),
        ),
        Line(t("Decks"), Setting("decks")),
    ]
    return [(t("Special biribas"), specials), (t("Penalties"), penalties), (t("Melds and play"), play)]


def _asking(t: Translator, biriba: Biriba) -> str:
    return f"{words.biriba_name(t, biriba)}: {words.biriba_rule(t, biriba)}"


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
