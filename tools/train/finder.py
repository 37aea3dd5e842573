"""Trains the finder, which marks where the corner indices are."""

from cmath import rect
from collections.abc import Sequence
from math import log, pi
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tools.drawing.ink import Pixels, any_colour
from tools.train.examples import SIDE, Example, Label
from tools.train.nets import FINDER_STRIDE, RANK_SIZE, Finder, fit

_PATCH, _BATCH = 192, 10
_CELLS = _PATCH // FINDER_STRIDE
_CELL_CENTRES = (np.arange(_CELLS, dtype=np.float32) + 0.5) * FINDER_STRIDE
# An index of which less shows is neither wanted nor wrong.
LEAST_VISIBLE = 0.4


def recoloured(rng: Random, pixels: Pixels) -> Pixels:
    """So that a picture is never seen twice in the same light."""
    saturation, haze = rng.uniform(0.55, 1.25), rng.choice((0, 0, rng.uniform(0, 0.3)))
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * np.array(any_colour(rng, 0.88, 1.08))[:, None]
    # A lamp or an old card turns the paper yellow, and black ink brown, which must not pass for red.
    warmth = rng.choice((0, 0, 0, rng.uniform(0, 0.4)))
    mix *= np.array([[1], [1 - warmth * rng.uniform(0.2, 0.6)], [1 - warmth]])
    mix *= rng.uniform(0.7, 1.1) * (1 - haze)
    veil = haze * 200 * np.array([[1], [1 - warmth / 2], [1 - warmth]])
    return np.asarray(cv2.transform(pixels, np.hstack([mix, veil])))


def train_finder(examples: Sequence[Example], steps: int, seed: int) -> Finder:
    torch.manual_seed(seed)
    rng, net = Random(seed), Finder()

    def loss() -> Tensor:
        patches, targets = zip(*(_patch(rng, rng.choice(examples)) for _ in range(_BATCH)), strict=True)
        return _loss(net(as_batch(patches)), torch.from_numpy(np.stack(targets)))

    fit(net, steps, loss)
    return net


def as_batch(pictures: Sequence[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()


def _patch(rng: Random, example: Example) -> tuple[Pixels, Pixels]:
    labels = [Label(*row) for row in example.labels.tolist()]
    middle = rng.choice(labels)[:2] if labels and rng.random() < 0.7 else any_colour(rng, 0, SIDE)[:2]
    left, top = (int(min(max(at - rng.uniform(0.2, 0.8) * _PATCH, 0), SIDE - _PATCH)) for at in middle)
    quarters, half = rng.randrange(4), complex(_PATCH, _PATCH) / 2
    pixels = np.ascontiguousarray(
        np.rot90(example.pixels[top : top + _PATCH, left : left + _PATCH], -quarters)
    )
    # Heat, whether a cell counts, the weight of its pose, and the six values of that pose.
    target = np.zeros((9, _CELLS, _CELLS), np.float32)
    target[1] = 1
    for label in labels:
        at = (complex(label.x - left, label.y - top) - half) * 1j**quarters + half
        if -8 < at.real < _PATCH + 8 and -8 < at.imag < _PATCH + 8:
            _mark(target, at, label._replace(angle=label.angle + quarters * pi / 2))
    return recoloured(rng, pixels), target


def _mark(target: Pixels, at: complex, label: Label) -> None:
    across, down = at.real - _CELL_CENTRES[None], at.imag - _CELL_CENTRES[:, None]
    heat = np.exp(-(across**2 + down**2) / (2 * (1.5 + label.size * 0.15) ** 2))
    is_inside = 2 < at.real < _PATCH - 2 and 2 < at.imag < _PATCH - 2
    if label.visible < LEAST_VISIBLE or not is_inside:
        target[1][heat > 0.1] = 0
        return
    heat /= heat.max()
    near = heat > np.maximum(target[0], 0.3)
    np.maximum(target[0], heat, out=target[0])
    turn = rect(1, label.angle)
    size, span = log(label.size / RANK_SIZE), log(label.span / label.size / 5)
    pose = (heat, across / FINDER_STRIDE, down / FINDER_STRIDE, turn.real, turn.imag, size, span)
    for plane, value in zip(target[2:], pose, strict=True):
        np.copyto(plane, np.asarray(value), where=near)


def _loss(output: Tensor, target: Tensor) -> Tensor:
    """A focal loss on the heat, as in CenterNet, and the pose wherever it is hot."""
    logit, (heat, counts, weight) = output[:, 0], target[:, :3].unbind(1)
    chance, is_peak = logit.sigmoid(), heat == 1
    missed = -functional.logsigmoid(logit) * (1 - chance) ** 2
    false = -functional.logsigmoid(-logit) * chance**2 * (1 - heat) ** 4 * counts
    heat_loss = torch.where(is_peak, missed, false).sum() / is_peak.sum().clamp(min=10)
    errors = functional.smooth_l1_loss(output[:, 1:], target[:, 3:], reduction="none", beta=0.1)
    errors = errors * torch.tensor((0.4, 0.4, 1.5, 1.5, 2, 2))[:, None, None]
    return heat_loss + (errors.sum(1) * weight).sum() / weight.sum().clamp(min=10)
