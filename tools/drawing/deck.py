"""A made-up deck: its proportions, its inks, and the face of each card."""

from itertools import product
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from scoring import Card, Suit
from scoring.cards import JOKER
from tools.drawing import cloth, jokers
from tools.drawing.ink import Colour, Pixels, any_colour, plain, side_by_side, sized, stamp, stick
from tools.drawing.lettering import alphabet, pips
from tools.drawing.material import material

# Where the upper half's pips lie, from -1 to 1 across and from the top (-1) to the middle (0).
_SIDES = ((-1, -1), (1, -1))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1),),
    "3": ((0, -1), (0, 0)),
    "4": _SIDES,
    "5": (*_SIDES, (0, 0)),
    "6": (*_SIDES, (-1, 0)),
    "7": (*_SIDES, (-1, 0), (0, -0.5)),
    "8": (*_SIDES, (-1, 0), (0, -0.5)),
    "9": (*_SIDES, (-1, -0.33), (1, -0.33), (0, 0)),
    "10": (*_SIDES, (-1, -0.33), (1, -0.33), (0, -0.66)),
}


class Index(NamedTuple):
    """Where a deck's top left rank is, in card widths."""

    x: float
    y: float
    height: float


class Deck:
    def __init__(
        self, rng: Random, rank_pixels: float, joker_styles: tuple[str, ...] = jokers.TRAINED
    ) -> None:
        self.rng = rng
        self.joker_styles = joker_styles
        is_jumbo = rng.random() < 0.25
        height = rng.uniform(0.17, 0.26) if is_jumbo else rng.uniform(0.085, 0.175)
        self.aspect = rng.uniform(1.36, 1.6)
        self.width = round(rank_pixels / height)
        self.height = round(self.width * self.aspect)
        self.rank_pixels = rank_pixels
        self.rank_width = rank_pixels * rng.uniform(0.45, 0.82 if height > 0.14 else 0.95)
        margin = rng.uniform(0.015, 0.07)
        x = margin + self.rank_width / self.width * 0.56
        self.index = Index(x, margin + rng.uniform(0.01, 0.05) + height / 2, height)
        self.has_four_indices = rng.random() < (0.25 if is_jumbo else 0.55)
        self.letters, self._pips = alphabet(rng), pips(rng)
        self._names = dict(
            zip("AJQK", rng.choice(["AJQK"] * 6 + ["1JQK", "1VDR", "AVDR", "ABDK"]), strict=True)
        )
        self._ten_width = rng.uniform(1, 1.45)
        self._pip_width = max(self.rank_width * rng.uniform(0.75, 1.15), rank_pixels * 0.5)
        self._pip_aspect, self._pip_gap = rng.uniform(1, 1.35), rng.uniform(0.08, 0.35) * rank_pixels
        paleness = rng.triangular(0, 110, 20)
        self.red = (rng.uniform(165, 250), *(paleness + rng.uniform(0, 25) for _ in range(2)))
        self.black = tuple(np.add(any_colour(rng, 0, 14), rng.uniform(0, 50)))
        self.paper = (rng.uniform(240, 255), rng.uniform(236, 252), rng.uniform(222, 255))
        self._tint = (250, rng.uniform(222, 245), rng.uniform(130, 215)) if rng.random() < 0.2 else None
        self._tint_reaches_the_index = rng.random() < 0.4
        self._has_frame = rng.random() < 0.75
        self._has_own_courts = rng.random() < 0.45
        self._field = x * self.width + self.rank_width * rng.uniform(0.5, 0.95)
        self._field_top = self.width * (rng.uniform(0.2, 0.36) if is_jumbo else rng.uniform(0.08, 0.2))
        self._big_pip = min(self.width * rng.uniform(0.17, 0.26), (self.width - 2 * self._field) * 0.4)
        self._faces: dict[Card | None, Pixels] = {}

    @property
    def index_depth(self) -> float:
        """Where the index's pip ends, in card widths."""
        pip = self._pip_gap + self._pip_width * self._pip_aspect
        return self.index.y + self.index.height / 2 + pip / self.width

    def face(self, card: Card | None) -> Pixels:
        """None is the back."""
        if card == JOKER:
            return jokers.draw(self, self.rng.choice(self.joker_styles))
        if card not in self._faces:
            self._faces[card] = self._draw(card) if card else self._back()
        return self._faces[card]

    def blank(self) -> Pixels:
        paper = plain(self.paper, self.width, self.height)
        if self._tint:
            edge = round(self.index.x * self.width if self._tint_reaches_the_index else self._field)
            paper[edge:-edge, edge:-edge] = self._tint
        return paper

    def corners(self) -> tuple[float, ...]:
        """The x of the indices along the top."""
        left = self.index.x * self.width
        return (left, self.width - left) if self.has_four_indices else (left,)

    def _ink(self, suit: Suit) -> Colour:
        return self.red if suit in (Suit.HEARTS, Suit.DIAMONDS) else self.black

    def _pip(self, suit: Suit, width: float) -> Pixels:
        return sized(
            self._pips[suit], width * (0.92 if suit is Suit.DIAMONDS else 1), width * self._pip_aspect
        )

    def _draw(self, card: Card) -> Pixels:
        assert card.suit
        paper, ink = self.blank(), self._ink(card.suit)
        if card.rank in "JQK":
            self._court(paper, card)
        elif card.rank == "A":
            if self.rng.random() < 0.3:
                stick(paper, self._engraving(), self.width / 2, self.height / 2, *[self.width * 0.6] * 2)
            large = self._pip(card.suit, self._big_pip * self.rng.uniform(1, 2.2))
            stamp(paper, large, self.width / 2, self.height / 2, ink)
        letter = self.letters[self._names.get(card.rank, card.rank)]
        usual = self.letters["8"].shape[1] / self.letters["8"].shape[0]
        stretch = min(1.35, letter.shape[1] / letter.shape[0] / usual)
        rank = sized(
            letter, self.rank_width * (self._ten_width if card.rank == "10" else stretch), self.rank_pixels
        )
        small, big = self._pip(card.suit, self._pip_width), self._pip(card.suit, self._big_pip)
        y = self.index.y * self.width
        reach = self.width / 2 - self._field - self._big_pip / 2
        rise = self.height / 2 - self._field_top - big.shape[0] / 2
        for half in (paper, paper[::-1, ::-1]):
            for x in self.corners():
                stamp(half, rank, x, y, ink)
                stamp(half, small, x, y + (self.rank_pixels + small.shape[0]) / 2 + self._pip_gap, ink)
            for across, down in _PIPS.get(card.rank, ()):
                if half is paper or (card.rank, across) != ("7", 0):
                    stamp(half, big, self.width / 2 + across * reach, self.height / 2 + down * rise, ink)
        return paper

    def _engraving(self) -> Pixels:
        art = self.rng.choice(material().clip_art)
        lines = cv2.Canny(art[..., :3].copy(), 20, 60)
        return np.dstack([np.full((*lines.shape, 3), 30, np.uint8), lines])

    def _court(self, paper: Pixels, card: Card) -> None:
        assert card.suit
        rng, left, top = self.rng, round(self._field), round(self._field_top)
        field = paper[top : self.height - top, left : self.width - left]
        height, width = field.shape[:2]
        # Any figure may stand for any rank, as decks differ in all but the index.
        figure = material().courts[Card(rng.choice("JQK"), card.suit)]
        figure = figure[:, ::-1] if rng.random() < 0.3 else figure
        if self._has_own_courts:
            field[height // 4 : -height // 4] *= (
                sized(figure, width, height)[height // 4 : -height // 4] / 255
            )
            for half in (field, field[::-1, ::-1]):
                for _ in range(4):
                    size = width * rng.uniform(0.35, 0.7)
                    where = width * rng.uniform(0.3, 0.8), height * rng.uniform(0.12, 0.45)
                    stick(
                        half,
                        rng.choice([self._engraving(), *rng.sample(material().clip_art, 2)]),
                        *where,
                        size,
                        size,
                    )
                pip = self._pip(card.suit, self._big_pip)
                stamp(half, pip, pip.shape[1] * 0.6, pip.shape[0] * 0.6, self._ink(card.suit))
        else:
            field *= (sized(figure, width, height) / np.float32(255)) ** rng.uniform(0.8, 2.2)
        if self._has_frame:
            line = rng.choice((self.black, (40, 60, 160)))
            cv2.rectangle(
                paper, (left, top), (self.width - left, self.height - top), line, 1 + self.width // 220
            )

    def _back(self) -> Pixels:
        rng, paper = self.rng, self.blank()
        edge = rng.choice((0, 1, 1)) * round(self.width * rng.uniform(0.04, 0.09))
        inner = paper[edge : self.height - edge, edge : self.width - edge]
        inner[:] = cloth.pattern(rng, inner.shape[1], inner.shape[0], self.width * rng.uniform(0.04, 0.25))
        if rng.random() < 0.25:
            inner[:] = any_colour(rng, 0, 90)
            pip = self._pip(rng.choice(list(Suit)), self.width * rng.uniform(0.08, 0.16))
            for x, y in product(range(5), range(7)):
                stamp(inner, pip, (x + 0.5) * inner.shape[1] / 5, (y + 0.5) * inner.shape[0] / 7, self.paper)
        elif rng.random() < 0.35:
            word = side_by_side([self.letters[letter] for letter in rng.choices("ABDELQRVWY2", k=7)], 8)
            word = sized(np.rot90(word).copy(), self.width * rng.uniform(0.15, 0.4), self.height * 0.85)
            stamp(paper, word, self.width / 2, self.height / 2, self.paper)
        return paper
