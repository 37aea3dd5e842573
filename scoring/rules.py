"""The rules as data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from scoring.cards import Card, Suit
from scoring.frozen_values import FrozenValues

MIN_TARGET, MAX_TARGET = 505, 5005
HAND_SIZE = 11
# The biribaki whose taker plays alone against the others.
LONE_BIRIBAKI_SIZE = 18
SHORTEST_MELD = 3
SHORTEST_BIRIBA = 7
SHORTEST_WHOLE = 13
SHORTEST_FULL_SET = 8


class Kind(StrEnum):
    """What a biriba is made of. The last three exist only under some rules."""

    RUN = "run"
    TRUMP_RUN = "trump_run"
    WHOLE = "whole"
    TRUMP_WHOLE = "trump_whole"
    SET = "set"
    SEMI_CLEAN = "semi_clean"
    FULL_SET = "full_set"
    SET_OF_TWOS = "set_of_twos"


class Biribaki(StrEnum):
    """What became of a side's second hand of 11 cards."""

    PLAYED = "played"
    UNPLAYED = "unplayed"
    NOT_TAKEN = "not_taken"


class Biriba(NamedTuple):
    """A type of biriba, whose points `Rules.bonus` gives. A clean one has no wild."""

    kind: Kind
    clean: bool


class OpeningStep(NamedTuple):
    """From a total of `start`, a side's first meld must be worth `points`. None is from the first deal."""

    start: int | None
    points: int


