"""Changes to a game that keep what lies between its rounds in its place."""

from dataclasses import replace
from typing import Any

from scoring.game import BETWEEN_ROUNDS, Adjustment, DealerChange, Game, Substitution
from scoring.round import Round

# For each field of BETWEEN_ROUNDS, how many of its items lie directly before some round.
Before = tuple[int, ...]


def directly_before(game: Game, index: int) -> Before:
    return tuple(sum(one.after == index for one in getattr(game, name)) for name in BETWEEN_ROUNDS)


def without_round(game: Game, index: int) -> Game:
    moved: dict[str, Any] = {
        name: tuple(
            replace(one, after=one.after - 1) if one.after > index else one for one in getattr(game, name)
        )
        for name in BETWEEN_ROUNDS
    }
    return replace(game, rounds=game.rounds[:index] + game.rounds[index + 1 :], **moved)


def with_round_at(game: Game, index: int, round: Round, before: Before = ()) -> Game:
    """By default the adjustments there stay before it, and a dealer or a substitute stays with its round."""
    staying = before or (directly_before(game, index)[0], 0, 0)
    moved: dict[str, Any] = {}
    for name, count in zip(BETWEEN_ROUNDS, staying, strict=True):
        items = getattr(game, name)
        first_there = sum(one.after < index for one in items)
        stays = min(first_there + count, sum(one.after <= index for one in items))
        moved[name] = (*items[:stays], *(replace(one, after=one.after + 1) for one in items[stays:]))
    return replace(game, rounds=(*game.rounds[:index], round, *game.rounds[index:]), **moved)


def with_dealer(game: Game, seat: int) -> Game:
    """For the next round. The earlier ones keep theirs."""
    now = len(game.rounds)
    game = replace(game, dealers=tuple(one for one in game.dealers if one.after < now))
    if now == 0:
        return replace(game, first_dealer=seat)
    is_due = game.dealer(now) == game.seats[seat]
    return game if is_due else replace(game, dealers=(*game.dealers, DealerChange(seat, now)))


def starting_scores(game: Game) -> tuple[int, ...]:
    starting = [one for one in game.adjustments if one.is_starting_score]
    return tuple(sum(one.points for one in starting if one.side == side) for side in range(len(game.sides)))


def with_starting_scores(game: Game, scores: tuple[int, ...]) -> Game:
    starting = [Adjustment(side, points) for side, points in enumerate(scores)] if any(scores) else []
    return replace(
        game, adjustments=(*starting, *(one for one in game.adjustments if not one.is_starting_score))
    )


def _seated(game: Game, side: int, player: int, name: str) -> Game:
    sides = (*game.sides[:side], game.sides[side].with_player(player, name), *game.sides[side + 1 :])
    return replace(game, sides=sides)


def with_substitute(game: Game, side: int, player: int, name: str) -> Game:
    """From the next round on. Whoever has played no round in that place leaves no trace."""
    now = len(game.rounds)
    played_last = game.sides_in(now - 1)[side].players[player] if now else name
    others = tuple(
        one for one in game.substitutions if (one.side, one.player, one.after) != (side, player, now)
    )
    new = () if played_last == name else (Substitution(side, player, played_last, now),)
    return replace(_seated(game, side, player, name), substitutions=(*others, *new))


def substitute_of(game: Game, index: int) -> str:
    """Who came in at that substitution."""
    one = game.substitutions[index]
    later = (other.left for other in game.substitutions[index + 1 :] if _same_place(one, other))
    return next(later, game.sides[one.side].players[one.player])


def without_substitution(game: Game, index: int) -> Game:
    """The player who left has the substitute's rounds."""
    one, later = game.substitutions[index], list(game.substitutions[index + 1 :])
    following = next((at for at, other in enumerate(later) if _same_place(one, other)), None)
    if following is None:
        game = _seated(game, one.side, one.player, one.left)
    else:
        later[following] = replace(later[following], left=one.left)
    return replace(game, substitutions=(*game.substitutions[:index], *later))


def _same_place(one: Substitution, other: Substitution) -> bool:
    return (one.side, one.player) == (other.side, other.player)
