"""Joins the two or four indices of each card."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from app.reader.cards import SeenCard, chances_of
from app.reader.marks import Mark
from app.reader.pairs import Deck, Pair


class _Corner(NamedTuple):
    """A mark on a card: -1 or 1 across and down, as the card's first mark stands."""

    mark: Mark
    x: int
    y: int


def join_into_cards(marks: Sequence[Mark]) -> list[SeenCard]:
    if not marks:
        return []
    deck = Deck(marks)
    cards = {
        id(mark): [_Corner(mark, min((-1, 1), key=lambda x: deck.side_cost(mark, x)), -1)] for mark in marks
    }
    for pair in deck.pairs(marks):
        if joined := _joined(cards[id(pair.first)], cards[id(pair.second)], pair):
            cards |= {id(corner.mark): joined for corner in joined}
    return [_card(corners, deck) for corners in {id(one): one for one in cards.values()}.values()]


def _joined(ours: list[_Corner], theirs: list[_Corner], pair: Pair) -> list[_Corner] | None:
    """None if the two cannot be one card, which has each corner once."""
    second = (-pair.side if pair.is_across else pair.side, 1 if pair.is_down else -1)
    ours, theirs = _placed(ours, pair.first, pair.side, -1), _placed(theirs, pair.second, *second)
    joined = ours + theirs
    return joined if ours and theirs and len({corner[1:] for corner in joined}) == len(joined) else None


def _placed(corners: list[_Corner], mark: Mark, x: int, y: int) -> list[_Corner]:
    """The card turned so that this mark is at (x, y); empty if no turn puts it there."""
    if len(corners) == 1:
        return [_Corner(mark, x, y)]
    for by in (1, -1):
        if any(one.mark is mark and (one.x * by, one.y * by) == (x, y) for one in corners):
            return [_Corner(one.mark, one.x * by, one.y * by) for one in corners]
    return []


def _card(corners: list[_Corner], deck: Deck) -> SeenCard:
    marks = tuple(corner.mark for corner in corners)
    along = sum(-y * mark.turn / mark.size for mark, _, y in corners)
    for one, other in combinations(corners, 2):
        line = (other.mark.at - one.mark.at) / complex(
            (other.x - one.x) * deck.span, (other.y - one.y) * deck.length
        )
        along += 2 * line / abs(line)
    rank = along / abs(along) * deck.rank_size(marks[0].at)
    centres = [mark.at - complex(x * deck.span, y * deck.length) / 2 * rank for mark, x, y in corners]
    # The paper reaches a little beyond its indices.
    right, down = (deck.span / 2 + 0.6) * rank, (deck.length / 2 + 0.9) * rank * 1j
    return SeenCard(sum(centres) / len(centres), right, down, marks, chances_of(marks))
