"""What was read in a photo."""

from dataclasses import dataclass
from typing import Literal

from scoring.cards import Cards

# From 0 to 1, across and down the upright picture.
Point = tuple[float, float]
# "unread": a card lies there whose face was not read, so it may be a wild.
Doubt = Literal["unread", "unsure"]
Flaw = Literal["dark", "blurred", "cut_off"]


@dataclass(frozen=True)
class Found:
    """A meld, or one loose card."""

    outline: tuple[Point, ...]
    # The likeliest first, four at most; a meld's are all legal. Without a doubt there is one. With a
    # doubt there may be only one, and then the question is whether it is right.
    readings: tuple[Cards, ...]
    doubt: Doubt | None = None
    # A meld that runs off the picture's edge, so that there may be more of it.
    is_cut: bool = False


@dataclass(frozen=True)
class Reading:
    melds: tuple[Found, ...] = ()
    # The cards in no meld; for a photo of a hand, all of them.
    loose: tuple[Found, ...] = ()
    flaws: frozenset[Flaw] = frozenset()

    @property
    def cards(self) -> Cards:
        return tuple(card for found in (*self.melds, *self.loose) for card in found.readings[0])
