"""Finds by its place a card whose face was not read, such as a joker of a kind that the models never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median

from app.reader import shapes
from app.reader.cards import SeenCard
from app.reader.marks import Mark, name
from app.reader.picture import Picture
from app.reader.piles import Pile, piles_of
from scoring import Card, Suit
from scoring.cards import JOKER, RANKS

# Where paper is looked for, from a card's centre (0) to its edges (-1 and 1).
_SPOTS = (
    *((x, y) for x in (-0.6, 0, 0.6) for y in (-0.88, 0.88)),
    *((x, y) for x in (-0.85, 0.85) for y in (-0.6, 0, 0.6)),
)
_WIDE_GAP = 1.65


async def unread_cards(picture: Picture, cards: Sequence[SeenCard]) -> list[SeenCard]:
    read = [card for card in cards if card.is_there]
    piles = [pile.cards for whole in piles_of(read) for pile in _firm(whole) if len(pile.cards) > 1]
    ends = [(pile, pile[end], pile[beside]) for pile in piles for end, beside in ((0, 1), (-1, -2))]
    places = [(end, place) for _, end, beside in ends for place in _places_beyond(end, beside)]
    spots = [_bare_spots(picture, place, end, read) for end, place in places]
    seen = iter(await name(picture, [spot for some in spots for spot in some]))
    paper = [[next(seen).is_on_a_card for _ in some] for some in spots]
    unread = [card for pile in piles for card in _in_wide_gaps(pile, piles)]
    for pile, end, beside in ends:
        here = [
            (_evidence(found), place) for (of, place), found in zip(places, paper, strict=True) if of is end
        ]
        evidence, place = max(here, key=lambda one: one[0])
        if _is_covered_top(end, beside, pile):
            evidence = 0.4 + 0.6 * evidence
        if not _is_whole(end) and _is_at_the_edge(picture, end, beside):
            evidence = max(evidence, 0.5)
        if evidence > 0.35:
            unread.append(_unread(place, 0.15 if evidence < 0.8 else 0.7))
    return unread


def _firm(pile: Pile) -> Iterator[Pile]:
    if pile.link < 0:
        for part in pile.parts:
            yield from _firm(part)
    else:
        yield pile


def _unread(place: SeenCard, odds_of_a_joker: float) -> SeenCard:
    """A plain card is nearly always read, so one that is not is more likely a joker."""
    plain: dict[Card | None, float] = {
        Card(rank, suit): odds_of_a_joker / 2 for rank in RANKS for suit in Suit
    }
    return replace(place, marks=(), chances={**plain, JOKER: odds_of_a_joker, None: 0.5})


def _places_beyond(end: SeenCard, beside: SeenCard) -> Iterator[SeenCard]:
    """One more step along the pile, upright or crosswise."""
    step = end.centre - beside.centre
    # A card looks the same after half a turn.
    bend = ((end.right / beside.right) ** 2) ** 0.5
    bend = bend / abs(bend) if bend.real > 0.8 * abs(bend) else 1
    if abs(step) < 0.1 * end.width:
        step = end.shown_at - beside.shown_at
    step *= min(max(abs(step), 0.28 * end.width), 0.4 * end.width) / (abs(step) or 1)
    yield replace(end, centre=end.centre + step * bend, right=end.right * bend, down=end.down * bend)
    yield replace(end, centre=end.centre + step, right=end.right * 1j, down=end.down * 1j)


def _bare_spots(picture: Picture, place: SeenCard, end: SeenCard, read: Sequence[SeenCard]) -> list[Mark]:
    """The spots on a supposed card that no card that was read accounts for."""
    near = [card.grown(1.06) for card in read if abs(card.centre - place.centre) < 2 * end.width]
    spots = (_in_frame(picture, place.centre + x * place.right + y * place.down) for x, y in _SPOTS)
    return [
        Mark(spot, end.marks[0].turn)
        for spot in spots
        if not any(shapes.contains(corners, spot) for corners in near)
    ]


def _in_frame(picture: Picture, spot: complex) -> complex:
    """Paper that reaches the picture's edge may go on beyond it."""
    return complex(min(max(spot.real, 2), picture.width - 2), min(max(spot.imag, 2), picture.height - 2))


def _is_at_the_edge(picture: Picture, end: SeenCard, beside: SeenCard) -> bool:
    """The end of the pile cannot be seen."""
    onwards = (end.centre - beside.centre).conjugate()
    outer = sorted(end.grown(1.06), key=lambda corner: (corner * onwards).real)[2:]
    return _in_frame(picture, sum(outer) / 2) != sum(outer) / 2


def _evidence(paper: Sequence[float]) -> float:
    return fmean(paper) if len(paper) > 1 else 0


def _is_whole(card: SeenCard) -> bool:
    return any((mark.turn / card.marks[0].turn).real < 0 for mark in card.marks)


def _is_covered_top(end: SeenCard, beside: SeenCard, pile: Sequence[SeenCard]) -> bool:
    """The top card shows an index at each end. If none does, another lies on the last that was read."""
    onwards = (end.shown_at - beside.shown_at).conjugate()
    return not any(map(_is_whole, pile)) and ((end.centre - end.shown_at) * onwards).real > 0


def _in_wide_gaps(pile: Sequence[SeenCard], piles: Sequence[Sequence[SeenCard]]) -> Iterator[SeenCard]:
    def steps(cards: Sequence[SeenCard]) -> list[float]:
        return [abs(after.centre - before.centre) / before.width for before, after in pairwise(cards)]

    usual = median(steps(pile) if len(pile) > 3 else [step for other in piles for step in steps(other)])
    for (before, after), step in zip(pairwise(pile), steps(pile), strict=True):
        if step > max(_WIDE_GAP * usual, 0.3):
            yield _unread(replace(before, centre=(before.centre + after.centre) / 2), 0.08)
