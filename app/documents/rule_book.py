"""Each field of `Rules`, declared once.

Its place in a file, its lines in the editor, on the rules screen and on a receipt, its example, and how two
versions of it are compared all follow from here.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from app.documents.rule_values import (
    CLEAN_OR_DIRTY,
    POINTS,
    YES_OR_NO,
    Answers,
    Bonuses,
    Number,
    Numbers,
    OpeningSteps,
    RuleValue,
    Words,
)
from app.model import limits
from scoring import PRESETS, Biriba, Biribaki, Code, Kind, Rules
from scoring.presets import DEFAULT_PRESET

# The editor's headings. The last three are behind "More rules".
Heading = Literal["wilds", "closing", "special", "penalties", "play"]


class Cards(NamedTuple):
    """One side's round, in notation."""

    meld: str = "3-9S"
    hand: str = ""
    # None takes whichever costs least, which keeps the example about one thing.
    biribaki: Biribaki | None = None
    closes: bool = False
    # A warning that is part of the example.
    warning: Code | None = None


class Rule(NamedTuple):
    # Its field in `Rules` and in a file, and its `Reason` if it has a line on the receipt.
    name: str
    value: RuleValue
    # These two are None where the editor has a line for each rank, biriba or state.
    heading: Heading | None = None
    label: Words | None = None
    # For a rule that a table may not have: the editor's question, and the value that Yes gives it.
    # A special biriba needs no question, since its name and what it takes are one.
    question: Words | None = None
    usual: Callable[[Rules], Any] | None = None
    # The editor leaves it out while the other rules give it no meaning.
    applies: Callable[[Rules], bool] = lambda _: True
    # What the editor scores to show what it does.
    example: Cards = Cards()
    # The small print beneath its points on the rules screen.
    detail: Words | None = None
    # The rules screen tells it as part of another line or a sentence, so it gets none of its own.
    is_woven_in: bool = False


# Under each heading, in the editor's order.
_DECLARED = (
    Rule(
        "card_values",
        Numbers(tuple(PRESETS[DEFAULT_PRESET].card_values), Number(0, limits.CARD_VALUE, step=5)),
    ),
    Rule("bonuses", Bonuses()),
    Rule("biribaki", Numbers(tuple(state.value for state in Biribaki))),
    Rule("opening", OpeningSteps()),
    Rule(
        "jokers",
        Number(0, limits.JOKERS),
        "wilds",
        lambda t: t("Jokers in the pack"),
        example=Cards("", hand="JK JK JK", warning=Code.TOO_MANY_COPIES),
        is_woven_in=True,
    ),
    Rule("closing", POINTS, "closing", lambda t: t("Closing"), example=Cards(closes=True), is_woven_in=True),
    Rule("semi_clean", POINTS, "special", usual=lambda _: 150, example=Cards("3-9S JK")),
    Rule(
        "full_set",
        POINTS,
        "special",
        usual=lambda rules: max(1000, rules.bonuses[Biriba(Kind.SET, clean=True)]),
        applies=lambda rules: rules.sets,
        example=Cards("K K K K K K K K"),
    ),
    Rule(
        "set_of_twos",
        Numbers(CLEAN_OR_DIRTY),
        "special",
        question=lambda t: t("2s can make a set"),
        usual=lambda _: {"clean": 2000, "dirty": 1000},
        applies=lambda rules: rules.sets,
        example=Cards("2 2 2 2 2 2 2"),
    ),
    Rule("no_biriba", POINTS, "penalties", lambda t: t("No biriba"), example=Cards("3-5S")),
    Rule(
        "no_meld",
        POINTS,
        "penalties",
        lambda t: t("Nothing laid down"),
        question=lambda t: t("One penalty for a side that laid nothing"),
        usual=lambda _: -300,
        example=Cards("", hand="K K", biribaki=Biribaki.NOT_TAKEN),
        detail=lambda t: t("in place of the points for no biriba and the biribaki"),
    ),
    Rule(
        "trump", YES_OR_NO, "play", lambda t: t("There is a trump"), example=Cards("3-9H"), is_woven_in=True
    ),
    Rule(
        "sets",
        Answers({True: lambda t: t("Allowed"), False: lambda t: t("Not allowed")}),
        "play",
        lambda t: t("Sets, such as three kings"),
        example=Cards("K K K"),
        is_woven_in=True,
    ),
    Rule(
        "longest_run",
        Answers({13: lambda t: t("13 cards"), 14: lambda t: t("14 cards")}),
        "play",
        lambda t: t("The longest run"),
        example=Cards("2-AS JK"),
        is_woven_in=True,
    ),
    Rule(
        "ace_to_ace",
        YES_OR_NO,
        "play",
        lambda t: t("A run of 14 may go from ace to ace"),
        applies=lambda rules: rules.longest_run > 13,
        example=Cards("A-AS"),
        is_woven_in=True,
    ),
    Rule(
        "close_needs_clean",
        Answers({True: lambda t: t("A clean biriba"), False: lambda t: t("Any biriba")}),
        "play",
        lambda t: t("To close, a side needs"),
        example=Cards("3-8S JK", closes=True, warning=Code.CLOSED_WITHOUT_BIRIBA),
        is_woven_in=True,
    ),
    Rule(
        "biribaki_needs_biriba",
        YES_OR_NO,
        "play",
        lambda t: t("Taking the biribaki needs a biriba"),
        example=Cards("3-5S", biribaki=Biribaki.PLAYED, warning=Code.BIRIBAKI_WITHOUT_BIRIBA),
        is_woven_in=True,
    ),
    Rule(
        "unplayed_cards_count",
        YES_OR_NO,
        "play",
        lambda t: t("The cards of an unplayed biribaki count as held"),
        example=Cards(biribaki=Biribaki.UNPLAYED),
        is_woven_in=True,
    ),
    Rule(
        "half_step",
        Answers({5: lambda t: t("To the next 5"), 1: lambda t: t("To the next 1")}),
        "play",
        lambda t: t("Half of a pair's score is rounded up"),
        is_woven_in=True,
    ),
    Rule(
        "decks",
        Number(1, limits.DECKS),
        "play",
        lambda t: t("Decks"),
        example=Cards("", hand="KS KS KS", warning=Code.TOO_MANY_COPIES),
        is_woven_in=True,
    ),
)
RULE_BOOK = {rule.name: rule for rule in _DECLARED}
