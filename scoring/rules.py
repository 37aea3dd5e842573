"""The rules as data, and the three presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from scoring.cards import Card
from scoring.frozen_table import FrozenTable

MIN_TARGET, MAX_TARGET = 505, 5005
HAND_SIZE = 11
SHORTEST_MELD = 3
SHORTEST_BIRIBA = 7
SHORTEST_WHOLE = 13


class Kind(StrEnum):
    """The row of the bonus table that a biriba earns."""

    RUN = "run"
    TRUMP_RUN = "trump_run"
    WHOLE = "whole"
    TRUMP_WHOLE = "trump_whole"
    SET = "set"


class Biribaki(StrEnum):
    """What became of a side's second hand of 11 cards."""

    PLAYED = "played"
    UNPLAYED = "unplayed"
    NOT_TAKEN = "not_taken"


class Biriba(NamedTuple):
    """A type of biriba, and a key of `Rules.bonuses`. A clean one has no wild."""

    kind: Kind
    clean: bool


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every value of a rule set. Start from one of `PRESETS`, and change it with `dataclasses.replace`.

    preset: the key of the preset that these rules began as.
    card_values: points by rank, with "JK" for a joker.
    bonuses: points for each type of biriba.
    biribaki: points for each thing that can become of the biribaki.
    closing: points for the side that closes.
    close_needs_clean: closing takes a clean biriba; otherwise any will do.
    sets: cards of one rank make a meld.
    decks, jokers: the pack, which the warnings count cards against.
    longest_run: 13, or 14 to allow ace to ace.
    """

    preset: str
    card_values: Mapping[str, int] = field(hash=False)
    bonuses: Mapping[Biriba, int] = field(hash=False)
    biribaki: Mapping[Biribaki, int] = field(hash=False)
    closing: int = 100
    close_needs_clean: bool = True
    sets: bool = True
    decks: int = 2
    jokers: int = 2
    longest_run: int = 13

    def __post_init__(self) -> None:
        # Presets are shared, so their tables must not be changeable through one game.
        for name in ("card_values", "bonuses", "biribaki"):
            object.__setattr__(self, name, FrozenTable(getattr(self, name)))

    def points(self, cards: Iterable[Card]) -> int:
        values = self.card_values
        return sum([values[card.rank] for card in cards])

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in Kind if self.sets or kind is not Kind.SET)

    @property
    def biriba_types(self) -> tuple[Biriba, ...]:
        return tuple(Biriba(kind, clean) for kind in self.kinds for clean in (True, False))

    def for_players(self, count: int) -> "Rules":
        """Three pairs cannot be dealt from two decks: they play with three, and six jokers."""
        return replace(self, decks=3, jokers=max(self.jokers, 6)) if count >= 6 and self.decks < 3 else self


def _card_values(*, joker: int, two: int) -> dict[str, int]:
    high = dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10)
    return {"JK": joker, "2": two, "A": 15, **high, **dict.fromkeys("34567", 5)}


def _bonuses(**clean_and_dirty: tuple[int, int]) -> dict[Biriba, int]:
    return {
        Biriba(Kind(kind), clean): points
        for kind, pair in clean_and_dirty.items()
        for clean, points in zip((True, False), pair, strict=True)
    }


_CLASSIC = Rules(
    preset="classic",
    card_values=_card_values(joker=25, two=20),
    bonuses=_bonuses(
        run=(200, 100), trump_run=(500, 300), whole=(500, 100), trump_whole=(1000, 300), set=(200, 100)
    ),
    biribaki={Biribaki.PLAYED: 100, Biribaki.UNPLAYED: 0, Biribaki.NOT_TAKEN: 0},
)
_DOUBLED = Rules(
    preset="doubled",
    card_values=_card_values(joker=20, two=10),
    bonuses=_bonuses(
        run=(200, 100), trump_run=(400, 200), whole=(1000, 500), trump_whole=(2000, 1000), set=(200, 100)
    ),
    biribaki={Biribaki.PLAYED: 0, Biribaki.UNPLAYED: 0, Biribaki.NOT_TAKEN: -100},
    close_needs_clean=False,
    jokers=4,
)
# The published rule sets, by key. docs/rules.md has their values and sources.
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {"classic": _CLASSIC, "pro": replace(_CLASSIC, preset="pro", sets=False), "doubled": _DOUBLED}
)
