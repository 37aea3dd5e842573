"""A side that counts for itself. Cards that it entered before stay cards, and the sums build on them.

The keypad then works like a calculator that shows a result: + adds to it, and a digit starts afresh.
"""

from typing import Literal, get_args

from msgspec.structs import replace

from app.features.round import keypad
from app.features.round.pad import PadError, waits_for_wild
from app.model import limits
from app.model.entry import SideEntry
from scoring import Biriba, Meld, Rules, Suit, Tally, parse_cards, read_meld

SumField = Literal["board_sum", "hand_sum", "total_sum"]


def counting_for_itself(side: SideEntry) -> SideEntry:
    """Cards carry over, but never under sums that were typed without them: those already cover them."""
    # A wild that still waits can only be placed on the pad, and without it the meld would count as clean.
    has_melds = bool(side.melds) and not (waits_for_wild(side) or side.asks_suit)
    return replace(
        side,
        method="sums",
        keeps_melds=has_melds and (side.keeps_melds or not (side.board_sum or side.biribas)),
        keeps_hand=bool(side.hand) and (side.keeps_hand or not side.hand_sum),
    )


def has_typed(side: SideEntry) -> bool:
    return bool(side.board_sum or side.hand_sum or side.biribas or side.uncounted)


def as_results(side: SideEntry) -> SideEntry:
    """Its sums are finished, so that a digit starts afresh."""
    typed = {field: keypad.shown(getattr(side, field)).rstrip("+-") for field in get_args(SumField)}
    return replace(side, **{field: text and keypad.as_result(text) for field, text in typed.items()})


def card_points(side: SideEntry, field: SumField, rules: Rules) -> int | None:
    """What the cards under that sum are worth; None where it has none."""
    if field == "board_sum" and side.keeps_melds:
        return sum(rules.points(parse_cards(meld)) for meld in side.melds)
    if field == "hand_sum" and side.keeps_hand:
        return rules.points(parse_cards(side.hand))
    return None


def _adds_to_cards(typed: str) -> bool:
    return not typed[:1].isdigit()


def shown(side: SideEntry, field: SumField, rules: Rules) -> str:
    cards, typed = card_points(side, field, rules), keypad.shown(getattr(side, field))
    return f"{cards}{typed}" if cards is not None and _adds_to_cards(typed) else typed


def press(side: SideEntry, field: SumField, key: str, rules: Rules) -> SideEntry:
    cards, typed = card_points(side, field, rules), keypad.left_for(key, getattr(side, field))
    if cards is not None and (key == keypad.CLEAR or (key == keypad.ERASE and not typed)):
        typed = "0"
    elif cards is not None and _adds_to_cards(typed) and (typed or not key.isdigit()):
        typed = keypad.press(f"{cards}{typed}", key, signed=False).removeprefix(str(cards))
    else:
        typed = keypad.press(typed, key, signed=field == "total_sum")
    return replace(side, **{field: typed})


def counted_melds(side: SideEntry) -> list[str]:
    """The carried melds whose biriba, if they make one, still counts."""
    melds = list(side.melds) if side.keeps_melds else []
    for meld in side.uncounted:
        if meld in melds:
            melds.remove(meld)
    return melds


def _biriba_of(notation: str, rules: Rules, trump: Suit | None) -> Biriba | None:
    meld = read_meld(parse_cards(notation), rules)
    return meld.biriba(trump, rules) if isinstance(meld, Meld) else None


def biribas(side: SideEntry, rules: Rules, trump: Suit | None) -> tuple[Biriba, ...]:
    carried = (_biriba_of(meld, rules, trump) for meld in counted_melds(side))
    return (*filter(None, carried), *side.biribas)


def add_biriba(side: SideEntry, biriba: Biriba, rules: Rules, trump: Suit | None) -> SideEntry:
    for index, meld in enumerate(side.uncounted):
        if meld in side.melds and _biriba_of(meld, rules, trump) == biriba:
            return replace(side, uncounted=side.uncounted[:index] + side.uncounted[index + 1 :])
    if len(biribas(side, rules, trump)) >= limits.MELDS:
        raise PadError("full")
    return replace(side, biribas=(*side.biribas, biriba))


def remove_biriba(side: SideEntry, biriba: Biriba, rules: Rules, trump: Suit | None) -> SideEntry:
    counted = [rules.counted_as(one) for one in side.biribas]
    if biriba in counted:
        index = counted.index(biriba)
        return replace(side, biribas=side.biribas[:index] + side.biribas[index + 1 :])
    for meld in counted_melds(side):
        if _biriba_of(meld, rules, trump) == biriba:
            return replace(side, uncounted=(*side.uncounted, meld))
    return side


def tally(side: SideEntry, rules: Rules, trump: Suit | None) -> Tally:
    """Carried cards are saved as cards where they can be, so that they follow a later correction too."""
    keeps_melds = side.keeps_melds and _adds_to_cards(side.board_sum)
    melds = tuple(map(parse_cards, counted_melds(side))) if keeps_melds else ()
    hand = parse_cards(side.hand) if side.keeps_hand and _adds_to_cards(side.hand_sum) else ()
    return Tally(
        melds=melds,
        card_points=keypad.value_of(shown(side, "board_sum", rules)) - sum(map(rules.points, melds)),
        biribas=side.biribas if keeps_melds else biribas(side, rules, trump),
        hand=hand,
        hand_points=keypad.value_of(shown(side, "hand_sum", rules)) - rules.points(hand),
    )
