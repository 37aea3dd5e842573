"""A few cards that show what the last change to some house rules does."""

from typing import NamedTuple

from app.documents.rule_book import RULE_BOOK, Cards
from app.features.house_rules.rule_form import Setting
from scoring import (
    PRESETS,
    Biribaki,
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

_BIRIBAS = {
    Kind.RUN: ("3-9S", "3-8S JK"),
    Kind.TRUMP_RUN: ("3-9H", "3-8H JK"),
    Kind.WHOLE: ("2-AS", "3-AS JK"),
    Kind.TRUMP_WHOLE: ("2-AH", "3-AH JK"),
    Kind.SET: ("K K K K K K K", "K K K K K K JK"),
}


class Example(NamedTuple):
    score: SideScore
    problems: tuple[Problem, ...]
    # What the preset makes of the same cards; None where it does not allow them.
    preset_total: int | None


def example_of(setting: Setting, rules: Rules) -> Example:
    cards = _cards_for(setting)
    tally = Tally(
        melds=(parse_cards(cards.meld),) if cards.meld else (),
        hand=parse_cards(cards.hand),
        biribaki=cards.biribaki or min(Biribaki, key=lambda state: abs(rules.biribaki[state])),
    )
    round = Round(tallies=(tally, Tally(total=0)), trump=Suit.HEARTS, closed_by=0 if cards.closes else None)
    mine, preset = (
        score_round(round, Game(rules=one, target=3005, sides=(Side(), Side())))
        for one in (rules, PRESETS[rules.preset])
    )
    problems = tuple(one for one in mine.problems if one.code in (Code.ILLEGAL_MELD, cards.warning))
    return Example(mine.sides[0], problems, preset.scores[0] if preset.scores else None)


def _cards_for(setting: Setting) -> Cards:
    """For one value of a rule that has several, the cards that it bears on."""
    match setting:
        case Setting("card_values", ranks):
            return Cards("", hand=" ".join(map(str, ranks[:3])))
        case Setting("bonuses", ((kind, clean),)):
            return Cards(_BIRIBAS[Kind(kind)][not clean])
        case Setting("biribaki", (state,)):
            return Cards(biribaki=Biribaki(str(state)))
        case Setting("set_of_twos", ("dirty",)):
            return Cards("2 2 2 2 2 2 JK")
    return RULE_BOOK[setting.name].example
