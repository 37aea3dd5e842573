"""The photos to read, each with what is really in it."""

import json
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from scoring import Card, Suit, parse_cards
from scoring.cards import JOKER, Cards
from tools.bench_photos.tally import is_run
from tools.drawing import boards, cloth, jokers, layout
from tools.drawing.deck import Deck
from tools.drawing.ink import Pixels

_TWOS = tuple(Card("2", suit) for suit in Suit)
# As deep as the index of a standard deck.
_INDEX_DEPTH = 0.41


class Case(NamedTuple):
    """A card with no suit stands for any of its rank. `melds` is None for a picture of any cards at all."""

    name: str
    picture: bytes
    cards: Cards
    melds: list[Cards] | None


def labelled(folder: Path) -> Iterator[Case]:
    """Those in the folder's labels.jsonl, and those that the app saved there as zip files."""
    if (folder / "labels.jsonl").exists():
        yield from _listed(lambda name: (folder / name).read_bytes())
    for path in sorted(folder.glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            yield from _listed(archive.read)


def _listed(read: Callable[[str], bytes]) -> Iterator[Case]:
    for line in filter(str.strip, read("labels.jsonl").decode().splitlines()):
        label = json.loads(line)
        melds = [parse_cards(meld) for meld in label["melds"]] if "melds" in label else None
        cards = parse_cards(" ".join(label["cards"]).replace("?", ""))
        yield Case(label["image"], read(label["image"]), cards, melds)


def composed(deck: Path, manner: boards.Manner, count: int, seed: int) -> Iterator[Case]:
    """Boards laid out from a folder that has a picture of each card, such as 10H.jpg."""
    pictures: dict[Card | None, Pixels] = {
        parse_cards(path.stem)[0]: np.asarray(Image.open(path).convert("RGB"), np.float32)
        for path in sorted(deck.glob("*.*"))
    }
    height, width = pictures[layout.PACK[0]].shape[:2]
    pictures[None] = cloth.pattern(Random(seed), width, height, width / 10)
    faces = boards.Faces(pictures.__getitem__, height / width, _INDEX_DEPTH)
    for number in range(seed, seed + count):
        name = f"{deck.name}-{manner}-{number}"
        rng = Random(name)
        yield _board(name, rng, layout.melds(rng, rng.randint(4, 8), _TWOS), faces, manner)


def with_strange_jokers(count: int, seed: int) -> Iterator[Case]:
    """Each has a joker in a run, in a style that the models never saw."""
    for number in range(seed, seed + count):
        name = f"joker-{number}"
        rng, melds = Random(name), list[Cards]()
        while not any(JOKER in meld and is_run(meld) for meld in melds):
            melds = layout.melds(rng, rng.randint(3, 6), (JOKER,))
        deck = Deck(rng, 32, (jokers.LEFT_OUT[number % len(jokers.LEFT_OUT)],))
        manner: boards.Manner = rng.choice(("tidy", "crosswise", "careless"))
        yield _board(name, rng, melds, boards.Faces(deck.face, deck.aspect, deck.index_depth), manner)


def _board(name: str, rng: Random, melds: list[Cards], faces: boards.Faces, manner: boards.Manner) -> Case:
    cards = boards.arranged(rng, melds, faces, manner)
    around = boards.stock_and_discards(rng, cards, faces.aspect) if rng.random() < 0.4 else []
    picture = boards.photo(rng, cards, faces, is_careless=manner == "careless", around=around)
    return Case(name, picture, tuple(card for meld in melds for card in meld), melds)
