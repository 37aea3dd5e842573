"""Which item of one list becomes which of another, with the fewest changes."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest


def paired(
    old: Sequence[Hashable], new: Sequence[Hashable], first_change: int | None = None
) -> Iterator[tuple[int | None, int | None]]:
    """None is for an item that goes, or comes. `first_change` tells which of two equal items it was."""
    head = _equal_run(old[:first_change], new)
    tail = _equal_run(old[head:][::-1], new[head:][::-1])
    olds, news = range(head, len(old) - tail), range(head, len(new) - tail)
    yield from zip(range(head), range(head), strict=True)
    if olds and news and len(olds) + len(news) > 2:
        from difflib import SequenceMatcher

        matcher = SequenceMatcher(None, old[head : olds.stop], new[head : news.stop])
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            yield from zip_longest(olds[start:end], news[new_start:new_end])
    else:
        yield from zip_longest(olds, news)
    yield from zip(range(olds.stop, len(old)), range(news.stop, len(new)), strict=True)


def _equal_run(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))
