"""A side changes its way of counting. Its score carries over, or it is told what no longer counts."""

from msgspec.structs import replace

from app.round import keypad, sums, tallying
from app.round.draft import Draft
from app.storage.format import limits
from app.storage.format.entry import Method, SideEntry
from app.words.translator import Translator, number


def switched(draft: Draft, index: int, method: Method) -> SideEntry:
    """Raises SumTooLargeError if the side's score is more than a total can hold."""
    before = draft.entry.sides[index]
    side = replace(before, method=method, stage="board", typed="")
    if _has_carried_total(before):
        # It is worked out again at the next switch, from what the side has by then.
        side = replace(side, total_sum="")
    if method == "sums":
        return sums.counting_for_itself(side)
    if method == "total" and tallying.is_touched(before) and not _has_typed_total(before):
        score = draft.score.sides[index].total
        if abs(score) > limits.SUM:
            raise keypad.SumTooLargeError
        return replace(side, total_sum=keypad.as_result(str(score)))
    return side


def left_out(t: Translator, draft: Draft, index: int, method: Method) -> str:
    """What the switch stops counting, in words; empty if nothing."""
    side, name = draft.entry.sides[index], draft.name(t, index)
    if method == "total":
        if not (tallying.is_touched(side) and _has_typed_total(side)):
            return ""
        return t(
            "{side}: the total that you typed counts, not the {points} counted so far.",
            side=name,
            points=number(draft.score.sides[index].total),
        )
    leaves_total = side.method == "total" and side.total_sum and not _has_carried_total(side)
    leaves_sums = method == "cards" and _has_sums(side)
    if leaves_total or leaves_sums:
        return t("{side}: what you typed is kept, but does not count now.", side=name)
    return ""


def _has_sums(side: SideEntry) -> bool:
    return bool(side.board_sum or side.hand_sum or side.biribas)


def _has_typed_total(side: SideEntry) -> bool:
    return bool(side.total_sum) and not keypad.is_result(side.total_sum)


def _has_carried_total(side: SideEntry) -> bool:
    """A saved total is a result too, but has no cards or sums under it."""
    is_itemised = bool(side.melds or side.hand) or _has_sums(side)
    return side.method == "total" and keypad.is_result(side.total_sum) and is_itemised
