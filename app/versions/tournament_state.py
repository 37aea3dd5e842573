"""What a tournament's changes come to. Each pair, each round's seating and each result is a part."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from itertools import count, zip_longest
from typing import Any, NamedTuple, Self

from app.documents.fields import filled
from app.model import limits
from app.model.changes.change import Change, Piece
from app.model.changes.editing import Editor, Ids, new_ids
from app.model.changes.pairing import paired
from app.model.changes.slots import Option, Slot, slot_of, stands
from app.model.changes.state import Conflict, Content, State
from scoring.people import person_key

_LISTS = ("pairs", "absent", "rounds")


class _Round(NamedTuple):
    number: int
    seating: Slot
    # Seatings that stand only because a result was entered under them, and that result fits this one too.
    outdated: tuple[Option, ...]


class TournamentState(State):
    @classmethod
    def fields_of(cls, content: Content) -> dict[str, Any]:
        return {name: value for name, value in content.items() if name not in _LISTS}

    @classmethod
    def play_of(cls, content: Content) -> int:
        return sum("scores" in match for seating in content["rounds"] for match in seating)

    @classmethod
    def pieces_of(cls, content: Content) -> dict[str, Piece]:
        keys = [str(number) for number in range(1, len(content["pairs"]) + 1)]
        values: dict[str, Any] = {
            f"pair.{key}": {"name": name} for key, name in zip(keys, content["pairs"], strict=True)
        }
        values |= {f"absent.{keys[pair]}": True for pair in content.get("absent", ())}
        for number, seating in enumerate(content["rounds"], 1):
            tables = [_by_keys(match, keys) for match in seating]
            values[f"seating.{number}"] = [match["pairs"] for match in tables]
            values |= {_result(number, at): match for at, match in enumerate(tables) if "scores" in match}
        return super().pieces_of(content) | {part: Piece(value) for part, value in values.items()}

    def is_field(self, part: str) -> bool:
        return super().is_field(part) and "." not in part

    def _value(self, change: Change) -> Any:
        return self.log.values.get(change.mark)

    @cached_property
    def _pairs(self) -> list[Slot]:
        """A pair that two phones each added is one. One that was taken off stays if another seated it."""
        seatings = [
            {key for table in self._value(change) or () for key in table}
            for part, changes in self.log.live.items()
            if part.startswith("seating.")
            for change in changes
        ]
        first = self.log.first_turns
        # A start's pairs by their numbers, and then the others as they were added.
        parts = sorted(
            (part for part in self.log.live if part.startswith("pair.")),
            key=lambda part: (max(first[part], 0), len(part), part),
        )
        pairs: list[Slot] = []
        named: dict[str, int] = {}
        for part in parts:
            key, changes = _key(part), self.log.live[part]
            staying = [one for one in changes if not (self._value(one) or {}).get("removed")]
            if not stands(changes := staying or (changes if any(key in one for one in seatings) else [])):
                continue
            slot = slot_of(self.log, changes)
            twin = named.setdefault(person_key(slot.value["name"]) if slot.value else key, len(pairs))
            if (
                twin == len(pairs)
                or first[part] < 0
                or any({key, *_keys(pairs[twin])} <= one for one in seatings)
            ):
                pairs.append(slot)
            else:
                counting = Option((*pairs[twin].counting.changes, *slot.counting.changes), pairs[twin].value)
                pairs[twin] = Slot(counting, (*pairs[twin].others, *slot.others))
        return pairs

    @cached_property
    def _index(self) -> dict[str, int]:
        return {key: index for index, slot in enumerate(self._pairs) for key in _keys(slot)}

    def _absences(self, pair: Slot) -> list[Option]:
        parts = (self.log.live.get(f"absent.{key}", []) for key in _keys(pair))
        return [Option(tuple(changes), True) for changes in parts if stands(changes)]

    def _indices(self, keys: list[str]) -> tuple[int, ...]:
        return tuple(self._index[key] for key in keys if key in self._index)

    def _result_at(self, number: int, table: int, keys: list[str]) -> Slot | None:
        """Only a result of these very pairs."""

        def fits(change: Change) -> bool:
            return not (value := self._value(change)) or self._indices(value["pairs"]) == self._indices(keys)

        if not stands(changes := list(filter(fits, self.log.live.get(_result(number, table), ())))):
            return None
        return slot_of(
            self.log,
            changes,
            alike=lambda change: tuple(self._value(change)["scores"]),
            detail=lambda value: ("code" in value,),
        )

    def _results(self, number: int, seating: Option) -> dict[int, Slot]:
        found = ((at, self._result_at(number, at, keys)) for at, keys in enumerate(seating.value or ()))
        return {at: slot for at, slot in found if slot}

    def _follows(self, option: Option, other: Option) -> bool:
        """It was made on a phone that had the other seating, and changed that."""
        earlier = {id for one in option.changes for id in self.log.earlier_than(one, lambda _: True)}
        return any(change.mark in map(self.log.mark_of, earlier) for change in other.changes)

    def _round(self, number: int) -> _Round | None:
        """The seating with more results counts."""

        def alike(change: Change) -> Hashable:
            return tuple(map(self._indices, self._value(change)))

        if not stands(changes := self.log.live[f"seating.{number}"]):
            return None
        slot = slot_of(self.log, changes, alike=alike)
        if not slot.others:
            return _Round(number, slot, ())
        options = (slot.counting, *slot.others)

        def is_outdated_by(one: Option, other: Option) -> bool:
            results = self._results(number, other).items()
            fit = all(result in results for result in self._results(number, one).items())
            return fit and self._follows(other, one) and not self._follows(one, other)

        if len(options) > limits.COPIES:
            raise ValueError("too many seatings")
        outdated = tuple(
            one for one in options if any(is_outdated_by(one, other) for other in options if other is not one)
        )
        rivals = [one for one in options if one not in outdated] or list(options)
        rivals.sort(key=lambda one: len(self._results(number, one)), reverse=True)
        return _Round(number, Slot(rivals[0], tuple(rivals[1:])), outdated)

    @cached_property
    def _rounds(self) -> list[_Round]:
        numbers = sorted(int(_key(part)) for part in self.log.live if part.startswith("seating."))
        return [round for number in numbers if (round := self._round(number))]

    def _matches(self, number: int, seating: Option) -> list[dict[str, Any]]:
        results = self._results(number, seating)
        return [
            {**(results[at].value or {} if at in results else {}), "pairs": list(self._indices(keys))}
            for at, keys in enumerate(seating.value or ())
        ]

    def content_with(self, values: Mapping[str, Any]) -> Content:
        rounds = [self._matches(round.number, round.seating.counting) for round in self._rounds]
        absent = [at for at, slot in enumerate(self._pairs) if self._absences(slot)]
        return {
            **values,
            "pairs": [slot.value["name"] for slot in self._pairs],
            **filled({"absent": absent}),
            "rounds": rounds,
        }

    def conflicts(self) -> Iterator[Conflict]:
        def with_round(index: int, matches: list[dict[str, Any]] | None) -> Content:
            rounds, own = self.content["rounds"], [] if matches is None else [matches]
            return self.content | {"rounds": [*rounds[:index], *own, *rounds[index + 1 :]]}

        for index, (number, seating, _) in enumerate(self._rounds):
            results, matches = self._results(number, seating.counting), self.content["rounds"][index]
            for other in seating.others:
                strays = [
                    slot for at, slot in self._results(number, other).items() if slot != results.get(at)
                ]
                losers = [(None, option) for slot in strays for option in (slot.counting, *slot.others)]
                theirs = None if other.value is None else self._matches(number, other)
                yield Conflict("seating", with_round(index, theirs), None, [(seating, other), *losers])
            for at, slot in results.items():
                for other in slot.others:
                    match = {**(other.value or {}), "pairs": matches[at]["pairs"]}
                    content = with_round(index, [*matches[:at], match, *matches[at + 1 :]])
                    yield Conflict("result", content, None, [(slot, other)])
        names = self.content["pairs"]
        for index, slot in enumerate(self._pairs):
            for other in slot.others:
                theirs = [*names[:index], (other.value or slot.value)["name"], *names[index + 1 :]]
                yield Conflict("pairs", self.content | {"pairs": theirs}, None, [(slot, other)])
        yield from super().conflicts()

    def edited(self, wanted: Content, ids: Ids | None = None) -> Self:
        editor = Editor(self.log, ids or new_ids(), self.play_of(wanted))
        self._edit_fields(editor, wanted)
        keys = self._edit_pairs(editor, wanted)
        numbers = count(self._rounds[-1].number + 1 if self._rounds else 1)
        for round, seating in zip_longest(self._rounds, wanted["rounds"]):
            tables = None if seating is None else [_by_keys(match, keys) for match in seating]
            self._edit_round(editor, round.number if round else next(numbers), round, tables)
        return self._after(editor)

    def _edit_pairs(self, editor: Editor, wanted: Content) -> list[str]:
        """Returns the key of each wanted pair."""
        old, new, keys = [slot.value and slot.value["name"] for slot in self._pairs], wanted["pairs"], []
        for at, to in paired(old, new):
            absences = [] if at is None else self._absences(self._pairs[at])
            if to is None:
                assert at is not None
                editor.replace(self._pairs[at].counting, {"name": old[at] or "", "removed": True})
                continue
            if at is not None and old[at] != new[to]:
                editor.replace(self._pairs[at].counting, {"name": new[to]})
            keys.append(
                _key(editor.set("pair.", {"name": new[to]})) if at is None else _keys(self._pairs[at])[0]
            )
            if to not in wanted.get("absent", ()):
                for absence in absences:
                    editor.replace(absence, None)
            elif not absences:
                editor.set(f"absent.{keys[-1]}", True)
        return keys

    def _edit_round(
        self, editor: Editor, number: int, round: _Round | None, tables: list[dict[str, Any]] | None
    ) -> None:
        def same(keys: list[str]) -> list[int | str]:
            return [self._index.get(key, key) for key in keys]

        old = self._results(number, round.seating.counting) if round else {}
        new = {at: match for at, match in enumerate(tables or ()) if "scores" in match}
        has_new_result = False
        for at in sorted(old.keys() | new.keys()):
            was, now = old[at].value if at in old else None, new.get(at)
            if not (
                was and now and was | {"pairs": same(was["pairs"])} == now | {"pairs": same(now["pairs"])}
            ):
                editor.set(_result(number, at), now, *([old[at].counting] if at in old else []))
                has_new_result |= now is not None
        seating = None if tables is None else [match["pairs"] for match in tables]
        if round is None:
            editor.set(f"seating.{number}", seating)
            return
        stored = round.seating.value
        is_same = None not in (seating, stored) and list(map(same, seating or ())) == list(map(same, stored))
        # A result states its seating again, so that it outlasts another phone's change to that.
        if has_new_result or not is_same:
            editor.set(
                f"seating.{number}", stored if is_same else seating, round.seating.counting, *round.outdated
            )


def _result(number: int, table: int) -> str:
    return f"result.{number}.{table + 1}"


def _key(part: str) -> str:
    return part.partition(".")[2]


def _keys(slot: Slot) -> tuple[str, ...]:
    return tuple(map(_key, slot.parts))


def _by_keys(match: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    return match | {"pairs": [keys[pair] for pair in match["pairs"]]}
