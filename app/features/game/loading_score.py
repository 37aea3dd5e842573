"""The score that the offline site shows while it starts."""

from app.features.game.open_game import OpenGame
from app.session.session import Session
from app.session.shell import LoadingScore
from app.words.game_words import side_names, terms


def loading_score(session: Session, game: OpenGame) -> LoadingScore | None:
    """What the next start will open with; None when the game on screen does not decide that."""
    t = session.t
    if game.id not in ("", session.settings.open_game):
        return None
    if not game.is_open or game.score.finished:
        return LoadingScore(t.language)
    sides = tuple(zip(side_names(t, game.game), game.score.totals, strict=True))
    return LoadingScore(t.language, terms(t, game.game), sides)
