"""Whose names a side goes by, once substitutes have come in."""

from scoring.game import Game, Side
from scoring.score_sheet import score_game


def is_unnamed_pair(side: Side) -> bool:
    return len(side.players) > 1 and not (side.name or any(side.players))


def ended_before_substitute(game: Game) -> bool:
    """The game is over, and someone who came in has played no round. They play if it is opened again."""
    is_waiting = any(one.after == len(game.rounds) for one in game.substitutions)
    return is_waiting and score_game(game).finished


def last_sides(game: Game) -> tuple[Side, ...]:
    """Those who play now; in a finished game, those who played its last round."""
    return game.sides_in(len(game.rounds) - 1) if ended_before_substitute(game) else game.sides


def named_sides(game: Game, round_index: int | None = None) -> tuple[Side, ...]:
    """As they are called in that round, or else now. An unnamed pair stays so until both have a name."""
    if not game.substitutions:
        return game.sides
    sides = last_sides(game) if round_index is None else game.sides_in(round_index)
    return tuple(
        first if is_unnamed_pair(first) and not all(side.players) else side
        for first, side in zip(game.sides_in(-1), sides, strict=True)
    )
