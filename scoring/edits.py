"""Changes to a game that keep what lies between its rounds in its place."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from scoring.game import BETWEEN_ROUNDS, Adjustment, DealerChange, Game, Side, Substitution
from scoring.line_ups import is_unnamed_pair
from scoring.people import person_key
from scoring.round import Round
from scoring.score_sheet import score_game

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
    game = replace(game, rounds=game.rounds[:index] + game.rounds[index + 1 :], **moved)
    # With nothing on its sheet, a finished game would count as a draw.
    return game if game.rounds or game.adjustments else reopened(game) or game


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


def with_first_dealer(game: Game, seat: int) -> Game:
    """For the first round on the sheet. A deleted round before it keeps its own, in case it comes back."""
    at_start = sum(one.after == 0 for one in game.dealers)
    if not at_start:
        return replace(game, first_dealer=seat)
    dealers = (*game.dealers[: at_start - 1], DealerChange(seat, 0), *game.dealers[at_start:])
    return replace(game, dealers=dealers)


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


def with_substitute(game: Game, side: int, player: int, name: str, *, has_played: bool = False) -> Game:
    """From the next round on. Whoever has played no round in that place leaves no trace.

    `has_played` is for a round that is off the sheet, and may come back.
    """
    now = len(game.rounds)
    if has_played:
        left = Substitution(side, player, game.sides[side].players[player], now)
        return replace(_seated(game, side, player, name), substitutions=(*game.substitutions, left))
    last = game.sides_in(now - 1)[side]
    # Before the first round only an unnamed pair needs the line, to stay "Us".
    played_last = last.players[player] if now or is_unnamed_pair(last) else name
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


def ended(game: Game) -> Game:
    return replace(game, ended=True)


def reopened(game: Game) -> Game | None:
    """None for a game that was not ended, or that would be over all the same."""
    if not game.ended or (game.target is None and game.deals is None):
        return None
    game = replace(game, ended=False)
    return None if score_game(game).finished else game


def with_everyone(game: Game, everyone: Sequence[Side]) -> Game:
    """With other names for `Game.everyone`."""
    sides, leavers = everyone[: len(game.sides)], everyone[len(game.sides) :]
    renamed = (
        replace(one, left=leaver.players[0]) for one, leaver in zip(game.substitutions, leavers, strict=True)
    )
    return replace(game, sides=tuple(sides), substitutions=tuple(renamed))


def in_two_places(game: Game) -> str:
    """A player whom substitutions would put on two sides, or twice into one round. Empty if there is none."""
    side_of: dict[str, int] = {}
    for round_index in (-1, *(one.after for one in game.substitutions)):
        for index, side in enumerate(game.sides_in(round_index)):
            keys = [person_key(name) for name in side.players]
            for name, key in zip(side.players, keys, strict=True):
                if key and (side_of.setdefault(key, index) != index or keys.count(key) > 1):
                    return name
    return ""


def blank_sheet(game: Game, usual_target: int) -> Game:
    """The same table and terms, with nothing played. A game that had no terms gets the usual target."""
    target = usual_target if game.target is None and game.deals is None else game.target
    return Game(rules=game.rules, target=target, deals=game.deals, sides=game.sides, partners=game.partners)
