"""From a sheet's game to a game of the app, within the limits of the game file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from app.files.spreadsheet.results import (
    Assumption,
    SpreadsheetAdjustment,
    SpreadsheetGame,
    SpreadsheetRound,
    Unreadable,
)
from app.model import limits
from app.model.game import GameDocument
from scoring import PRESETS, Adjustment, Game, Round, Tally, score_game
from scoring.game import can_change_partners
from scoring.presets import DEFAULT_PRESET
from scoring.rules import MAX_TARGET

_MOST_FIXED_SIDES = 3


def document_of(found: SpreadsheetGame) -> tuple[GameDocument, tuple[Assumption, ...]]:
    """The game, and all that was assumed for it. Raises Unreadable.

    Nothing in it depends on the device, so that two phones make the very same game of one row.
    """
    lines = found.lines
    if lines is None:
        lines = tuple(SpreadsheetAdjustment(side, total) for side, total in enumerate(found.totals))
    game = _with_its_ending(_with_lines(_table(found), lines), found)
    document = GameDocument(
        game=game, played=found.day.isoformat() if found.day else "", notes=found.note[: limits.NOTES].strip()
    )
    return document, (*found.assumed, *_assumed(found, game))


def _table(found: SpreadsheetGame) -> Game:
    is_large = len(found.sides) > _MOST_FIXED_SIDES
    changing = (found.has_changing_partners or is_large) and can_change_partners(found.sides)
    if is_large and not changing:
        raise Unreadable("too_many_sides")
    players = sum(len(side.players) for side in found.sides)
    return Game(
        rules=PRESETS[DEFAULT_PRESET].for_players(players, partners_change=changing),
        target=found.target,
        ended=True,
        sides=found.sides,
        partners="changing" if changing else "fixed",
    )


def _with_lines(table: Game, lines: Sequence[SpreadsheetRound | SpreadsheetAdjustment]) -> Game:
    rounds: list[Round] = []
    adjustments: list[Adjustment] = []
    for line in lines:
        if isinstance(line, SpreadsheetAdjustment):
            note = line.note[: limits.REASON].strip()
            adjustments.append(Adjustment(line.side, line.points, len(rounds), note))
        elif line.scores is not None:
            rounds.append(_round(table, line, line.scores))
    if len(adjustments) > limits.BETWEEN_ROUNDS:
        raise Unreadable("too_many_rounds")
    return replace(table, rounds=tuple(rounds), adjustments=tuple(adjustments))


def _round(table: Game, line: SpreadsheetRound, scores: tuple[int, ...]) -> Round:
    alone = line.alone[0] if table.partners_change and len(line.alone) == 1 else None
    if alone is not None and not _are_halves(table, alone, scores):
        alone = None
    teams = table.teams(alone)
    closers = [at for at, team in enumerate(teams) if set(team) == set(line.closers or ())]
    return Round(
        tallies=tuple(Tally(total=sum(scores[side] for side in team)) for team in teams),
        trump=line.trump,
        closed_by=closers[0] if closers else None,
        alone=alone,
    )


def _are_halves(table: Game, alone: int, scores: tuple[int, ...]) -> bool:
    """Whether each pair's sum splits into these very shares again. If not, each player keeps a tally."""
    pairs = [(scores[one], scores[other]) for one, other in table.teams(alone)[1:]]
    return all(
        one == other == table.rules.half_of(one + other) and abs(one + other) <= limits.SUM
        for one, other in pairs
    )


def _with_its_ending(game: Game, found: SpreadsheetGame) -> Game:
    """`ended` is kept only where the target does not end the game by itself."""
    if found.is_finished and (game.target is None or not game.rounds):
        return game
    running = replace(game, ended=False, target=game.target or MAX_TARGET)
    if score_game(running).finished == found.is_finished:
        return running
    if not found.is_finished:
        raise Unreadable("unfinished")
    return game


def _assumed(found: SpreadsheetGame, game: Game) -> Iterator[Assumption]:
    lines = found.lines or ()
    reasons = (line.note for line in lines if isinstance(line, SpreadsheetAdjustment))
    if found.day is None:
        yield "dated_today"
    elif found.day > date.today():
        yield "future_date"
    if game.target != found.target:
        yield "highest_target"
    if any(isinstance(line, SpreadsheetRound) and line.scores is None for line in lines):
        yield "round_dropped"
    if len(found.note) > limits.NOTES or any(len(reason) > limits.REASON for reason in reasons):
        yield "note_cut"
