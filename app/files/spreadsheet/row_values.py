"""A row's scores, target and winner."""

from collections.abc import Sequence
from contextlib import suppress

from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.headings import read_heading
from app.files.spreadsheet.numbers import is_decimal, whole_number
from app.files.spreadsheet.results import Assumption, SkipReason, Unreadable
from app.files.spreadsheet.sides import read_sides
from app.files.spreadsheet.words import is_nothing, name_key, unprotected, word_set, words_of
from app.model import limits
from scoring import Side
from scoring.rules import MAX_TARGET, MIN_TARGET

_FAULTS: dict[str, SkipReason] = {
    "nothing": "no_score",
    "formula": "formula",
    "error": "error",
    "date": "score_is_date",
}
_DRAW = word_set("draw tie ισοπαλία pareggio patta")


def read_score(cell: str, limit: int | None = limits.SUM) -> int:
    """Raises Unreadable."""
    if (score := whole_number(cell)) is None:
        reason = _FAULTS.get(content_of(cell), "decimal_score" if is_decimal(cell) else "not_a_score")
        raise Unreadable(reason, cell)
    if limit is not None and abs(score) > limit:
        raise Unreadable("score_too_large", cell)
    return score


def read_target(cell: str) -> tuple[int | None, tuple[Assumption, ...]]:
    """A result stands without its target, so one that the app cannot hold is only left out."""
    target = whole_number(cell)
    if target is not None and MIN_TARGET <= target <= MAX_TARGET:
        return target, ()
    return None, () if is_nothing(cell) else ("target_dropped",)


def read_winner(cell: str, sides: Sequence[Side], totals: Sequence[int]) -> tuple[str, int | None]:
    """The cell, and the side that it names. A draw that the scores bear out is no cell at all."""
    if not _DRAW.isdisjoint(words_of(cell)) and totals.count(max(totals, default=0)) > 1:
        return "", None
    if not cell:
        return "", None
    said = [{name_key(unprotected(cell))}]
    with suppress(Unreadable):
        (one,) = read_sides([("", cell)])
        said.append({name_key(name) for name in (one.name, *one.players) if name})
    for names in said:
        named = [
            at for at, side in enumerate(sides) if names <= set(map(name_key, (side.name, *side.players)))
        ]
        if len(named) == 1:
            return cell, named[0]
    side = read_heading(cell).side
    return cell, side - 1 if 0 < side <= len(sides) else None
