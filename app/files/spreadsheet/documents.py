"""From a spreadsheet's game to a game of the app, within the limits of the game file."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, Literal

import msgspec

from app.documents.fields import DocumentError, Node
from app.documents.game import read_content, write_content
from app.documents.round import read_round
from app.files.spreadsheet.results import Assumption, FoundGame, FoundRound, Unreadable
from app.model import limits
from app.model.game import GameDocument
from scoring import PRESETS, Adjustment, Game, Round, Rules, Tally, score_game
from scoring.game import can_change_partners
from scoring.presets import DEFAULT_PRESET
from scoring.rules import MAX_TARGET

_MOST_FIXED_SIDES = 3


def document_of(found: FoundGame) -> tuple[GameDocument, tuple[Assumption, ...]]:
    """The game, and all that was assumed for it. Raises Unreadable.

    Nothing in it depends on the device, so that two phones make the very same game of one row.
    """
    try:
        game = _with_lines(_without_lines(found), found)
        document = GameDocument(
            game=game,
            played=found.day.isoformat() if found.day else "",
            notes=found.note[: limits.NOTES].strip(),
            unknown_dealers=bool(game.rounds) and not found.id,
        )
        if found.details:
            document = read_content(Node(write_content(document) | _decoded(found.details)))
    except (DocumentError, msgspec.DecodeError, RecursionError):
        raise Unreadable("broken_game") from None
    document = replace(document, game=_with_its_ending(document.game, found))
    return document, (*found.assumed, *_assumed(found, document.game))


def _decoded(details: str) -> dict[str, Any]:
    return msgspec.json.decode(details, type=dict[str, Any])


@cache
def _rules(players: int, changing: bool) -> Rules:
    return PRESETS[DEFAULT_PRESET].for_players(players, partners_change=changing)


def _without_lines(found: FoundGame) -> Game:
    is_large = len(found.sides) > _MOST_FIXED_SIDES
    changing = (found.has_changing_partners or is_large) and can_change_partners(found.sides)
    if is_large and not changing:
        raise Unreadable("too_many_sides")
    partners: Literal["changing", "fixed"] = "changing" if changing else "fixed"
    rules = _rules(sum(len(side.players) for side in found.sides), changing)
    won_by = None if found.totals else found.winner
    return Game(
        rules=rules, target=found.target, ended=True, sides=found.sides, partners=partners, won_by=won_by
    )


def _with_lines(game: Game, found: FoundGame) -> Game:
    rounds: list[Round] = []
    adjustments: list[Adjustment] = []
    is_begun = found.is_finished or any(found.totals)
    bare = [Adjustment(side, total) for side, total in enumerate(found.totals) if is_begun]
    for line in found.lines or bare:
        if isinstance(line, Adjustment):
            if abs(line.points) > limits.SUM:
                raise Unreadable("score_too_large")
            adjustments.append(
                Adjustment(line.side, line.points, len(rounds), line.note[: limits.REASON].strip())
            )
        elif line.scores is not None:
            rounds.append(_round(game, line, line.scores))
        elif line.details:
            rounds.append(read_round(Node(_decoded(line.details)), game))
    if len(adjustments) > limits.BETWEEN_ROUNDS:
        raise Unreadable("too_many_rounds")
    return replace(game, rounds=tuple(rounds), adjustments=tuple(adjustments))


def _round(game: Game, line: FoundRound, scores: tuple[int, ...]) -> Round:
    alone = line.alone[0] if game.partners_change and len(line.alone) == 1 else None
    if alone is not None and not _are_halves(game, alone, scores):
        alone = None
    teams = game.teams(alone)
    closers = [at for at, team in enumerate(teams) if set(team) == set(line.closers)]
    return Round(
        tallies=tuple(Tally(total=sum(scores[side] for side in team)) for team in teams),
        trump=line.trump,
        closed_by=closers[0] if closers else None,
        alone=alone,
    )


def _are_halves(game: Game, alone: int, scores: tuple[int, ...]) -> bool:
    """Whether each pair's sum splits into these very shares again. If not, each player keeps a tally."""
    pairs = [(scores[one], scores[other]) for one, other in game.teams(alone)[1:]]
    return all(
        one == other == game.rules.half_of(one + other) and abs(one + other) <= limits.SUM
        for one, other in pairs
    )


def _with_its_ending(game: Game, found: FoundGame) -> Game:
    """`ended` is kept only where the game's terms do not end it by themselves."""
    has_terms = game.target is not None or game.deals is not None
    if found.is_finished and not (has_terms and game.rounds):
        return game
    running = replace(game, ended=False, target=game.target if has_terms else MAX_TARGET)
    if score_game(running).finished == found.is_finished:
        return running
    if not found.is_finished:
        raise Unreadable("unfinished")
    return game


def _assumed(found: FoundGame, game: Game) -> Iterator[Assumption]:
    reasons = (line.note for line in found.lines if isinstance(line, Adjustment))
    if found.day is None:
        yield "dated_today"
    elif found.day > date.today():
        yield "future_date"
    if game.target != found.target:
        yield "highest_target"
    if sum(isinstance(line, FoundRound) for line in found.lines) > len(game.rounds):
        yield "round_dropped"
    if len(found.note) > limits.NOTES or any(len(reason) > limits.REASON for reason in reasons):
        yield "note_cut"
