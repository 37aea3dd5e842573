"""What a side worked out for itself cannot follow a new trump or closer, so it is asked to check."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from app.features.round import carried, keypad
from app.features.round.draft import Draft
from app.model.entry import Entry
from app.session.commands import Notice
from app.words.translator import Translator
from scoring.rules import SET_KINDS


def notice(t: Translator, before: Entry, now: Draft, sides: Sequence[int]) -> Notice | None:
    """For those of `sides` that the change from `before` casts doubt on."""

    def names(is_in_doubt: Callable[[Entry, Entry, int], bool]) -> str:
        doubted = (index for index in sides if is_in_doubt(itemised, now.entry, index))
        return ", ".join(now.name(t, index) for index in doubted)

    if before.alone != now.entry.alone:
        return None
    # A total that was carried over follows by itself, as far as its cards or sums do.
    sources = (carried.source(before, index, now.game) or side for index, side in enumerate(before.sides))
    itemised = replace(before, sides=tuple(sources))
    said = []
    if name := names(_doubts_biribas):
        said.append(t("{side}: biribas counted as sums do not follow the trump. Check them.", side=name))
    if name := names(_doubts_total):
        if now.rules.trump:
            said.append(t("{side}: a total does not follow the trump or who closed. Check it.", side=name))
        else:
            said.append(t("{side}: a total does not follow who closed. Check it.", side=name))
    return Notice(" ".join(said)) if said else None


def _had_trump_answer(entry: Entry) -> bool:
    return entry.trump is not None or entry.no_trump


def _doubts_biribas(before: Entry, now: Entry, index: int) -> bool:
    side = before.sides[index]
    has_runs = side.method == "sums" and any(biriba.kind not in SET_KINDS for biriba in side.biribas)
    return has_runs and before.trump != now.trump and _had_trump_answer(before)


def _doubts_total(before: Entry, now: Entry, index: int) -> bool:
    side = before.sides[index]
    if side.method != "total" or not side.total_sum:
        return False
    # Whoever typed a total knew the trump and the closer, so a first answer is no news to it.
    was_not_typed = keypad.is_result(side.total_sum)
    has_new_trump = before.trump != now.trump and (was_not_typed or _had_trump_answer(before))
    closing_moved = (before.closer == index) != (now.closer == index)
    return has_new_trump or (closing_moved and (was_not_typed or before.closer is not None))
