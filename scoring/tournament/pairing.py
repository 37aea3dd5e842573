"""Who meets whom in the next round."""

from collections import Counter
from collections.abc import Callable, Sequence

from scoring.tournament.model import Match, Seating, Tournament
from scoring.tournament.standings import standings

# How many places apart two pairs may be in the first try. A round seldom needs more.
_FIRST_REACH = 8


def meetings(rounds: Sequence[Seating]) -> Counter[frozenset[int]]:
    """How often each two pairs have met, and each one has sat out."""
    return Counter(frozenset(match.pairs) for seating in rounds for match in seating)


def next_round(tournament: Tournament, drawn: Sequence[int] = ()) -> Seating:
    """The best table first. `drawn` is every pair in the order of the draw, which seats the first round."""
    order = [one.pair for one in standings(tournament)] if tournament.rounds or not drawn else drawn
    field, met = [pair for pair in order if pair not in tournament.absent], meetings(tournament.rounds)

    def claim_to_play(pair: int) -> tuple[bool, int]:
        """One that has just come is last in the standings only for the rounds that it missed."""
        return tournament.table_of(pair) is None, met[frozenset((pair,))]

    sitting_out = [min(reversed(field), key=claim_to_play)] if len(field) % 2 else []
    field = [pair for pair in field if pair not in sitting_out]

    def times_met(upper: int, lower: int) -> int:
        return met[frozenset((field[upper], field[lower]))] if tournament.avoid_repeats else 0

    tables = [(field[upper], field[lower]) for upper, lower in _nearest(len(field), times_met)]
    return (*map(Match, tables), *(Match((pair,)) for pair in sitting_out))


def _nearest(count: int, times_met: Callable[[int, int], int]) -> list[tuple[int, int]]:
    """Of all ways to pair these places: the fewest repeats, then the least sum of squared distances."""
    found, reach = [(upper, upper + 1) for upper in range(0, count, 2)], 1
    while reach < count - 1:
        has_repeat = any(times_met(*table) for table in found)
        # One table that is further apart than the reach costs at least this, with all others neighbours.
        least_beyond = (reach + 1) ** 2 + count // 2 - 1
        if not has_repeat and sum((lower - upper) ** 2 for upper, lower in found) < least_beyond:
            break
        reach = max(_FIRST_REACH, 2 * reach)
        found = _matching(count, times_met, reach)
    return found


def _matching(count: int, times_met: Callable[[int, int], int], reach: int) -> list[tuple[int, int]]:
    """By Edmonds' blossom algorithm. Its time grows with the tables that it may choose from."""
    import networkx

    def cost(upper: int, lower: int) -> int:
        """Each term outweighs any sum of the later ones. The last gives the leaders the nearer rivals."""
        apart = lower - upper
        return times_met(upper, lower) ** 2 * count**6 + apart**2 * count**3 + apart * (count - upper)

    tables = [
        (upper, lower) for upper in range(count) for lower in range(upper + 1, min(count, upper + reach + 1))
    ]
    costs = {table: cost(*table) for table in tables}
    ceiling = max(costs.values()) + 1
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*table, ceiling - one) for table, one in costs.items())
    return sorted(
        (min(table), max(table)) for table in networkx.max_weight_matching(graph, maxcardinality=True)
    )
