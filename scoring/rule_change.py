"""What other rules would do to a game that has begun."""

from dataclasses import replace
from typing import NamedTuple

from scoring.game import Game
from scoring.problems import Problem
from scoring.round import Round, SideScore, Tally
from scoring.rules import TRUMP_KINDS, Biribaki, Rules
from scoring.score_sheet import GameScore, score_game


class RuleChange(NamedTuple):
    """Rounds are given by their indices."""

    before: GameScore
    after: GameScore
    # The saved melds that the new rules forbid, each with its round. With any, the rules cannot change.
    illegal: tuple[tuple[int, Problem], ...]
    # Rounds with a bare total, which cannot follow at all.
    totals: tuple[int, ...]
    # Rounds with card points that the players added up by the old values.
    sums: tuple[int, ...]
    # Rounds that may lack an answer which only the new rules ask for.
    unasked: tuple[int, ...]


def rule_change(game: Game, rules: Rules) -> RuleChange:
    old, before, after = game.rules, score_game(game), score_game(replace(game, rules=rules))
    illegal = tuple(
        (index, problem)
        for index, (was, now) in enumerate(zip(before.rounds, after.rounds, strict=True))
        for problem in now.problems
        if problem.severity == "error" and problem not in was.problems
    )
    totals, sums, unasked = [], [], []
    for index, (round, scored) in enumerate(zip(game.rounds, before.rounds, strict=True)):
        if any(tally.total is not None for tally in round.tallies):
            totals.append(index)
        if old.card_values != rules.card_values and any(map(_has_sums, round.tallies)):
            sums.append(index)
        sides = zip(round.tallies, scored.sides, strict=True)
        if any(_may_lack_an_answer(round, tally, score, old, rules) for tally, score in sides):
            unasked.append(index)
    return RuleChange(before, after, illegal, tuple(totals), tuple(sums), tuple(unasked))


def _has_sums(tally: Tally) -> bool:
    return bool(tally.card_points or tally.hand_points)


def _may_lack_an_answer(round: Round, tally: Tally, score: SideScore, old: Rules, new: Rules) -> bool:
    if tally.total is not None:
        return False
    lacks_trump = new.trump and not old.trump and round.trump is None and bool(score.biribas)
    lacks_closer = bool(new.closing) and not old.closing and round.closed_by is None
    # A biriba that was counted, not entered, has only the types that the old rules offered.
    new_types = set(new.biriba_types) - set(old.biriba_types)
    lacks_type = bool(tally.biribas) and any(one.kind not in TRUMP_KINDS for one in new_types)
    return lacks_trump or lacks_closer or lacks_type or _biribaki_is_in_doubt(tally, score, old, new)


def _biribaki_is_in_doubt(tally: Tally, score: SideScore, old: Rules, new: Rules) -> bool:
    if tally.biribaki is Biribaki.UNPLAYED:
        return old.unplayed_cards_count != new.unplayed_cards_count
    if tally.biribaki is Biribaki.PLAYED or tally.has_laid_nothing or not any(new.biribaki.values()):
        return False
    was_asked = any(old.biribaki.values()) and bool(score.biribas or not old.biribaki_needs_biriba)
    return not was_asked and bool(score.biribas or not new.biribaki_needs_biriba)