# The points for a special kind are in the field of `Rules` that has its name, and the others' in `bonuses`.
SPECIAL_KINDS = (Kind.SEMI_CLEAN, Kind.FULL_SET, Kind.SET_OF_TWOS)
ORDINARY_KINDS = tuple(kind for kind in Kind if kind not in SPECIAL_KINDS)
SEMI_CLEAN = Biriba(Kind.SEMI_CLEAN, clean=False)
FULL_SET = Biriba(Kind.FULL_SET, clean=True)
SETS_OF_TWOS = (Biriba(Kind.SET_OF_TWOS, clean=True), Biriba(Kind.SET_OF_TWOS, clean=False))
ALL_BIRIBAS = (
    *(Biriba(kind, clean) for kind in ORDINARY_KINDS for clean in (True, False)),
    SEMI_CLEAN,
    FULL_SET,
    *SETS_OF_TWOS,
)
TRUMP_KINDS = (Kind.TRUMP_RUN, Kind.TRUMP_WHOLE)
WHOLE_KINDS = (Kind.WHOLE, Kind.TRUMP_WHOLE)
SET_KINDS = (Kind.SET, Kind.FULL_SET, Kind.SET_OF_TWOS)
# Each type, with the shorter or trumpless ones that it should earn no less than. Those come first.
_ABOVE = {
    **{
        Biriba(kind, clean): tuple(Biriba(one, clean) for one in below)
        for kind, below in (
            (Kind.TRUMP_RUN, (Kind.RUN,)),
            (Kind.WHOLE, (Kind.RUN,)),
            (Kind.TRUMP_WHOLE, (Kind.TRUMP_RUN, Kind.WHOLE)),
        )
        for clean in (True, False)
    },
    FULL_SET: (Biriba(Kind.SET, clean=True),),
}
# What a biriba counts as under rules that do not know its kind.
_PLAINER = {
    Kind.TRUMP_RUN: Kind.RUN,
    Kind.TRUMP_WHOLE: Kind.WHOLE,
    Kind.SEMI_CLEAN: Kind.RUN,
    Kind.FULL_SET: Kind.SET,
    Kind.SET_OF_TWOS: Kind.SET,
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every value of a rule set. Start from one of `PRESETS`, and change it with `dataclasses.replace`.

    preset: the key of the preset that these rules began as.
    card_values: points by rank, with "JK" for a joker.
    bonuses: points for each type of biriba but the special ones below.
    biribaki: points for each thing that can become of the biribaki.
    closing: points for the side that closes.
    close_needs_clean: closing takes a clean biriba; otherwise any will do.
    sets: cards of one rank make a meld.
    decks, jokers: the pack, which the warnings count cards against.
    longest_run: 13 or 14.
    ace_to_ace: a run of 14 may hold both aces; otherwise it is 13 different cards and a wild.
    trump: a round has a trump; otherwise one that is given changes nothing.
    semi_clean: points for a dirty biriba that would be one without its wild, if more than its own bonus.
    full_set: points for 8 or more of a rank with no wild.
    set_of_twos: allows sets of 2s; points for seven, by "clean" and "dirty".
    biribaki_needs_biriba: a side needs a biriba to take its biribaki.
    unplayed_cards_count: the cards of an unplayed biribaki are entered as held.
    no_biriba: points for a side with no biriba.
    no_meld: points for a side that laid nothing, in place of `no_biriba` and the biribaki's.
    opening: the least that a first meld must be worth, as `OpeningStep`s. It changes no score.
    half_step: half of a pair's score is rounded up to a multiple of this.
    """

    # A game file lists them in this order, which must not change.
    preset: str
    card_values: Mapping[str, int] = field(hash=False)
    bonuses: Mapping[Biriba, int] = field(hash=False)
    biribaki: Mapping[Biribaki, int] = field(hash=False)
    closing: int = 100
    decks: int = 2
    jokers: int = 2
    longest_run: int = 13
    close_needs_clean: bool = True
    sets: bool = True
    trump: bool = True
    ace_to_ace: bool = True
    biribaki_needs_biriba: bool = True
    unplayed_cards_count: bool = True
    semi_clean: int | None = None
    full_set: int | None = None
    set_of_twos: Mapping[str, int] | None = field(default=None, hash=False)
    no_biriba: int = 0
    no_meld: int | None = None
    opening: tuple[OpeningStep, ...] = ()
    half_step: int = 5

    def __post_init__(self) -> None:
        # Presets are shared, so their values must not be changeable through one game.
        for name in ("card_values", "bonuses", "biribaki", "set_of_twos"):
            if (values := getattr(self, name)) is not None:
                object.__setattr__(self, name, FrozenValues(values))
        steps = (OpeningStep(*step) for step in self.opening)
        lowest_first = sorted(steps, key=lambda step: (step.start is not None, step.start or 0))
        object.__setattr__(self, "opening", tuple(lowest_first))

    def points(self, cards: Iterable[Card]) -> int:
        values = self.card_values
        return sum([values[card.rank] for card in cards])

    def knows(self, kind: Kind) -> bool:
        """A biriba of this kind can be made, and has a bonus of its own."""
        if kind in SET_KINDS and not self.sets:
            return False
        if kind in SPECIAL_KINDS:
            return getattr(self, kind) is not None
        return self.trump or kind not in TRUMP_KINDS

    @property
    def biriba_types(self) -> tuple[Biriba, ...]:
        return tuple(biriba for biriba in ALL_BIRIBAS if self.knows(biriba.kind))

    @property
    def named_biribas(self) -> tuple[Biriba, ...]:
        """The types that players tell apart: where a whole run earns what any run does, it is not one."""
        pairs = ((Biriba(Kind.WHOLE, clean), Biriba(Kind.RUN, clean)) for clean in (True, False))
        wholes_differ = any(self.bonuses[whole] != self.bonuses[run] for whole, run in pairs)
        return tuple(type for type in self.biriba_types if wholes_differ or type.kind is not Kind.WHOLE)

    def counted_as(self, biriba: Biriba) -> Biriba:
        """For a biriba that was named under other rules, such as a trump one where there is no trump."""
        kind = biriba.kind
        return biriba if self.knows(kind) else Biriba(_PLAINER.get(kind, kind), biriba.clean)

    def bonus(self, biriba: Biriba) -> int:
        """The points for any type of biriba, special or not."""
        kind, clean = biriba = self.counted_as(biriba)
        if kind is Kind.SET_OF_TWOS and self.set_of_twos:
            return self.set_of_twos["clean" if clean else "dirty"]
        return int(getattr(self, kind)) if kind in SPECIAL_KINDS else self.bonuses[biriba]

    @property
    def underpaid(self) -> tuple[tuple[Biriba, Biriba], ...]:
        """Each longer or trump biriba that earns less than a shorter or plain one, with that one."""
        return tuple(
            (biriba, lesser)
            for biriba, below in _ABOVE.items()
            for lesser in below
            if self.knows(biriba.kind) and self.bonus(biriba) < self.bonus(lesser)
        )

    def with_bonuses(self, chosen: Mapping[Biriba, int]) -> "Rules":
        """The longer and the trump biribas that are not in `chosen` follow those that are.

        One that earned the same as a lesser one still does, and one that earned more never falls below it.
        """
        bonuses, full_set = {**self.bonuses, **chosen}, self.full_set

        def followed(own: int, biriba: Biriba) -> int:
            was, now = (max(each[one] for one in _ABOVE[biriba]) for each in (self.bonuses, bonuses))
            return now if own == was else own if own < was else max(own, now)

        for biriba in _ABOVE:
            if biriba in bonuses and biriba not in chosen:
                bonuses[biriba] = followed(bonuses[biriba], biriba)
        if full_set is not None:
            full_set = chosen.get(FULL_SET, followed(full_set, FULL_SET))
        return replace(self, bonuses={one: bonuses[one] for one in self.bonuses}, full_set=full_set)

    def counted_trump(self, trump: Suit | None) -> Suit | None:
        return trump if self.trump else None

    def opening_at(self, total: int) -> int:
        """The least that a first meld must be worth for a side with that total; 0 for no minimum."""
        reached = [step.points for step in self.opening if step.start is None or total >= step.start]
        return reached[-1] if reached else 0

    def half_of(self, points: int) -> int:
        """Each partner's share of a pair's score."""
        return -(-points // (2 * self.half_step)) * self.half_step

    def with_three_decks(self) -> "Rules":
        return replace(self, decks=3, jokers=max(self.jokers, 6)) if self.decks < 3 else self

    def for_players(self, count: int, *, partners_change: bool = False) -> "Rules":
        """Three pairs, or five who change partners, play with three decks and six jokers."""
        return self.with_three_decks() if count >= (5 if partners_change else 6) else self
