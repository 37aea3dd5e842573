"""How the height of the window is shared out around the pad, whose keys never shrink."""

from typing import NamedTuple

from app.features.counting.views.meld_pad import Geometry
from app.widgets.frame import footer_height, header_height
from app.widgets.theme import TARGET, Look

TOOLS_HEIGHT = TARGET + 2
# A meld with its points beside it, and one with its points under it.
LOW_MELD, FULL_MELD = TARGET, 60
HINT_SIZE, SMALLEST_HINT = 16, 14
_LINE = 1.2


def growth(look: Look) -> float:
    """How far the labels around a keypad follow the text size."""
    return min(look.scale, 1.25 if look.is_short or look.width < 360 else 1.5)


def tabs_height(look: Look) -> float:
    return max(TARGET + 4, _LINE * 32 * growth(look) + 6)


class PadLayout(NamedTuple):
    has_tabs: bool
    # Joker and Wild 2 go down beside Next, where they would otherwise leave no room for the melds.
    tools_in_footer: bool
    # What is left for the melds and the hint.
    space: float

    @classmethod
    def of(cls, look: Look) -> "PadLayout":
        free = look.height - header_height(look) - footer_height(look) - Geometry.of(look).height
        wanted = LOW_MELD + (24 if look.scale == 1 else 2 * _LINE * HINT_SIZE * growth(look))
        if look.is_flat or free - TOOLS_HEIGHT < wanted:
            return cls(has_tabs=False, tools_in_footer=True, space=free)
        free -= TOOLS_HEIGHT
        # Without the tabs, Back and Next still reach every step.
        has_tabs = free - tabs_height(look) >= wanted
        return cls(has_tabs, tools_in_footer=False, space=free - tabs_height(look) if has_tabs else free)

    @property
    def has_one_row(self) -> bool:
        """The melds lie in one row that scrolls sideways."""
        return self.space < 170

    def hint_height(self, look: Look) -> float:
        """The same for every hint, so that the melds stay where they are."""
        melds = FULL_MELD if self.space >= FULL_MELD + 40 and look.scale == 1 else LOW_MELD
        return max(0, min(42 * growth(look), self.space - melds))


def hint_size(look: Look, hint: str, height: float) -> float | None:
    """The largest text in which the hint fits that height; None if even the smallest is cut off."""
    for size in range(round(HINT_SIZE * growth(look)), SMALLEST_HINT - 1, -1):
        if look.lines(hint, size, look.width - 16) * size * _LINE <= height:
            return size
    return None
