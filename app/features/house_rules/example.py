"""A few cards that show what the last change to some house rules does."""

from typing import NamedTuple

from app.features.house_rules.rule_form import Setting
from scoring import (
    PRESETS,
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

_BIRIBAS = {
    Kind.RUN: ("3-9S", "3-8S JK"),
    Kind.TRUMP_RUN: ("3-9H", "3-8H JK"),
    Kind.WHOLE: ("2-AS", "3-AS JK"),
    Kind.TRUMP_WHOLE: ("2-AH", "3-AH JK"),
    Kind.SET: ("K K K K K K K", "K K K K K K JK"),
}
_MELDS = {
    "sets": "K K K",
    "longest_run": "2-AS JK",
    "ace_to_ace": "A-AS",
    "trump": "3-9H",
    "semi_clean": "3-9S JK",
    "full_set": "K K K K K K K K",
    "set_of_twos": "2 2 2 2 2 2 2",
    "no_biriba": "3-5S",
}


class Example(NamedTuple):
    score: SideScore
    problems: tuple[Problem, ...]
    # What the preset makes of the same cards; None where it does not allow them.
    preset_total: int | None


def example_of(setting: Setting, rules: Rules) -> Example:
    tally, closed, shown = _cards_for(setting, rules)
    round = Round(tallies=(tally, Tally(total=0)), trump=Suit.HEARTS, closed_by=0 if closed else None)
    mine, preset = (
        score_round(round, Game(rules=one, target=3005, sides=(Side(), Side())))
        for one in (rules, PRESETS[rules.preset])
    )
    problems = tuple(problem for problem in mine.problems if problem.code in (Code.ILLEGAL_MELD, shown))
    return Example(mine.sides[0], problems, preset.scores[0] if preset.scores else None)


def _cards_for(setting: Setting, rules: Rules) -> tuple[Tally, bool, Code | None]:
    """A tally that the setting bears on, whether it closes, and the warning that is part of the example."""
    # A biribaki that costs nothing keeps the example about one thing.
    neutral = min(Biribaki, key=lambda state: abs(rules.biribaki[state]))

    def meld(text: str, biribaki: Biribaki = neutral) -> Tally:
        return Tally(melds=(parse_cards(text),), biribaki=biribaki)

    match setting:
        case Setting("card_values", ranks):
            return Tally(hand=tuple(Card(str(rank)) for rank in ranks[:3]), biribaki=neutral), False, None
        case Setting("bonuses", ((kind, clean),)):
            return meld(_BIRIBAS[Kind(kind)][not clean]), False, None
        case Setting("biribaki", (state,)):
            return meld("3-9S", Biribaki(str(state))), False, None
        case Setting("set_of_twos", ("dirty",)):
            return meld("2 2 2 2 2 2 JK"), False, None
        case Setting("closing", _):
            return meld("3-9S"), True, None
        case Setting("close_needs_clean", _):
            return meld("3-8S JK"), True, Code.CLOSED_WITHOUT_BIRIBA
        case Setting("biribaki_needs_biriba", _):
            return meld("3-5S", Biribaki.PLAYED), False, Code.BIRIBAKI_WITHOUT_BIRIBA
        case Setting("unplayed_cards_count", _):
            return meld("3-9S", Biribaki.UNPLAYED), False, None
        case Setting("no_meld", _):
            return Tally(hand=parse_cards("K K")), False, None
        case Setting("jokers" | "decks", _):
            hand = parse_cards("JK JK JK" if setting.name == "jokers" else "KS KS KS")
            return Tally(hand=hand, biribaki=neutral), False, Code.TOO_MANY_COPIES
    return meld(_MELDS.get(setting.name, "3-9S")), False, None
