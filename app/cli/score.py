"""`biriba score`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from app.cli.terminal import complain_of_file, open_path, say
from app.documents.fields import DocumentError
from app.words.itemised import itemised_sheet
from app.words.problem_words import illegal_text, problem_text
from app.words.translator import Translator
from scoring import Game, GameScore, Problem, score_game

ROUND_HAS_ERROR = 1


def score_files(t: Translator, paths: Sequence[Path], *, as_json: bool) -> int:
    """A file that cannot be read prints nothing but its reason, and does not stop the others."""
    status = 0
    for path in paths:
        try:
            file = open_path(t, path)
            if file.tournaments and not len(file):
                raise DocumentError("is_a_tournament")
            # Read twice, because the sheets of a large backup would not fit in memory.
            for _ in file:
                pass
        except DocumentError as error:
            status = complain_of_file(t, path, error)
            continue
        for document in file:
            score = score_game(document.game)
            if any(round.scores is None for round in score.rounds):
                status = max(status, ROUND_HAS_ERROR)
            if as_json:
                say(json.dumps(_as_json(t.under(document.game.rules), document.game, score)))
            else:
                for line in (*itemised_sheet(t, document, score), ""):
                    say(line)
    return status


def _as_json(t: Translator, game: Game, score: GameScore) -> dict[str, Any]:
    rounds = [
        {"scores": round.scores, "problems": [_problem(t, game, problem) for problem in round.problems]}
        for round in score.rounds
    ]
    return {
        "totals": score.totals,
        "winner": score.winner,
        "finished": score.finished,
        "opening": score.opening,
        "rounds": rounds,
    }


def _problem(t: Translator, game: Game, problem: Problem) -> dict[str, Any]:
    found: dict[str, Any] = {"code": problem.code, "severity": problem.severity, "side": problem.side}
    if problem.reason:
        found |= {"reason": illegal_text(t, problem.reason), "reason_code": problem.reason}
    return found | {"message": problem_text(t, problem, game.rules)}
