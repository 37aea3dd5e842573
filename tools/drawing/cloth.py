"""What lies under the cards: felt, wood, tablecloths, and the things that people leave on them."""

from random import Random

import cv2
import numpy as np

from tools.drawing.ink import Pixels, any_colour, clouds, noise, plain, side_by_side, sized, stamp, stick
from tools.drawing.material import material


def pattern(rng: Random, width: int, height: int, repeat: float) -> Pixels:
    """A check, a print or a lace."""
    size = max(4, round(repeat))
    ground, ink = any_colour(rng, 0, 200), rng.choice(((245.0, 245.0, 240.0), any_colour(rng)))
    if rng.random() < 0.4:
        ground, ink = ink, ground
    tile, kind = plain(ground, size, size), rng.random()
    if kind < 0.3:
        for view in (tile, tile.transpose(1, 0, 2)):
            band = view[: max(1, round(size * rng.uniform(0.1, 0.5)))]
            band += (np.array(ink) - band) * 0.6
    else:
        for _ in range(rng.randint(1, 3)):
            art, side = rng.choice(material().clip_art), size * rng.uniform(0.4, 1)
            x, y = size * rng.uniform(0.3, 0.7), size * rng.uniform(0.3, 0.7)
            if kind < 0.55:
                stick(tile, art, x, y, side, side)
            else:
                shape = (
                    art[..., 3] if kind < 0.75 else cv2.dilate(cv2.Canny(art[..., 1].copy(), 20, 60), None)
                )
                stamp(tile, sized(shape, side, side), x, y, ink)
        if rng.random() < 0.5:
            tile = np.hstack([tile, tile[:, ::-1]])
            tile = np.vstack([tile, tile[::-1]])
    turn = cv2.getRotationMatrix2D((0, 0), rng.choice((0, 45, rng.uniform(0, 90))), 1)
    return np.asarray(cv2.warpAffine(tile, turn, (width, height), borderMode=cv2.BORDER_WRAP))


def _wood(rng: Random, width: int, height: int) -> Pixels:
    light = rng.uniform(50, 225)
    rings = np.sin(clouds(rng, width, height, 3, 12) * rng.uniform(3, 14))
    for _ in range(rng.randint(0, 4)):
        size, knot = rng.randint(4, 22), (rng.randrange(width), rng.randrange(height))
        for ring in range(3, 0, -1):
            cv2.ellipse(
                rings, knot, (size * ring, size * ring // 2), 0, 0, 360, (-2.5, 0.5, -1)[ring - 1], -1
            )
    rings = cv2.blur(rings, (3, 3))
    grain = 1 + rings * rng.uniform(0.02, 0.14) + clouds(rng, width, height, 8, height // 2) * 0.05
    colour = np.array((light, light * rng.uniform(0.6, 0.95), light * rng.uniform(0.3, 0.85)), np.float32)
    wood = grain[..., None] * colour
    for _ in range(rng.randint(0, 3)):
        wood[rng.randrange(height) :][:3] *= 0.4
    return np.asarray(wood)


def _surface(rng: Random, width: int, height: int, card_width: float) -> Pixels:
    kind = rng.random()
    if kind < 0.25:
        return pattern(rng, width, height, card_width * rng.uniform(0.1, 1.2))
    if kind < 0.5:
        return _wood(rng, width, height)
    grey = rng.choice((rng.uniform(3, 50), rng.uniform(50, 245), rng.uniform(170, 245)))
    colour = rng.choice(((30, rng.uniform(70, 140), 60), *[(grey, grey, grey)] * 2, any_colour(rng, 0, 200)))
    grain = cv2.blur(noise(rng, (height, width)), (2, 2)) * rng.uniform(0, 0.5) ** 2
    return np.asarray(plain(colour, width, height) * (1 + grain[..., None]))


def table(rng: Random, width: int, height: int, card_width: float) -> Pixels:
    cloth = _surface(rng, width, height, card_width)
    if rng.random() < 0.3:
        mat = np.zeros((height, width), np.uint8)
        sides = (width * rng.uniform(0.5, 1.2), height * rng.uniform(0.5, 1.2))
        box = cv2.boxPoints(((rng.uniform(0, width), rng.uniform(0, height)), sides, rng.uniform(0, 90)))
        cv2.fillPoly(mat, [box.astype(np.int32)], 255, cv2.LINE_AA)
        stamp(cloth, mat, width / 2, height / 2, _surface(rng, width, height, card_width))
    for _ in range(rng.choice((0, 0, 10, 30))):
        _scribble(rng, cloth, complex(rng.uniform(0, width), rng.uniform(0, height)), rng.expovariate(0.3))
    for _ in range(rng.choice((0, 0, 1, 3))):
        size = card_width * rng.uniform(0.2, 2)
        stick(
            cloth, rng.choice(material().clip_art), rng.uniform(0, width), rng.uniform(0, height), size, size
        )
    if rng.random() < 0.15:
        _score_sheet(rng, cloth, card_width)
    return cloth


def _scribble(rng: Random, paper: Pixels, at: complex, size: float, grey: float | None = None) -> None:
    """A crumb, a thread or a stroke of handwriting."""
    points = [(at.real + rng.gauss(0, size), at.imag + rng.gauss(0, size)) for _ in range(rng.randint(2, 6))]
    cv2.polylines(
        paper, [np.array(points, np.int32)], False, [grey or rng.uniform(0, 220)] * 3, rng.choice((1, 1, 2))
    )


def _score_sheet(rng: Random, cloth: Pixels, card_width: float) -> None:
    font, size = rng.choice(material().fonts), card_width * rng.uniform(0.08, 0.2)
    sheet = plain((240, 240, 236), round(card_width * 2), round(card_width * 2.5))
    for line in range(2, 9):
        for _ in range(rng.choice((0, 0, 4))):
            _scribble(rng, sheet, complex(card_width * rng.uniform(0, 2), line * size * 1.7), size / 2, 40)
        text = side_by_side([font[letter] for letter in rng.choices(list(font), k=rng.randint(2, 7))], 10)
        text = sized(text, size * text.shape[1] / text.shape[0], size)
        stamp(sheet, text, card_width * rng.uniform(0.7, 1.3), line * size * 1.7, any_colour(rng, 0, 110))
    where = rng.uniform(0, cloth.shape[1]), rng.uniform(0, cloth.shape[0])
    stamp(cloth, np.full(sheet.shape[:2], 255, np.uint8), *where, sheet)
