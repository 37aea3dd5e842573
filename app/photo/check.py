"""A reading and the player's answers about it. Pure values: nothing here is on the board yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.photo.commands import Answer
from app.photo.matching import extends, pair_off
from app.reader.reading import Found, Reading
from app.round.commands import AddFromPhoto
from app.round.draft import Draft
from app.session.routes import Step
from scoring import parse_cards
from scoring.cards import Cards


def entered(draft: Draft, step: Step) -> tuple[Cards, ...]:
    """What that step has now: its melds, or each held card by itself."""
    side = draft.entry.sides[step.side]
    if step.kind == "hand":
        return tuple((card,) for card in parse_cards(side.hand))
    return tuple(map(parse_cards, side.melds))


@dataclass(frozen=True)
class Check:
    reading: Reading
    is_hand: bool
    # Both by the item's index.
    answers: Mapping[int, Answer] = field(default_factory=dict)
    is_the_same: Mapping[int, bool] = field(default_factory=dict)

    @property
    def items(self) -> tuple[Found, ...]:
        """What the player confirms: the melds, or the held cards."""
        return self.reading.loose if self.is_hand else self.reading.melds

    @property
    def loose(self) -> tuple[Found, ...]:
        return () if self.is_hand else self.reading.loose

    def answer(self, item: int) -> Answer | None:
        """None while it is in doubt."""
        return self.answers.get(item, None if self.items[item].doubt else 0)

    def with_answer(self, item: int, answer: Answer) -> "Check":
        others = {at: same for at, same in self.is_the_same.items() if at != item}
        return replace(self, answers={**self.answers, item: answer}, is_the_same=others)

    def with_repeats(self, items: Sequence[int], *, are_the_same: bool) -> "Check":
        return replace(self, is_the_same={**self.is_the_same, **dict.fromkeys(items, are_the_same)})

    @property
    def doubts(self) -> list[int]:
        return [item for item in range(len(self.items)) if self.answer(item) is None]

    @property
    def left_to_enter(self) -> list[int]:
        return sorted(item for item, answer in self.answers.items() if answer == "by_hand")

    @property
    def chosen(self) -> dict[int, Cards]:
        """The cards of each item that is neither in doubt nor left out."""
        answers = ((item, self.answer(item)) for item in range(len(self.items)))
        return {item: self.items[item].readings[at] for item, at in answers if isinstance(at, int)}

    def repeats(self, there: Sequence[Cards]) -> dict[int, int]:
        """The items that look like something already entered, and where that is."""
        items = list(self.chosen)
        return {items[at]: twin for at, twin in pair_off(list(self.chosen.values()), there).items()}

    def open_repeats(self, there: Sequence[Cards]) -> tuple[int, ...]:
        return tuple(item for item in self.repeats(there) if item not in self.is_the_same)

    def seen_again(self, there: Sequence[Cards]) -> dict[int, int]:
        """The repeats that the player says are the very same cards."""
        return {item: twin for item, twin in self.repeats(there).items() if self.is_the_same.get(item)}

    def is_settled(self, there: Sequence[Cards]) -> bool:
        return not (self.doubts or self.open_repeats(there))

    @property
    def is_complete(self) -> bool:
        """Nothing says that the step needs more than this photo."""
        return not (self.left_to_enter or self.reading.flaws)

    def as_edit(self, there: Sequence[Cards]) -> AddFromPhoto:
        """A meld that is seen again counts once, at its full length if the first photo cut it short."""
        chosen, again = self.chosen, self.seen_again(there)
        return AddFromPhoto(
            added=tuple(cards for item, cards in chosen.items() if item not in again),
            lengthened=tuple(
                (twin, chosen[item]) for item, twin in again.items() if extends(chosen[item], there[twin])
            ),
        )


def side_with_these_melds(draft: Draft, check: Check) -> int | None:
    """Another side whose board this photo seems to show. Two packs allow it, so no pack check would tell."""
    melds = [found.readings[0] for found in check.reading.melds]
    for side in range(len(draft.entry.sides)):
        board = entered(draft, Step("board", side)) if side != draft.step.side else ()
        if len(melds) > 1 and len(pair_off(melds, board)) == len(melds):
            return side
    return None
