"""The taps of a side that counts for itself, and of typed notation."""

from typing import Literal

from msgspec.structs import replace

from app.state import keypad, pad
from app.storage.format import limits
from app.storage.format.entry import SideEntry
from scoring import Biriba, Rules, parse_cards

SumField = Literal["board_sum", "hand_sum", "total_sum"]


def press(side: SideEntry, field: SumField, key: str) -> SideEntry:
    return replace(side, **{field: keypad.press(getattr(side, field), key, signed=field == "total_sum")})


def count_biriba(side: SideEntry, biriba: Biriba, change: Literal[1, -1]) -> SideEntry:
    biribas = list(side.biribas)
    if change > 0:
        if len(biribas) >= limits.MELDS:
            raise pad.PadError("full")
        biribas.append(biriba)
    elif biriba in biribas:
        biribas.remove(biriba)
    return replace(side, biribas=tuple(biribas))


def type_character(side: SideEntry, character: str) -> SideEntry:
    typed = side.typed[:-1] if character == keypad.ERASE else (side.typed + character).lstrip()
    return replace(side, typed=typed[: limits.CARDS], anchor=None, wild=None, asks_suit=False)


def enter_typed(side: SideEntry, rules: Rules, *, as_hand: bool) -> SideEntry:
    cards = parse_cards(side.typed)
    return pad.hold(side, cards) if as_hand else pad.add(side, cards, rules)
