"""The few facts of a game that the history and the statistics need."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scoring.game import Game, GameScore, score_game
from scoring.people import Seating, person_key, seated_id
from scoring.presets import Vocabulary, variant_of
from scoring.round import Round
from scoring.rules import ALL_BIRIBAS, WHOLE_KINDS


class SideDigest(NamedTuple):
    name: str
    players: tuple[str, ...]
    total: int
    best_round: int | None
    # The most that the side was behind the leader after a round.
    deficit: int
    closings: int
    # The rounds not entered as a bare total, and their biribas in the order of ALL_BIRIBAS.
    itemised_rounds: int
    biribas: tuple[int, ...]
    # The players' ids; empty where each is the one that the typed name gives.
    people: tuple[str, ...] = ()
    rounds_alone: int = 0

    @property
    def seats(self) -> Iterator[tuple[str, str]]:
        """Each player's id, and the name as it was typed."""
        return zip(self.people or map(person_key, self.players), self.players, strict=True)


class Digest(NamedTuple):
    id: str
    started: str
    target: int
    winner: int | None
    # Rounds with an error count nowhere.
    rounds: int
    rounds_with_known_closer: int
    sides: tuple[SideDigest, ...]
    # Where partners change, a pair's biriba is in the figures of both, but here only once.
    whole_biribas: int = 0
    vocabulary: Vocabulary = "biriba"


def has_known_closer(round: Round) -> bool:
    """Where every side is a bare total and no closer is named, the question was never asked."""
    return round.closed_by is not None or any(tally.total is None for tally in round.tallies)


def digest(game: Game, id: str, started: str, seating: Seating | None = None) -> Digest:
    score = score_game(game)
    counted = [index for index, round in enumerate(score.rounds) if round.scores is not None]
    known = sum(has_known_closer(game.rounds[index]) for index in counted)
    sides = tuple(_side(game, score, counted, side) for side in range(len(game.sides)))
    if seating:
        sides = tuple(
            side._replace(people=tuple(seated_id(name, seating) for name in side.players)) for side in sides
        )
    made = (biriba for index in counted for tally in score.rounds[index].sides for biriba in tally.biribas)
    wholes = sum(biriba.kind in WHOLE_KINDS for biriba in made)
    vocabulary = variant_of(game.rules).vocabulary
    return Digest(id, started, game.target, score.winner, len(counted), known, sides, wholes, vocabulary)


def _side(game: Game, score: GameScore, counted: list[int], side: int) -> SideDigest:
    played = [(game.rounds[at], score.rounds[at], score.rounds[at].tally_of(side)) for at in counted]
    biribas = Counter(biriba for _, scored, tally in played for biriba in scored.sides[tally].biribas)
    return SideDigest(
        name=game.sides[side].name,
        players=game.sides[side].players,
        total=score.totals[side],
        best_round=max((scored.shares[tally] for _, scored, tally in played), default=None),
        deficit=max((max(totals) - totals[side] for totals in score.running), default=0),
        closings=sum(round.closed_by == tally for round, _, tally in played),
        itemised_rounds=sum(round.tallies[tally].total is None for round, _, tally in played),
        biribas=tuple(biribas[biriba] for biriba in ALL_BIRIBAS),
        rounds_alone=sum(round.alone == side for round, _, _ in played),
    )
