"""Made-up games, dealt from a real pack, for tests, screenshots and measurements."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

import msgspec

from app.documents.migrations import FORMAT
from app.model.changes.past import Past
from app.model.dates import timestamp
from app.model.game import GameDocument
from app.versions.game import write_game
from scoring import PRESETS, Biribaki, Card, Game, Round, Side, Suit, Tally, score_round
from scoring.cards import HIGH_ACE, JOKER, RANKS, Cards, stretch
from scoring.rules import HAND_SIZE, SHORTEST_BIRIBA

PLAYERS = (
    *("Γιώργος", "Μαρία", "Νίκος", "Ελένη", "Κώστας", "Κατερίνα"),
    *("Δημήτρης", "Σοφία", "Παναγιώτης", "Βασιλική", "Θανάσης", "Ειρήνη"),
)
_TABLE = Game(rules=PRESETS["classic"], target=3005, sides=(Side(), Side()))
_FIRST_DAY = datetime(2024, 1, 5, 18, tzinfo=UTC)
# Games draw on a stock of rounds, so that making 10,000 of them takes seconds.
_ROUNDS = 2_000


def sample_game(seed: int, rounds: int | None = None) -> GameDocument:
    """A 2 v 2 game with no problems in it: played to the win, or for just so many rounds."""
    random = Random(seed)
    names = random.sample(PLAYERS, 4)
    target = random.choice((2505, 3005, 3005, 5005)) if rounds is None else 5005
    played: list[Round] = []
    us = them = 0
    while (max(us, them) < target or us == them) if rounds is None else len(played) < rounds:
        round, scores = _round(random.randrange(_ROUNDS))
        played.append(round)
        us, them = us + scores[0], them + scores[1]
    sides = (Side("", tuple(names[:2])), Side("", tuple(names[2:])))
    # The first hundreds are a day apart; all stay within two years.
    started = _FIRST_DAY + timedelta(days=seed % 700, seconds=seed // 700 % 10_000)
    return GameDocument(
        game=replace(_TABLE, target=target, sides=sides, rounds=tuple(played), first_dealer=seed % 4),
        id=f"{random.getrandbits(128):032x}",
        created=timestamp(started),
        updated=timestamp(started + timedelta(minutes=12 * len(played))),
        past=Past(len(played) + 1),
    )


def sample_backup(games: int) -> bytes:
    documents = [write_game(sample_game(seed)) for seed in range(games)]
    return msgspec.json.encode({"format": FORMAT, "games": documents})


@cache
def _round(seed: int) -> tuple[Round, tuple[int, ...]]:
    random = Random(seed)
    while True:
        pack = Counter({Card(rank, suit): 2 for rank in RANKS for suit in Suit} | {JOKER: 2})
        closer = random.choice((0, 1) * 6 + (None,))
        tallies = tuple(_tally(random, pack, closes=side == closer) for side in range(2))
        round = Round(tallies=tallies, trump=random.choice(list(Suit)), closed_by=closer)
        score = score_round(round, _TABLE)
        if score.scores and not score.problems:
            return round, score.scores


def _tally(random: Random, pack: Counter[Card], *, closes: bool) -> Tally:
    took_biribaki = closes or random.random() < 0.7
    held = random.randint(0, 4) if closes else random.randint(3, 10)
    wanted = HAND_SIZE * (2 + took_biribaki) - held
    melds: list[Cards] = []
    for _ in range(60):
        if sum(map(len, melds)) >= wanted:
            break
        long = (took_biribaki and not melds) or random.random() < 0.15
        length = random.choice((7,) * 20 + (8,) * 10 + (9, 9, 10, 13)) if long else random.randint(3, 5)
        cards = _meld(random, length, clean=closes and not melds)
        if Counter(cards) <= pack:
            pack.subtract(cards)
            # Nobody enters the suits of a set.
            melds.append(tuple(Card(c.rank) for c in cards) if cards[0].rank == cards[-1].rank else cards)
    hand = random.sample(list(pack.elements()), held)
    pack.subtract(hand)
    return Tally(
        melds=tuple(melds),
        hand=tuple(Card(card.rank) for card in hand),
        biribaki=Biribaki.PLAYED if took_biribaki else Biribaki.NOT_TAKEN,
    )


def _meld(random: Random, length: int, *, clean: bool) -> Cards:
    if length < SHORTEST_BIRIBA and random.random() < 0.2:
        rank = random.choice([rank for rank in RANKS if rank != "2"])
        return tuple(Card(rank, suit) for suit in random.sample(list(Suit) * 2, length))
    low = random.randint(1, HIGH_ACE - length + 1)
    cards = list(stretch(random.choice(list(Suit)), low, low + length - 1))
    if not clean and random.random() < (0.6 if length >= SHORTEST_BIRIBA else 0.15):
        cards[random.randrange(1, length - 1)] = random.choice((JOKER, *(Card("2", suit) for suit in Suit)))
    return tuple(cards)
