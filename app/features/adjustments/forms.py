"""Each form as it opens, and whether its subject is still there."""

from app.features.adjustments import routes
from app.features.game.open_game import OpenGame
from app.model.game import GameDocument
from app.session.routes import Route
from app.session.typed import as_typed
from scoring import Adjustment, Game
from scoring.edits import starting_scores


def penalty_form(line: Adjustment) -> routes.Penalty:
    return routes.Penalty(line.side, line.points > 0, str(abs(line.points)), line.note, changes=line)


def starting_scores_form(game: Game) -> routes.StartingScores:
    scores = starting_scores(game)
    return routes.StartingScores(tuple(str(points) if any(scores) else "" for points in scores))


def date_and_note_form(document: GameDocument) -> routes.DateAndNote:
    return routes.DateAndNote(as_typed(document.day), document.notes)


def exists(game: OpenGame, route: Route) -> bool:
    match route:
        case routes.Penalty(changes=line):
            return line is None or line in game.game.adjustments
        case routes.Substituted(substitution):
            return substitution in game.game.substitutions
        case routes.MissedRound():
            return bool(game.game.rounds)
        case routes.Dealer() | routes.Substitute():
            return not game.score.finished
    return True
