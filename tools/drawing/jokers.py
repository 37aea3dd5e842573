"""Jokers, of which no two makers draw the same."""

from math import cos, pi, sin
from random import Random
from typing import Any, Protocol

import cv2
import numpy as np

from tools.drawing.ink import Pixels, any_colour, side_by_side, sized, stamp, stick
from tools.drawing.material import material


class Look(Protocol):
    """What a joker shares with the rest of its deck."""

    rng: Random
    width: int
    height: int
    rank_pixels: float
    rank_width: float
    red: Any
    black: Any
    letters: Any
    index: Any

    def blank(self) -> Pixels: ...

    def corners(self) -> Any: ...


TRAINED = (
    *["word"] * 4,
    "turned_word",
    "level_word",
    "star",
    "ringed_star",
    "icon",
    "badge_and_word",
    "initial",
)
# The benchmark's: the models never see these. Two of them have nothing at all in the corner.
LEFT_OUT = ("cap", "rings", "banner", "picture_only", "full_bleed")


def draw(deck: Look, style: str) -> Pixels:
    rng, paper = deck.rng, deck.blank()
    ink = rng.choice((deck.red, deck.black, deck.black, any_colour(rng, 0, 170)))
    _figure(deck, paper, 1.15 if style == "full_bleed" else rng.uniform(0.4, 0.7))
    if style == "banner":
        word = sized(_word(deck), deck.width * 0.6, deck.rank_pixels)
        stamp(paper, word, deck.width / 2, deck.height * 0.8, ink)
    if style in ("banner", "picture_only", "full_bleed"):
        return paper
    mark, icon = _mark(deck, style), rng.choice(material().clip_art)
    top = deck.index.y * deck.width - deck.rank_pixels / 2
    for half in (paper, paper[::-1, ::-1]):
        for at, x in enumerate(deck.corners()):
            if style == "icon":
                stick(half, icon, x, top + deck.rank_pixels * 0.6, *[deck.rank_pixels * 1.2] * 2)
            else:
                inwards = max(0, mark.shape[1] / 2 - deck.rank_width * 0.6) * (-1 if at else 1)
                stamp(half, mark, x + inwards, top + mark.shape[0] / 2, ink)
    return paper


def _figure(deck: Look, paper: Pixels, width: float) -> None:
    rng, size = deck.rng, deck.width * width
    if rng.random() < 0.4:
        court = rng.choice(list(material().courts.values()))[10:200, 45:140]
        shape = sized(rng.choice(material().clip_art)[..., 3], size, size * 1.6)
        stamp(
            paper, shape, deck.width / 2, deck.height / 2, sized(court, size, size * 1.6).astype(np.float32)
        )
    for _ in range(rng.randint(2, 6)):
        x, y = (
            deck.width / 2 + size * rng.uniform(-0.25, 0.25),
            deck.height / 2 + size * rng.uniform(-0.6, 0.6),
        )
        stick(paper, rng.choice(material().clip_art), x, y, *[size * rng.uniform(0.4, 0.8)] * 2)


def _word(deck: Look) -> Pixels:
    return side_by_side([deck.letters[letter] for letter in "JOKER"], 12)


def _mark(deck: Look, style: str) -> Pixels:
    rng, size = deck.rng, deck.rank_pixels
    if style in ("word", "badge_and_word"):
        height = min(size * rng.uniform(0.45, 1), deck.width * 0.13)
        width, gap = (
            min(height * rng.uniform(0.7, 1.3), deck.rank_width * 1.3),
            height * rng.uniform(0.1, 0.4),
        )
        word = rng.choice(["JOKER"] * 5 + ["JOLLY"])
        parts = [
            sized(deck.letters[letter], width * (0.75 if letter == "J" else 1), height) for letter in word
        ]
        if style == "badge_and_word":
            parts.insert(0, sized(_badge(deck, rng.choice(("star", "ringed_star", "initial"))), size, size))
        return _stacked(parts, round(gap) + 1)
    if style == "turned_word":
        word_mask = np.rot90(_word(deck), rng.choice((1, 3))).copy()
        return sized(word_mask, deck.rank_width * rng.uniform(0.8, 1.2), deck.width * rng.uniform(0.35, 0.65))
    if style == "level_word":
        return sized(_word(deck), deck.width * rng.uniform(0.22, 0.4), size * rng.uniform(0.45, 0.8))
    return sized(_badge(deck, style), *[min(size * rng.uniform(0.85, 1.3), deck.width * 0.22)] * 2)


def _stacked(parts: list[Pixels], gap: int) -> Pixels:
    width = max(part.shape[1] for part in parts)
    spare = [width - part.shape[1] for part in parts]
    return np.vstack(
        [np.pad(part, ((0, gap), (n // 2, n - n // 2))) for part, n in zip(parts, spare, strict=True)]
    )


def _badge(deck: Look, style: str) -> Pixels:
    rng, mask = deck.rng, np.zeros((100, 100), np.uint8)
    if style == "cap":
        points = [(10, 90), (5, 25), (35, 55), (50, 8), (65, 55), (95, 25), (90, 90)]
        cv2.fillPoly(mask, [np.array(points)], 255)
        for tip in points[1::2]:
            cv2.circle(mask, tip, 9, 255, -1)
    elif style == "rings":
        for radius in (14, 30, 45):
            cv2.circle(mask, (50, 50), radius, 255, 7)
    elif style == "initial":
        shape = rng.choice((deck.letters["$"], deck.letters["W"], rng.choice(material().clip_art)[..., 3]))
        mask[20:80, 25:75] = sized(shape, 50, 60)
    else:
        _star(rng, mask, 48 if style == "star" else 38)
    if style in ("ringed_star", "initial"):
        is_solid = rng.random() < 0.35
        ring = cv2.circle(np.zeros_like(mask), (50, 50), 45, 255, -1 if is_solid else rng.randint(4, 9))
        mask = cv2.subtract(ring, mask) if is_solid else cv2.add(ring, mask)
    return mask


def _star(rng: Random, mask: Pixels, radius: int) -> None:
    count, waist = 2 * rng.choice((5, 5, 5, 6, 8)), rng.uniform(0.35, 0.55)
    reaches = [(radius * (waist if at % 2 else 1), 2 * pi * at / count) for at in range(count)]
    points = np.array(
        [(50 + reach * sin(angle), 50 - reach * cos(angle)) for reach, angle in reaches], np.int32
    )
    if rng.random() < 0.8:
        cv2.fillPoly(mask, [points], 255)
    else:
        cv2.polylines(mask, [points], True, 255, 7)
