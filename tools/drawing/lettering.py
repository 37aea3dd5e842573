"""The letters and pips of a made-up deck. Card makers draw their own, so half of ours are pen strokes."""

from random import Random

import cv2
import numpy as np

from scoring import Suit
from tools.drawing.ink import Pixels, bent, bolder, side_by_side, sized, trimmed
from tools.drawing.material import LETTERS, material

# Each letter's forms, as strokes through a unit square. A stroke that begins with ~ has round corners;
# one that begins with ' is a serif.
_LOOP = "~.5,0 1,0 1,1 0,1 0,0 .5,0"
_STEM = ".15,0 .15,1; '-.1,0 .2,0; '-.1,1 .4,1"
_FORMS = {
    "0": [_LOOP],
    "1": [".5,0 .5,1", ".2,.2 .5,0 .5,1; '.2,1 .8,1", ".5,0 .5,1; '.25,0 .75,0; '.25,1 .75,1"],
    "2": [
        "~0,.25 0,0 1,0 1,.42 0,.62 0,1; 0,1 1,1; '1,1 1,.84",
        "~0,.27 0,0 1,0 1,.42 0,1; 0,1 1,1; '1,1 1,.84",
    ],
    "3": [
        "0,0 1,0 .38,.4; ~.38,.4 1,.38 1,1 0,1 0,.78; '0,0 0,.16",
        "~0,.2 0,0 .95,0 .95,.47 .4,.47; ~.4,.47 1,.47 1,1 0,1 0,.78",
    ],
    "4": [".75,1 .75,0 0,.7 1,.7; '.48,1 1,1"],
    "5": [".95,0 .08,0 .03,.48; ~.03,.48 .3,.35 1,.35 1,1 0,1 0,.8; '.95,0 .95,.12"],
    "6": ["~.92,.16 .92,0 0,0 0,1 1,1 1,.4 0,.4 0,.68", "~.78,0 0,.04 0,1 1,1 1,.38 0,.38 0,.68"],
    "7": ["0,0 1,0; ~1,0 .42,.5 .38,1; '0,0 0,.17", "0,0 1,0 .35,1; '0,0 0,.17; '.15,1 .6,1"],
    "8": ["~.5,.45 .07,.45 .07,0 .93,0 .93,.45 .5,.45; ~.5,.45 0,.45 0,1 1,1 1,.45 .5,.45"],
    "A": ["0,1 .5,0 1,1; .17,.7 .83,.7; '-.15,1 .25,1; '.75,1 1.15,1"],
    "B": [f"{_STEM}; ~.15,0 .92,0 .92,.47 .15,.47; ~.15,.47 1,.47 1,1 .15,1"],
    "D": [f"{_STEM}; ~.15,0 1,0 1,1 .15,1"],
    "J": ["~.78,0 .78,1 0,1 0,.7; '.48,0 1.05,0", "~.7,0 .7,1 .1,1 .1,.85; .3,0 1,0"],
    "K": [f"{_STEM}; .9,0 .15,.62; .42,.42 .92,1; '.1,0 .4,0; '.65,0 1.1,0; '.65,1 1.15,1"],
    "R": [f"{_STEM}; ~.15,0 .95,0 .95,.52 .15,.52; .55,.52 .95,1; '.8,1 1.15,1"],
    "V": ["0,0 .5,1 1,0; '-.15,0 .25,0; '.75,0 1.15,0"],
}
_TAILS_OF_Q = [
    ".55,.72 1.1,1.08",
    "~-.18,.7 .4,.58 .7,.86 1.2,.8",
    "~0,.74 .5,.62 .75,1.08 1.15,1.05",
    "-.18,.76 1.18,.76",
    "~-.2,.66 .3,.6 .7,.74 1.2,.68",
    "~-.15,.8 .1,.66 .6,.72 1.15,.98",
    "~.5,.7 .6,1.15 1.05,1.12",
    "~.15,.68 .55,.7 .8,1 1.2,.98",
]
# The right half of each pip from top to bottom, as Bézier curves; round lobes are added to the club.
_HEART = "0,.24 .05,-.08 .5,-.08 .5,.28; .5,.28 .5,.55 .15,.7 0,1"
_SPADE = "0,0 .15,.25 .5,.38 .5,.6; .5,.6 .5,.86 .1,.88 .02,.66"
_SIZE = 96


def _points(text: str) -> Pixels:
    return np.array([point.split(",") for point in text.strip(" ~'").split()], np.float32)


def _bezier(points: Pixels) -> Pixels:
    along = np.linspace(0, 1, 12)[:, None, None]
    curve = points[None]
    while curve.shape[1] > 1:
        curve = curve[:, :-1] * (1 - along) + curve[:, 1:] * along
    return curve[:, 0]


