"""Who sits where, and who deals first, in the next game between the same people."""

from collections.abc import Sequence

from app.model.game import GameDocument
from app.model.record import Record
from scoring import Game, Side
from scoring.digest import SideDigest


def next_dealer(game: Game, *, swap_partners: bool) -> int:
    """The seat, in a rematch, of the player whose turn it is to deal."""
    side, player = game.dealer(len(game.rounds))
    if not swap_partners:
        return game.seats.index((side, player))
    # Names may be empty or alike, so each seat is followed through the swap by a mark.
    marked = [Side("", tuple(str((at, one)) for one in range(2))) for at in range(len(game.sides))]
    moved = swapped(marked)
    return [moved[at].players[one] for at, one in game.seats].index(str((side, player)))


def swapped(sides: Sequence[Side]) -> tuple[Side, ...]:
    """New partners all round; doing it again leads through the other pairings."""
    first, *others = (name for side in sides for name in side.players)
    players = [first, *others[1:], others[0]]
    return tuple(Side("", (players[at], players[at + 1])) for at in range(0, len(players), 2))


def is_unplayed(record: Record, like: GameDocument) -> bool:
    """It is that very game, with nothing entered or noted."""
    old = record.document
    same = (old.game, old.seating, old.house_rules_id) == (like.game, like.seating, like.house_rules_id)
    return (
        same
        and not (old.notes or old.match)
        and record == Record(old, Record.of(old).entry, status=record.status)
    )


def can_swap(sides: Sequence[Side | SideDigest]) -> bool:
    return all(len(side.players) == 2 for side in sides) and any(any(side.players) for side in sides)
