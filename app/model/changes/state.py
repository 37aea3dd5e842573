"""What a log comes to: its content as a file holds it, and the conflicts that nobody has settled."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, Self

from app.model.changes.change import Change, Piece
from app.model.changes.editing import Editor, Ids, new_ids
from app.model.changes.log import Log
from app.model.changes.marks import mark_of
from app.model.changes.slots import Option, Rank, Slot, by_play, slot_of, stands

Content = dict[str, Any]
_RESTORED = "restored"


class Conflict(NamedTuple):
    # The field or the list that it is in.
    about: str
    # The whole content with the other value, and with both where both may have happened.
    other: Content
    both: Content | None
    # Each value that does not count, with the slot that it lost to; with none, it lost to nothing there.
    losers: list[tuple[Slot | None, Option]]


class State:
    """For a thing whose every field is a part. Games and tournaments add their lists."""

    def __init__(self, log: Log) -> None:
        self.log = log

    @classmethod
    def pieces_of(cls, content: Content) -> dict[str, Piece]:
        return {part: Piece(value) for part, value in cls.fields_of(content).items()}

    @classmethod
    def fields_of(cls, content: Content) -> dict[str, Any]:
        return dict(content)

    @classmethod
    def play_of(cls, content: Content) -> int:
        return 0

    @classmethod
    def starting_with(cls, content: Content, revision: int, descent: Mapping[str, int]) -> Log:
        return Log.starting_with(
            mark_of(content), cls.pieces_of(content), revision, descent, cls.play_of(content)
        )

    def rank(self, change: Change) -> Rank:
        return by_play(change)

    def is_field(self, part: str) -> bool:
        return part != _RESTORED

    @cached_property
    def fields(self) -> dict[str, Slot]:
        parts = (pair for pair in sorted(self.log.live.items()) if self.is_field(pair[0]))
        return {part: slot_of(self.log, changes, self.rank) for part, changes in parts if stands(changes)}

    @cached_property
    def values(self) -> dict[str, Any]:
        return {part: slot.value for part, slot in self.fields.items() if slot.value is not None}

    def content_with(self, values: Mapping[str, Any]) -> Content:
        return dict(values)

    @cached_property
    def content(self) -> Content:
        return self.content_with(self.values)

    def conflicts(self) -> Iterator[Conflict]:
        for part, slot in self.fields.items():
            for other in slot.others:
                content = self.content_with(self.values | {part: other.value})
                yield Conflict(part, content, None, [(slot, other)])

    def other_contents(self) -> Iterator[Content]:
        """With all of one other phone's values at once."""
        for version in range(max((len(slot.others) for slot in self.fields.values()), default=0)):
            disputed = ((part, slot.others[version : version + 1]) for part, slot in self.fields.items())
            yield self.content_with(
                self.values | {part: others[0].value for part, others in disputed if others}
            )

    def edited(self, wanted: Content, ids: Ids | None = None) -> Self:
        editor = Editor(self.log, ids or new_ids(), self.play_of(wanted))
        self._edit_fields(editor, wanted)
        return self._after(editor)

    def _edit_fields(self, editor: Editor, wanted: Content) -> None:
        values = self.fields_of(wanted)
        for part in sorted(values.keys() | self.fields.keys()):
            editor.field(part, self.fields.get(part), values.get(part))

    def settled(self, *conflicts: Conflict) -> Self:
        """What counts now stays."""
        if not conflicts:
            return self
        editor = Editor(self.log, new_ids(), self.play_of(self.content))
        for slot, other in (loser for conflict in conflicts for loser in conflict.losers):
            editor.settle(slot, other)
        return self._after(editor)

    def _after(self, editor: Editor) -> Self:
        log = editor.done()
        return self if log is self.log else type(self)(log)


def restored(log: Log) -> Log:
    """With a change that no deletion has seen, so that it comes back on the other phones too."""
    if not log.is_deleted:
        return log
    editor = Editor(log, new_ids())
    editor.set(_RESTORED, None)
    return editor.done()