def _rounded(points: Pixels, reach: float) -> Pixels:
    parts = [points[:1]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        ends = [corner + (end - corner) * _share(end - corner, reach) for end in (before, after)]
        parts.append(_bezier(np.array([ends[0], corner, ends[1]])))
    return np.vstack([*parts, points[-1:]])


def _share(edge: Pixels, reach: float) -> float:
    return min(0.5, reach / float(np.hypot(*edge)))


def _pen_letters(rng: Random) -> dict[str, Pixels]:
    width, reach, weight = rng.uniform(0.42, 0.75) * _SIZE, rng.uniform(0.2, 0.6), rng.randint(6, 18)
    has_serifs, contrast = rng.random() < 0.8, rng.choice((1, 1, 0.8, 0.55))
    nib = cv2.getStructuringElement(
        rng.choice((cv2.MORPH_ELLIPSE, cv2.MORPH_RECT)), (weight, round(weight * contrast))
    )

    def draw(form: str) -> Pixels:
        mask = np.zeros((2 * _SIZE, 2 * _SIZE), np.uint8)
        for stroke in map(str.strip, form.split(";")):
            if has_serifs or stroke[0] != "'":
                points = _rounded(_points(stroke), reach) if stroke[0] == "~" else _points(stroke)
                cv2.polylines(mask, [(points * (width, _SIZE) + 40).astype(np.int32)], False, 255)
        return trimmed(cv2.dilate(mask, nib))

    letters = {letter: draw(rng.choice(forms)) for letter, forms in _FORMS.items()}
    return letters | {"9": letters["6"][::-1, ::-1].copy(), "Q": draw(f"{_LOOP}; {rng.choice(_TAILS_OF_Q)}")}


def alphabet(rng: Random) -> dict[str, Pixels]:
    letters = dict(rng.choice(material().fonts))
    if rng.random() < 0.55:
        letters |= _pen_letters(rng)
    elif weight := rng.choice((0, 0, 2, 4)):
        letters = {letter: bolder(letters[letter], weight) for letter in LETTERS}
    amount = rng.uniform(0, 0.03)
    letters = {letter: bent(rng, mask, amount) for letter, mask in letters.items()}
    one, zero = letters["1"], letters["0"]
    if rng.random() < 0.5:
        one = np.full((zero.shape[0], max(5, round(zero.mean() / 255 * zero.shape[1] / 2.4))), 255, np.uint8)
    zero = sized(zero, zero.shape[1] * rng.uniform(0.7, 1), zero.shape[0])
    return letters | {"10": side_by_side((one, zero), rng.randint(4, 16))}


def pips(rng: Random) -> dict[Suit, Pixels]:
    def fill(mask: Pixels, half: Pixels) -> Pixels:
        outline = np.vstack([half, half[::-1] * (-1, 1)]) * _SIZE + (_SIZE, 20)
        return np.asarray(cv2.fillPoly(mask, [outline.astype(np.int32)], 255))

    def curves(text: str) -> Pixels:
        parts = [_points(part) for part in text.split(";")]
        for part in parts:
            part[1:3] += [[rng.gauss(0, 0.03), rng.gauss(0, 0.03)] for _ in range(2)]
        return np.vstack([_bezier(part) for part in parts])

    blank = np.zeros((2 * _SIZE, 2 * _SIZE), np.uint8)
    foot, hollow, lobe = rng.uniform(0.08, 0.24), rng.uniform(0, 0.07), rng.uniform(0.2, 0.26)
    stem = _bezier(np.array([(0.03, 0.4), (0.02, 0.9), (foot, 1)]))
    club = fill(blank.copy(), stem)
    for x, y in ((0, lobe), (0.5 - lobe, 0.59), (lobe - 0.5, 0.59)):
        centre = (round(_SIZE * (1 + x)), round(_SIZE * y + 20))
        cv2.circle(club, centre, round(lobe * _SIZE), 255, -1)
        cv2.line(club, centre, (_SIZE, 20 + round(_SIZE * 0.54)), 255, rng.randint(7, 16))
    upper = _bezier(np.array([(0, 0), (0.25 - hollow, 0.25 + hollow), (0.5, 0.5)]))
    shapes = {
        Suit.HEARTS: fill(blank.copy(), curves(_HEART)),
        Suit.SPADES: fill(fill(blank.copy(), curves(_SPADE)), stem),
        Suit.CLUBS: club,
        Suit.DIAMONDS: fill(blank.copy(), np.vstack([upper, upper[::-1] * (1, -1) + (0, 1)])),
    }
    return {suit: trimmed(mask) for suit, mask in shapes.items()}
