"""Masks, and putting them on paper."""

from collections.abc import Sequence
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
Colour = tuple[float, ...]


def any_colour(rng: Random, low: float = 0, high: float = 255) -> Colour:
    return tuple(rng.uniform(low, high) for _ in range(3))


def plain(colour: Colour, width: int, height: int) -> Pixels:
    return np.repeat(np.full((1, width, 3), colour, np.float32), height, axis=0)


def noise(rng: Random, shape: Sequence[int]) -> Pixels:
    return np.random.default_rng(rng.getrandbits(32)).standard_normal(shape, np.float32)


def clouds(rng: Random, width: int, height: int, across: int, down: int = 0) -> Pixels:
    """Smooth noise, with so many cells across and down."""
    cells = noise(rng, (down or across, across))
    return np.asarray(cv2.resize(cells, (width, height), interpolation=cv2.INTER_CUBIC))


def trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width].copy() if width else mask


def sized(image: Pixels, width: float, height: float) -> Pixels:
    size = (max(1, round(width)), max(1, round(height)))
    how = cv2.INTER_AREA if size[0] < image.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, size, interpolation=how))


def bent(rng: Random, mask: Pixels, amount: float) -> Pixels:
    """The same shape from another type founder's hand."""
    mask = np.pad(mask, 12)
    height, width = mask.shape
    down, across = np.mgrid[:height, :width].astype(np.float32)
    across += clouds(rng, width, height, 3) * amount * width
    down += clouds(rng, width, height, 3) * amount * height
    return trimmed(cv2.remap(mask, across, down, cv2.INTER_LINEAR))


def bolder(mask: Pixels, by: int) -> Pixels:
    pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (by + 1, by + 1))
    return trimmed(cv2.dilate(np.pad(mask, by), pen))


def side_by_side(masks: Sequence[Pixels], gap: int) -> Pixels:
    height = max(mask.shape[0] for mask in masks)
    letters = (np.pad(sized(mask, mask.shape[1], height), ((0, 0), (0, gap))) for mask in masks)
    return trimmed(np.hstack(list(letters)))


def stamp(paper: Pixels, mask: Pixels, x: float, y: float, ink: Colour | Pixels) -> None:
    """Centred on (x, y). The ink is a colour, or a picture of the mask's size."""
    left, top = round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)
    area = paper[max(top, 0) : max(top + mask.shape[0], 0), max(left, 0) : max(left + mask.shape[1], 0)]
    part = np.s_[max(-top, 0) : max(-top, 0) + area.shape[0], max(-left, 0) : max(-left, 0) + area.shape[1]]
    if area.size:
        colour = ink[part] if isinstance(ink, np.ndarray) else plain(ink, area.shape[1], area.shape[0])
        cover = mask[part].astype(np.float32)
        area[:] = cv2.blendLinear(colour, area, cover, 255 - cover)


def stick(paper: Pixels, art: Pixels, x: float, y: float, width: float, height: float) -> None:
    """A piece of clip art."""
    small = sized(art, width, height)
    stamp(paper, small[..., 3], x, y, small[..., :3].astype(np.float32))
