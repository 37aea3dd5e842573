"""Trains the namer, which reads one index from an upright crop."""

from cmath import phase, rect
from collections.abc import Sequence
from math import exp, log, pi
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from app.reader.marks import FACES
from scoring.cards import JOKER_RANK
from tools.drawing.ink import Pixels
from tools.train.examples import MASK_STRIDE, SIDE, Example, Label
from tools.train.export import peaks
from tools.train.finder import LEAST_VISIBLE, as_batch, recoloured
from tools.train.nets import CROP_HEIGHT, CROP_WIDTH, NAMER_OUTPUTS, RANK_SIZE, RANK_Y, Finder, Namer, fit

_BATCH = 64
_NO_INDEX, _JOKER = len(FACES), FACES.index(JOKER_RANK)


class _Spot(NamedTuple):
    """`turn` has the rank's angle and its height."""

    example: Example
    at: complex
    turn: complex


def train_namer(examples: Sequence[Example], scout: Finder, steps: int, seed: int) -> Namer:
    """The scout is a barely trained finder, whose false alarms teach what is not an index."""
    torch.manual_seed(seed)
    rng, net = Random(seed), Namer()
    labels = [(example, Label(*row)) for example in examples for row in example.labels.tolist()]
    indices = [(example, label) for example, label in labels if label.visible >= LEAST_VISIBLE]
    alarms = [spot for example in examples[: steps // 3] for spot in _false_alarms(scout, example)]

    def sample() -> tuple[Pixels, list[float]]:
        example, label = rng.choice(indices)
        if rng.random() < 0.68:
            return _index(rng, example, label)
        return _no_index(rng, rng.choice(alarms) if rng.random() < 0.5 else _near(rng, example, label))

    def loss() -> Tensor:
        crops, targets = zip(*(sample() for _ in range(_BATCH)), strict=True)
        return _loss(net(as_batch(crops)), torch.tensor(targets))

    fit(net, steps, loss)
    return net


def _is_clear(spot: _Spot) -> bool:
    """No index lies here at this angle, and no joker's mark at any."""
    x, y, angle, size, _, face = spot.example.labels.T[:6]
    distance = np.abs(x + 1j * y - spot.at) / size
    is_aligned = np.cos(angle - phase(spot.turn)) > 0.6
    return not np.any((distance < 0.6) & (is_aligned | (face == _JOKER)))


def _false_alarms(scout: Finder, example: Example) -> list[_Spot]:
    with torch.no_grad():
        found = peaks(scout(as_batch([example.pixels])), 60).tolist()
    spots = (
        _Spot(example, complex(x, y) * SIDE, rect(size, phase(complex(cos, sin))))
        for heat, x, y, cos, sin, size, _ in found
        if heat > 0.08
    )
    return [spot for spot in spots if _is_clear(spot)]


def _near(rng: Random, example: Example, label: Label) -> _Spot:
    """The index at a wrong angle, or a place where the decoder may look for another."""
    turn = rect(label.size, label.angle)
    while True:
        away = complex(rng.gauss(0, 2), rng.gauss(0, 3)) * rng.choice((0, 1, 1, 1))
        spot = _Spot(
            example, complex(label.x, label.y) + away * turn, turn * rng.choice((1, 1, 1, -1, -1, 1j, -1j))
        )
        if _is_clear(spot):
            return spot


def _crop(rng: Random, spot: _Spot) -> Pixels:
    step = spot.turn / RANK_SIZE
    # A phone held askew squeezes and shears.
    across = step * complex(exp(rng.gauss(0, 0.08)), rng.gauss(0, 0.04))
    down = step * 1j
    origin = spot.at - across * (CROP_WIDTH - 1) / 2 - down * (RANK_Y - 0.5) - (0.5 + 0.5j)
    warp = np.array([(across.real, down.real, origin.real), (across.imag, down.imag, origin.imag)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (CROP_WIDTH, CROP_HEIGHT)
    return recoloured(
        rng, cv2.warpAffine(spot.example.pixels, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    )


def _index(rng: Random, example: Example, label: Label) -> tuple[Pixels, list[float]]:
    error = rng.choice((0.5, 0.5, 1, 1, 1.8))
    shift = complex(rng.gauss(0, 0.09 * error), rng.gauss(0, 0.09 * error))
    twist = rect(exp(rng.gauss(0, 0.09 * error)), rng.gauss(0, 0.15 * error))
    turn = rect(label.size, label.angle) / twist
    crop = _crop(rng, _Spot(example, complex(label.x, label.y) - shift * turn, turn))
    pose = [shift.real, shift.imag, (phase(twist) + pi) % (2 * pi) - pi, log(abs(twist))]
    return crop, [label.face, label.suit, label.is_right, 1, *pose]


def _no_index(rng: Random, spot: _Spot) -> tuple[Pixels, list[float]]:
    x, y = (int(min(max(at, 0), SIDE - 1)) // MASK_STRIDE for at in (spot.at.real, spot.at.imag))
    return _crop(rng, spot), [_NO_INDEX, -1, 0, float(spot.example.face_up[y, x]), 0, 0, 0, 0]


def _loss(output: Tensor, target: Tensor) -> Tensor:
    faces, suits, is_right, on_card, pose = output.split(NAMER_OUTPUTS, 1)
    face, suit = target[:, 0].long(), target[:, 1].long()
    is_index = face != _NO_INDEX
    yes_or_no = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(faces, face, label_smoothing=0.01)
        + functional.cross_entropy(suits, suit, ignore_index=-1, label_smoothing=0.01) * 0.7
        + yes_or_no(is_right[is_index, 0], target[is_index, 2]) * 0.4
        + yes_or_no(on_card[:, 0], target[:, 3]) * 0.6
        + functional.smooth_l1_loss(pose[is_index], target[is_index, 4:], beta=0.03) * 5
    )
