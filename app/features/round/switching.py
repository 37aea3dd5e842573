"""A side changes its way of counting. Its score carries over; what is in doubt is asked first."""

from typing import Literal

from msgspec.structs import replace

from app.features.round import blockers, carried, sums, tallying
from app.features.round.draft import Draft
from app.model.entry import Method, SideEntry
from app.words.translator import Translator

# "which" is for a side that has two counts: the one on screen, and one typed earlier in the other way.
Question = Literal["biribaki", "which"]


def stopping(draft: Draft, index: int, method: Method) -> blockers.Blocker | None:
    """Cards that carry over must be complete, and a total must know all that goes into it."""
    side = draft.entry.sides[index]
    needed: list[blockers.Kind] = list(blockers.HALF_DONE) if side.method == "cards" else []
    if tallying.needs_trump(side, draft.rules):
        needed.append("trump")
    if method == "total" and tallying.is_touched(side):
        needed += ["closer", "illegal_meld"]
    return next((one for one in blockers.blockers(draft) if one.side == index and one.kind in needed), None)


def question(draft: Draft, index: int, method: Method) -> Question | None:
    side = draft.entry.sides[index]
    if method == "cards" or not tallying.is_touched(side):
        return None
    if method == "total" and carried.lacks_biribaki(draft.entry, index, draft.rules):
        return "biribaki"
    # A total of the player's own cannot become sums, so there is nothing to choose between.
    can_carry = side.method != "total" or _is_carried(draft, index)
    has_two = can_carry and _has_typed(side, method)
    return (
        "which" if has_two and earlier_points(draft, index, method) != present_points(draft, index) else None
    )


def present_points(draft: Draft, index: int) -> int:
    return draft.score.sides[index].total


def earlier_points(draft: Draft, index: int, method: Method) -> int:
    return carried.points(draft.entry, index, switched(draft, index, method), draft.game)


def switched(draft: Draft, index: int, method: Method, *, afresh: bool = False) -> SideEntry:
    """`afresh` drops what was typed earlier in that way. Raises SumTooLargeError."""
    before = draft.entry.sides[index]
    side = replace(before, method=method, stage="board", typed="")
    if _is_carried(draft, index):
        # It is worked out again at the next switch, from what the side has by then.
        side = replace(side, total_sum="")
    if afresh:
        side = _without_typed(side)
    if method == "sums":
        return sums.counting_for_itself(side)
    if method == "total" and tallying.is_touched(before) and not side.total_sum:
        return carried.as_total(_without_typed(side), present_points(draft, index))
    return side


def what_counts(t: Translator, draft: Draft, index: int, method: Method) -> str:
    """For a switch that asks nothing: what it stops or starts counting. Empty if the score carries over."""
    side, name = draft.entry.sides[index], draft.name(t, index)
    leaves_total = side.method == "total" and side.total_sum and not _is_carried(draft, index)
    leaves_sums = method == "cards" and sums.has_typed(side)
    if leaves_total or leaves_sums:
        return t("{side}: what you typed is kept, but does not count now.", side=name)
    if _has_typed(side, method) and not tallying.is_touched(side):
        return t("{side}: what you typed earlier counts again.", side=name)
    return ""


def _is_carried(draft: Draft, index: int) -> bool:
    return carried.source(draft.entry, index, draft.game) is not None


def _has_typed(side: SideEntry, method: Method) -> bool:
    return bool(side.total_sum) if method == "total" else method == "sums" and sums.has_typed(side)


def _without_typed(side: SideEntry) -> SideEntry:
    """In its present way of counting. Undo would otherwise lead back into the digits that were dropped."""
    side = replace(side, earlier=tuple(one for one in side.earlier if one.method != side.method))
    if side.method == "total":
        return replace(side, total_sum="")
    return replace(side, board_sum="", hand_sum="", biribas=(), uncounted=())
