"""From a picture to its melds."""

from collections.abc import Callable, Sequence

from app.reader import marks, shapes
from app.reader.board import MOST_READINGS, Group, groups_of, readings_of
from app.reader.cards import SeenCard
from app.reader.joining import join_into_cards
from app.reader.mirages import checked
from app.reader.picture import Picture
from app.reader.reading import Flaw, Found, Point, Reading
from app.reader.second_look import indices_among
from app.reader.unread import unread_cards
from scoring import Rules

# A loose card's other reading is offered if it is at least this likely.
_WORTH_ASKING = 0.08


async def read_photo(
    picture: Picture, rules: Rules | None, progress: Callable[[float], object] = lambda done: None
) -> Reading:
    """With no rules the photo is of any cards at all. `progress` goes from 0 to 1. It can be cancelled."""
    progress(0)
    look = await marks.find(picture)
    progress(0.5)
    named = await marks.name(picture, look.marks)
    progress(0.75)
    cards = await checked(picture, join_into_cards(await indices_among(picture, named)))
    progress(0.9)
    if rules is None:
        melds, loose = [], [card for card in cards if card.is_there]
        counted = loose
    else:
        groups = groups_of([*cards, *await unread_cards(picture, cards)], rules)
        groups.sort(key=lambda group: _reading_order(group.cards))
        melds = [_meld(picture, one) for one in groups if one.guesses]
        loose = [card for group in groups if not group.guesses for card in group.cards]
        counted = [card for group in groups if group.guesses for card in group.cards]
    flaws: set[Flaw] = set(look.flaws)
    if not cards:
        # An empty cloth has no sharp edge either.
        flaws.discard("blurred")
    if any(_leaves_the_frame(picture, card) for card in counted):
        flaws.add("cut_off")
    progress(1)
    loose.sort(key=lambda card: card.shown_at.real)
    return Reading(tuple(melds), tuple(_loose(picture, card) for card in loose), frozenset(flaws))


def _reading_order(cards: Sequence[SeenCard]) -> float:
    return min(card.centre.real for card in cards)


def _outline(picture: Picture, cards: Sequence[SeenCard]) -> tuple[Point, ...]:
    outline = shapes.hull(corner for card in cards if card.is_there for corner in card.corners)
    inside = shapes.intersection(outline, _frame(picture))
    return tuple((point.real / picture.width, point.imag / picture.height) for point in inside)


def _frame(picture: Picture) -> list[complex]:
    return [0, picture.width, complex(picture.width, picture.height), picture.height * 1j]


def _leaves_the_frame(picture: Picture, card: SeenCard) -> bool:
    inside = shapes.intersection(card.corners, _frame(picture))
    return (card.is_there or not card.marks) and shapes.area(inside) < 0.93 * shapes.area(card.corners)


def _meld(picture: Picture, group: Group) -> Found:
    is_cut = any(_leaves_the_frame(picture, card) for card in group.cards)
    return Found(_outline(picture, group.cards), *readings_of(group), is_cut)


def _loose(picture: Picture, seen: SeenCard) -> Found:
    ranked = sorted(
        ((chance, card) for card, chance in seen.chances.items() if card), key=lambda one: -one[0]
    )
    likely = [card for chance, card in ranked[:MOST_READINGS] if chance > _WORTH_ASKING * ranked[0][0]]
    is_sure = len(likely) == 1 and ranked[0][0] > 0.7
    return Found(_outline(picture, [seen]), tuple((card,) for card in likely), None if is_sure else "unsure")
