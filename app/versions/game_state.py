"""What a game's changes come to."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import count, groupby, pairwise
from typing import Any, Self

from app.documents.fields import DocumentError, Node
from app.documents.game import read_content
from app.documents.round import read_round
from app.model.changes.change import ROUNDS, Change, Piece, key_of
from app.model.changes.editing import Editor, Ids, new_ids
from app.model.changes.lists import Items, keys_of
from app.model.changes.slots import Option, Rank, Slot, slot_of
from app.model.changes.state import Conflict, Content, State
from app.versions import game_parts
from app.versions.game_parts import ENDED, LISTS, Line, lines_of, put_together
from scoring import Game, score_round

# A conflict between two rounds, or two penalties, may be between two things that both happened.
_MAY_BOTH_STAND = (ROUNDS, "points")


class GameState(State):
    @classmethod
    def fields_of(cls, content: Content) -> dict[str, Any]:
        return game_parts.fields_of(content)

    @classmethod
    def play_of(cls, content: Content) -> int:
        return len(content[ROUNDS])

    @classmethod
    def pieces_of(cls, content: Content) -> dict[str, Piece]:
        pieces = super().pieces_of(content)
        pieces |= {f"{ROUNDS}/{number}": Piece(one) for number, one in enumerate(content[ROUNDS], 1)}
        counts: Counter[str] = Counter()
        for name, value, after in lines_of(content):
            counts[name] += 1
            pieces[f"{name}/{counts[name]}"] = Piece(value, str(after or ""))
        if content.get(ENDED):
            pieces[ENDED] = Piece(True, str(len(content[ROUNDS]) or ""))
        return pieces

    def is_field(self, part: str) -> bool:
        return super().is_field(part) and part != ENDED and "/" not in part

    # Which of two changes counts

    @cached_property
    def _round_items(self) -> Items:
        return Items(self.log, ROUNDS)

    @cached_property
    def _played_on(self) -> dict[str, int]:
        """For a change that rounds were played on top of, how many rounds that sheet has come to."""
        found: dict[str, int] = {}
        for change in self.log.every_change:
            if change.builds_on and key_of(change.part) in self._round_items.live:
                length, _ = self._round_items.reach[key_of(change.part)]
                found |= {id: max(length, found.get(id, 0)) for id in change.builds_on}
        return found

    def rank(self, change: Change) -> Rank:
        return max(change.play, self._played_on.get(change.id, 0)), change.turn, change.id

    def _rank_of_round(self, change: Change) -> Rank:
        return self._round_items.reach[key_of(change.part)], self.rank(change)

    @cached_property
    def _table(self) -> Game:
        return read_content(Node(put_together(self.values, (), (), ended=True))).game

    @cached_property
    def _scored(self) -> dict[str, Hashable]:
        return {}

    def _scores(self, change: Change) -> Hashable:
        if change.mark not in self._scored:
            self._scored[change.mark] = change.mark
            with suppress(DocumentError, LookupError):
                round = read_round(Node(self.log.values[change.mark]), self._table)
                self._scored[change.mark] = score_round(round, self._table).scores or change.mark
        return self._scored[change.mark]

    # The sheet

    @cached_property
    def rounds(self) -> list[Slot]:
        return self._round_items.in_order(
            partial(slot_of, self.log, rank=self._rank_of_round, alike=self._scores, detail=_detail)
        )

    def position(self, on: str) -> int:
        """How many rounds lie up to and with that one, even if it has been removed."""
        return self._too_early.get(on) or self._round_items.position.get(on, 0)

    @cached_property
    def _too_early(self) -> dict[str, int]:
        """A phone that missed a round has the later ones too early. Here is where each really lies."""
        found: dict[str, int] = {}
        for version, start, end in self._disputed_rounds():
            scores = self._scores_of(self.rounds[start : end + self._shared(version, start, end)])
            for at, slot in enumerate(self.rounds[start:end] if len(scores) > end - start else ()):
                if (own := self._scores(slot.others[version].changes[0])) in scores[at + 1 :]:
                    keys = map(key_of, slot.others[version].parts)
                    found |= dict.fromkeys(keys, start + scores.index(own, at + 1) + 1)
        return found

    def _anchor(self, position: int) -> str:
        return keys_of(self.rounds[position - 1])[0] if position else ""

    def _lines_in(self, name: str) -> list[Slot]:
        def alike(change: Change) -> Hashable:
            value = self.log.values.get(change.mark)
            # A penalty's reason may be worded differently, or in another language.
            has_points = name.startswith(("points", "start"))
            return self.position(change.on), value["points"] if value and has_points else change.mark

        def clash(one: Slot, other: Slot) -> bool:
            if self.position(one.counting.on) != self.position(other.counting.on) or None in (
                one.value,
                other.value,
            ):
                return False
            return name != "substitutes" or any(one.value[key] == other.value[key] for key in one.value)

        choose = partial(slot_of, self.log, rank=self.rank, alike=alike, detail=lambda one: (len(str(one)),))
        slots = Items(self.log, name).in_any_order(choose, alike, self.rank, clash)
        return sorted(slots, key=lambda slot: self.position(slot.counting.on))

    @cached_property
    def lists(self) -> dict[str, list[Slot]]:
        used = {part.partition("/")[0] for part in self.log.live}
        return {name: self._lines_in(name) for name in LISTS if name in used}

    @cached_property
    def _lines(self) -> list[tuple[Slot, Line]]:
        """In the order in which they were first entered, as far as each list's own order allows."""
        first = self.log.first_turns
        found = []
        for name, slots in self.lists.items():
            turn = min(first.values())
            for slot in slots:
                turn = max(turn, min(first[part] for part in slot.parts))
                found.append((turn, slot, Line(name, slot.value, self.position(slot.counting.on))))
        return [(slot, line) for _, slot, line in sorted(found, key=lambda one: one[0])]

    @cached_property
    def _finishes(self) -> dict[int, Option]:
        """Finish now, by how many rounds came before it. It holds only after the last round."""
        changes = sorted((one for one in self.log.live.get(ENDED, ()) if one.mark), key=self._position_of)
        return {at: Option(tuple(group), True) for at, group in groupby(changes, self._position_of)}

    def _position_of(self, change: Change) -> int:
        return self.position(change.on)

    def content_with(
        self,
        values: Mapping[str, Any],
        rounds: Sequence[Any] | None = None,
        lines: Sequence[Line] | None = None,
        *,
        ended: bool = False,
    ) -> Content:
        return put_together(
            values,
            [slot.value for slot in self.rounds] if rounds is None else rounds,
            [line for _, line in self._lines] if lines is None else lines,
            ended=ended or len(self.rounds) in self._finishes,
        )

    # Conflicts

    def conflicts(self) -> Iterator[Conflict]:
        yield from (self._conflict_of_rounds(*stretch) for stretch in self._disputed_rounds())
        for at, finish in self._finishes.items():
            if at < len(self.rounds):
                rounds, lines = self.content[ROUNDS][:at], [one for _, one in self._lines if one.after <= at]
                yield Conflict(
                    ENDED, self.content_with(self.values, rounds, lines, ended=True), None, [(None, finish)]
                )
        for index, (slot, _) in enumerate(self._lines):
            yield from (self._conflict_of_lines(index, other) for other in slot.others)
        yield from super().conflicts()

    def _disputed_rounds(self) -> Iterator[tuple[int, int, int]]:
        """Rounds in a row that another phone has differently: which other, and where they start and end."""
        disputed = [at for at, slot in enumerate(self.rounds) if slot.others]
        for version in count():
            if not (disputed := [at for at in disputed if self.rounds[at].others[version:]]):
                return
            for _, group in groupby(enumerate(disputed), lambda pair: pair[1] - pair[0]):
                indices = [at for _, at in group]
                yield version, indices[0], indices[-1] + 1

    def _scores_of(self, slots: Sequence[Slot]) -> list[Hashable]:
        return [self._scores(slot.counting.changes[0]) for slot in slots]

    def _shared(self, version: int, start: int, end: int) -> int:
        """How many of the other phone's last rounds there are the next ones here."""
        theirs = [self._scores(slot.others[version].changes[0]) for slot in self.rounds[start:end]]
        next_here = self._scores_of(self.rounds[end : 2 * end - start])
        return next((some for some in range(len(next_here), 0, -1) if theirs[-some:] == next_here[:some]), 0)

    def _conflict_of_rounds(self, version: int, start: int, end: int) -> Conflict:
        rounds, own = self.content[ROUNDS], self._scores_of(self.rounds[start:end])
        losers: list[tuple[Slot | None, Option]] = [
            (one, one.others[version]) for one in self.rounds[start:end]
        ]
        unshared = losers[: len(losers) - self._shared(version, start, end)]
        theirs = [other for _, other in unshared if other.value is not None]
        more = [one.value for one in theirs if self._scores(one.changes[0]) not in own]

        def replaced_by(new: list[Any]) -> Content:
            def moved(after: int) -> int:
                return after + len(new) - (end - start) if after >= end else min(after, start + len(new))

            lines = [line._replace(after=moved(line.after)) for _, line in self._lines]
            return self.content_with(self.values, [*rounds[:start], *new, *rounds[end:]], lines)

        both = replaced_by([*rounds[start:end], *more]) if more else None
        return Conflict(ROUNDS, replaced_by([one.value for one in theirs]), both, losers)

    def _conflict_of_lines(self, index: int, other: Option) -> Conflict:
        (slot, line), lines = self._lines[index], [line for _, line in self._lines]
        theirs = [] if other.value is None else [Line(line.list, other.value, self.position(other.on))]
        kind = line.list.partition(".")[0]

        def replaced_by(*new: Line) -> Content:
            return self.content_with(self.values, lines=[*lines[:index], *new, *lines[index + 1 :]])

        is_own = not set(slot.parts).isdisjoint(other.parts)
        both = replaced_by(line, *theirs) if theirs and kind in _MAY_BOTH_STAND else None
        return Conflict(kind, replaced_by(*theirs), both, [(slot if is_own else None, other)])

    # Changing it

    def edited(self, wanted: Content, ids: Ids | None = None, first_change: int | None = None) -> Self:
        """The rounds come first, since all else on the sheet is tied to them."""
        ids = ids or new_ids()
        editor = Editor(self.log, ids, self.play_of(wanted))
        if self.values.get("rules", wanted["rules"]) != wanted["rules"]:
            self._make_equal_rounds_one(editor)
        first = self._after(editor)
        editor = Editor(first.log, ids, self.play_of(wanted))
        first._edit_fields(editor, wanted)
        is_growing = len(wanted[ROUNDS]) > len(first.rounds)
        builds_on = first._changes_since_last_round() if is_growing else ()
        editor.in_order(ROUNDS, first._round_items, first.rounds, wanted[ROUNDS], first_change, builds_on)
        second = first._after(editor)
        editor = Editor(second.log, ids, self.play_of(wanted))
        second._edit_lines(editor, wanted, first)
        second._edit_finish(editor, wanted, first._finishes.get(len(first.rounds)))
        return second._after(editor)

    def _make_equal_rounds_one(self, editor: Editor) -> None:
        """Under other rules, one round as cards and as a total would no longer score alike."""
        for slot in self.rounds:
            if len({change.mark for change in slot.counting.changes}) > 1:
                editor.replace(slot.counting, slot.value)

    def _changes_since_last_round(self) -> tuple[str, ...]:
        on_sheet = {part for slot in self.rounds for part in slot.parts}
        known = {id for one in self.log.every_change if one.part in on_sheet for id in one.builds_on}
        slots = (*self.fields.values(), *self.rounds, *(slot for one in self.lists.values() for slot in one))
        counting = (change for slot in slots for change in slot.counting.changes if change.turn > 0)
        return tuple(one.id for one in counting if one.id not in known and one.part != f"{ROUNDS}/{one.id}")

    def _edit_lines(self, editor: Editor, wanted: Content, before: "GameState") -> None:
        def tied(value: Any, after: int) -> Piece:
            return Piece(value, self._anchor(min(after, len(self.rounds))))

        lines = list(lines_of(wanted))
        for name in sorted({*before.lists, *(line.list for line in lines)}):
            slots = before.lists.get(name, [])
            pieces = [tied(one.value, one.after) for one in lines if one.list == name]
            now = [tied(slot.value, self.position(slot.counting.on)) for slot in slots]
            if len(self.lists.get(name, slots)) < len(slots) and now == pieces:
                # A deleted round lay between two lines of different phones. They are still two.
                for (earlier, _), (later, piece) in pairwise(zip(slots, now, strict=True)):
                    editor.replace(later.counting, piece.value, on=piece.on, after=keys_of(earlier))
            else:
                editor.in_any_order(name, Items(self.log, name).last, slots, now, pieces)

    def _edit_finish(self, editor: Editor, wanted: Content, before: Option | None) -> None:
        holds = len(self.rounds) in self._finishes
        is_wanted = wanted.get(ENDED) and (holds or before or game_parts.fields_of(wanted)["terms"])
        if is_wanted and not holds:
            editor.set(ENDED, True, *filter(None, [before]), on=self._anchor(len(self.rounds)))
        elif before and not is_wanted:
            editor.replace(before, None)


def _detail(round: Any) -> Rank:
    tallies = round["tallies"]
    return sum("melds" in one for one in tallies), sum("total" not in one for one in tallies), len(str(round))
