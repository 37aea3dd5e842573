"""All that was entered for a tournament. A pair is an index into its `pairs`."""

from dataclasses import dataclass

# The largest difference that earns the winner 10 victory points, 11, and so on to 19. More earns all 20.
THREE_DEALS = (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500)
FOUR_DEALS = (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000)
SHARED_POINTS = 20
DEALS = (2, 3, 4)


def usual_table(deals: int) -> tuple[int, ...]:
    return FOUR_DEALS if deals == 4 else THREE_DEALS


@dataclass(frozen=True)
class Match:
    """One table of a round. A match of one pair is a round sat out; one of none, a table that both left."""

    pairs: tuple[int, ...]
    # One for each pair, once the result is in.
    scores: tuple[int, ...] = ()
    # The mark of the code that the result was read from. It stays when the result is corrected.
    code: str = ""

    @property
    def is_sat_out(self) -> bool:
        return len(self.pairs) == 1

    @property
    def is_pending(self) -> bool:
        return len(self.pairs) == 2 and not self.scores


# A match's place is its table.
Seating = tuple[Match, ...]


@dataclass(frozen=True, kw_only=True)
class Tournament:
    name: str = ""
    deals: int
    pairs: tuple[str, ...]
    rounds: tuple[Seating, ...] = ()
    # None goes on for as long as rounds are added.
    planned_rounds: int | None = None
    # Those who have left, or have yet to come. They keep their points, and are not seated.
    absent: frozenset[int] = frozenset()
    avoid_repeats: bool = True
    sit_out_points: int = 14
    sit_out_difference: int = 0
    # Left out, it is the usual one for its deals.
    victory_table: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "victory_table", self.victory_table or usual_table(self.deals))

    @property
    def present(self) -> list[int]:
        return [pair for pair in range(len(self.pairs)) if pair not in self.absent]

    @property
    def pending(self) -> list[tuple[int, int]]:
        """The (round, table) of each match that has no result."""
        return [
            (round, table)
            for round, seating in enumerate(self.rounds)
            for table, match in enumerate(seating)
            if match.is_pending
        ]

    @property
    def has_all_rounds(self) -> bool:
        return self.planned_rounds is not None and len(self.rounds) >= self.planned_rounds

    @property
    def begun_rounds(self) -> tuple[Seating, ...]:
        """All but a last one that is only seated."""
        last = self.rounds[-1] if self.rounds else ()
        is_only_seated = any(match.is_pending for match in last) and not any(match.scores for match in last)
        return self.rounds[:-1] if is_only_seated else self.rounds

    @property
    def finished(self) -> bool:
        return self.has_all_rounds and not self.pending

    @property
    def can_seat_next(self) -> bool:
        return len(self.present) >= 2 and not (self.has_all_rounds or self.pending)

    def table_of(self, pair: int, round: int = -1) -> int | None:
        seating = self.rounds[round] if self.rounds else ()
        return next((table for table, match in enumerate(seating) if pair in match.pairs), None)
