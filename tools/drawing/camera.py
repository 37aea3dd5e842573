"""What a room's light and a phone's camera do to a table."""

from random import Random

import cv2
import numpy as np

from tools.drawing.ink import Pixels, any_colour, clouds, noise


def glare(rng: Random, width: int, height: int, card_width: float) -> Pixels:
    """How far each pixel is washed out, from 0 to 1."""
    x, y = rng.uniform(0, width), rng.uniform(0, height)
    across = ((np.arange(width, dtype=np.float32) - x) / (card_width * rng.uniform(0.3, 2))) ** 2
    down = ((np.arange(height, dtype=np.float32) - y) / (card_width * rng.uniform(0.3, 2))) ** 2
    return np.asarray(np.outer(np.exp(-down), np.exp(-across)) * rng.uniform(0.3, 0.85), np.float32)


def _shadow(rng: Random, width: int, height: int) -> Pixels:
    shade = np.ones((64, 64), np.float32)
    points = np.array([(rng.randint(-20, 84), rng.randint(-20, 84)) for _ in range(5)])
    cv2.fillPoly(shade, [points], rng.uniform(0.25, 0.8))
    return np.asarray(cv2.resize(cv2.GaussianBlur(shade, (0, 0), rng.uniform(0.6, 4)), (width, height)))


def photograph(rng: Random, table: Pixels, card_width: float, rank_pixels: float, harshness: float) -> Pixels:
    """A `harshness` of 0 is a good phone in good light, and of 1 the worst that is worth reading."""
    height, width = table.shape[:2]
    light = 1 + clouds(rng, width, height, 3) * rng.uniform(0.02, 0.05 + 0.1 * harshness)
    if rng.random() < 0.5 * harshness:
        light *= _shadow(rng, width, height)
    if rng.random() < 0.5 * harshness:
        table = table + (255 - table) * glare(rng, width, height, card_width)[..., None]
    cast = np.array(any_colour(rng, 1 - 0.08 - 0.2 * harshness, 1), np.float32)
    image = table * light[..., None] * (cast * rng.uniform(0.95 - 0.45 * harshness, 1.2))
    blur = rng.uniform(0.3, 0.55 + harshness * rank_pixels * 0.06)
    image = cv2.GaussianBlur(image, (0, 0), blur, sigmaY=blur * rng.uniform(0.7, 1.3))
    if rng.random() < 0.35:
        image = cv2.addWeighted(image, 1.8, cv2.GaussianBlur(image, (0, 0), blur + 1), -0.8, 0)
    image += noise(rng, (height, width, 1)) * rng.uniform(0.5, 2 + 5 * harshness)
    pixels = np.clip(image, 0, 255).astype(np.uint8)
    curve = (np.linspace(0, 1, 256) ** (1 + rng.uniform(-0.3, 0.4) * harshness) * 255).astype(np.uint8)
    quality = rng.randint(round(88 - 45 * harshness), 95)
    jpeg = cv2.imencode(".jpg", cv2.LUT(pixels, curve)[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, quality))[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)[..., ::-1].copy())
