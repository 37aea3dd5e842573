"""The published rule sets. A variant is one entry here, a name in the app's words, and one test file."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Literal, NamedTuple

from scoring.rules import ORDINARY_KINDS, Biriba, Biribaki, Kind, OpeningStep, Rules

# Whose words the players use: a biriba and a biribaki, or a burraco and a pozzetto.
Vocabulary = Literal["biriba", "burraco"]


class Variant(NamedTuple):
    """A preset, with the customs that change no score. House rules keep those of their preset."""

    rules: Rules
    usual_targets: tuple[int, ...] = ()
    vocabulary: Vocabulary = "biriba"
    deal_passes: Literal["left", "right"] | None = None
    # The discards may be taken only by using one of them at once.
    must_use_discards: bool = False


def _card_values(*, joker: int, two: int) -> dict[str, int]:
    high = dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10)
    return {"JK": joker, "2": two, "A": 15, **high, **dict.fromkeys("34567", 5)}


def _bonuses(**clean_and_dirty: tuple[int, int]) -> dict[Biriba, int]:
    return {
        Biriba(Kind(kind), clean): points
        for kind, pair in clean_and_dirty.items()
        for clean, points in zip((True, False), pair, strict=True)
    }


def _biribaki(*, played: int, unplayed: int, not_taken: int) -> dict[Biribaki, int]:
    return {Biribaki.PLAYED: played, Biribaki.UNPLAYED: unplayed, Biribaki.NOT_TAKEN: not_taken}


_CLASSIC = Rules(
    preset="classic",
    card_values=_card_values(joker=25, two=20),
    bonuses=_bonuses(
        run=(200, 100), trump_run=(500, 300), whole=(500, 100), trump_whole=(1000, 300), set=(200, 100)
    ),
    biribaki=_biribaki(played=100, unplayed=0, not_taken=0),
)
_GREEK = Rules(
    preset="greek",
    card_values=_card_values(joker=20, two=10),
    bonuses=_bonuses(
        run=(200, 100), trump_run=(400, 200), whole=(1000, 500), trump_whole=(2000, 1000), set=(300, 150)
    ),
    biribaki=_biribaki(played=0, unplayed=-100, not_taken=-100),
    close_needs_clean=False,
    jokers=4,
    unplayed_cards_count=False,
)
_DOUBLED = Rules(
    preset="doubled",
    card_values=_card_values(joker=20, two=10),
    bonuses=_bonuses(
        run=(200, 100), trump_run=(400, 200), whole=(1000, 500), trump_whole=(2000, 1000), set=(200, 100)
    ),
    biribaki=_biribaki(played=0, unplayed=0, not_taken=-100),
    close_needs_clean=False,
    jokers=4,
)
_BURRACO = Rules(
    preset="burraco",
    card_values=_card_values(joker=30, two=20),
    bonuses=_bonuses(**dict.fromkeys(ORDINARY_KINDS, (200, 100))),
    biribaki=_biribaki(played=0, unplayed=0, not_taken=-100),
    close_needs_clean=False,
    jokers=4,
    longest_run=14,
    ace_to_ace=False,
    trump=False,
    semi_clean=150,
    biribaki_needs_biriba=False,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.rules.preset: variant
        for variant in (
            Variant(_CLASSIC),
            Variant(_GREEK, usual_targets=(3005, 5005), deal_passes="right"),
            Variant(replace(_CLASSIC, preset="pro", sets=False), must_use_discards=True),
            Variant(_DOUBLED),
            Variant(_BURRACO, usual_targets=(2005,), vocabulary="burraco", deal_passes="left"),
        )
    }
)
DEFAULT_PRESET = "classic"
# The published rule sets, by key. docs/rules.md has their values and sources.
PRESETS: Mapping[str, Rules] = MappingProxyType({key: variant.rules for key, variant in VARIANTS.items()})


def variant_of(rules: Rules) -> Variant:
    return VARIANTS.get(rules.preset, VARIANTS[DEFAULT_PRESET])


def _schedule(*steps: tuple[int | None, int]) -> tuple[OpeningStep, ...]:
    return tuple(OpeningStep(*step) for step in steps)


# Opening minimums that tables use, each with the target that goes with it.
OPENING_SCHEDULES = (
    (5005, _schedule((1500, 75), (3000, 100), (4000, 120))),
    (5005, _schedule((None, 55), (1500, 75), (3000, 95))),
    (3005, _schedule((500, 75), (1000, 100), (2000, 120))),
    (3005, _schedule((1000, 75), (1500, 90))),
    (3030, _schedule((1030, 75))),
    (2005, _schedule((1250, 75), (1750, 150))),
)
