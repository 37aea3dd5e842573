"""A total that the app worked out from a side's cards or sums. Until it is typed over, it follows them."""

from collections.abc import Mapping

from msgspec.structs import replace

from app.features.round import keypad, sums, tallying
from app.model import limits
from app.model.entry import Entry, SideEntry
from scoring import Game, Rules


def as_total(side: SideEntry, total: int) -> SideEntry:
    """Raises SumTooLargeError."""
    if abs(total) > limits.SUM:
        raise keypad.SumTooLargeError
    return replace(side, method="total", total_sum=keypad.as_result(str(total)))


def points(entry: Entry, index: int, side: SideEntry, game: Game) -> int:
    """What that side would score in this place."""
    return tallying.score_entry(_with_side(entry, index, side), game).sides[index].total


def source(entry: Entry, index: int, game: Game) -> SideEntry | None:
    """The side as the cards or sums that its total came from. None for any other side."""
    side = entry.sides[index]
    if side.method != "total" or not keypad.is_result(side.total_sum):
        return None
    bare, total = replace(side, total_sum=""), keypad.value_of(side.total_sum)
    ways = (replace(bare, method="cards"), sums.counting_for_itself(bare))
    return next(
        (one for one in ways if tallying.is_touched(one) and points(entry, index, one, game) == total), None
    )


def lacks_biribaki(entry: Entry, index: int, rules: Rules) -> bool:
    answer = tallying.biribaki_of(entry.sides[index], rules, tallying.Part.of(entry, index))
    return tallying.asks_biribaki(rules) and answer is None


def following(before: Entry, entry: Entry, game: Game, came_from: Mapping[int, int] | None = None) -> Entry:
    """After a new trump or closer, or a move: `came_from` gives the place that a side had before it.

    Where that raises a question, the side goes back to its cards or sums, which ask it.
    """
    for index, side in enumerate(entry.sides):
        if (itemised := source(before, (came_from or {}).get(index, index), game)) is None:
            continue
        itemised = replace(side, method=itemised.method, total_sum="")
        entry = _with_side(entry, index, replace(itemised, stage="board"))
        total = points(entry, index, itemised, game)
        if not lacks_biribaki(entry, index, game.rules) and abs(total) <= limits.SUM:
            entry = _with_side(entry, index, as_total(itemised, total))
    return entry


def _with_side(entry: Entry, index: int, side: SideEntry) -> Entry:
    return replace(entry, sides=(*entry.sides[:index], side, *entry.sides[index + 1 :]))
