"""The order of a score sheet's lines."""

from typing import Literal, NamedTuple

from scoring.game import Game
from scoring.line_ups import ended_before_substitute


class SheetLine(NamedTuple):
    """`at` counts the game's rounds, adjustments or substitutions. Starting scores share one line."""

    kind: Literal["start", "round", "adjustment", "substitution"]
    at: int = 0


def sheet_lines(game: Game) -> list[SheetLine]:
    """Oldest first."""
    placed = [((at, 2), SheetLine("round", at)) for at in range(len(game.rounds))]
    placed += [
        ((one.after, 1), SheetLine("substitution", at))
        for at, one in enumerate(game.substitutions)
        if one.after < len(game.rounds) or not ended_before_substitute(game)
    ]
    placed += [
        ((one.after, 0), SheetLine("adjustment", at))
        for at, one in enumerate(game.adjustments)
        if not one.is_starting_score
    ]
    start = [SheetLine("start")] if any(one.is_starting_score for one in game.adjustments) else []
    return start + [line for _, line in sorted(placed)]
