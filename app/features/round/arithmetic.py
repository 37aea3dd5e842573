"""A side's round as one line of arithmetic: 600 + 285 + 100 − 20."""

from typing import NamedTuple

from scoring import Line, Reason, SideScore

# Cards count the same whether they were tapped in or typed as a sum.
_COUNTED_WITH = {Reason.MELD: Reason.CARD_POINTS, Reason.HAND: Reason.HAND_POINTS}


class Term(NamedTuple):
    reason: Reason
    points: int
    # The first of the receipt's lines that it adds up.
    line: Line


def terms(score: SideScore) -> tuple[Term, ...]:
    """They add up to its total. The biribas come first, as a table counts them."""
    found: dict[Reason, Term] = {}
    for line in sorted(score.lines, key=lambda line: line.reason is not Reason.BIRIBA):
        reason = _COUNTED_WITH.get(line.reason, line.reason)
        so_far = found.get(reason, Term(reason, 0, line))
        found[reason] = so_far._replace(points=so_far.points + line.points)
    return tuple(term for term in found.values() if term.points)
