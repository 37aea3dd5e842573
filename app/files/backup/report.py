"""What an import, or undoing one, did to each game, tournament, person and set of house rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from app.documents.game import write_content
from app.model.changes.past import Deletion
from app.model.game import GameDocument
from app.model.record import Record, Stored
from app.storage.tournaments import StoredTournament
from app.versions.game import questions, state_of_game
from app.versions.household import Household
from scoring import Side
from scoring.digest import Digest
from scoring.line_ups import named_sides
from scoring.people import current_name, main_id, person_key

GameOutcome = Literal[
    "added",
    "updated",
    # It now has a conflict, and the player has yet to choose.
    "kept_both",
    "unchanged",
    "deleted",
    "restored",
    "stays_deleted",
    # Another phone deleted it, but it was changed here meanwhile.
    "not_deleted",
    # By undoing the import that brought it.
    "removed",
    # The game here is in a newer format, or the two together are past a limit.
    "left_out",
    # A game here is very like it, and nobody has said whether they are one.
    "too_alike",
    # Besides one of those above.
    "line_stays",
    "entry_taken",
    "entry_finished",
    "entry_overtaken",
    "entry_not_taken",
]


class GameLine(NamedTuple):
    outcome: GameOutcome
    id: str
    sides: tuple[Side, ...]
    date: str
    # For one that is too alike: it, and the game here.
    pair: tuple[Digest, ...] = ()

    @classmethod
    def of(cls, outcome: GameOutcome, document: GameDocument) -> "GameLine":
        return cls(outcome, document.id, tuple(named_sides(document.game)), document.date)


NameOutcome = Literal[
    "rules_added",
    "rules_updated",
    "rules_kept_both",
    "rules_deleted",
    "rules_restored",
    "rules_not_deleted",
    "renamed",
    "two_names",
    "merged",
    "separated",
    "kept_apart",
]


class NameLine(NamedTuple):
    outcome: NameOutcome
    name: str
    # The other name in the line, such as what it was called here. For a person with no record, the id.
    before: str = ""


TournamentOutcome = Literal[
    "added",
    "updated",
    "kept_both",
    "unchanged",
    "deleted",
    "restored",
    "stays_deleted",
    "not_deleted",
    "removed",
    "left_out",
]


class TournamentLine(NamedTuple):
    outcome: TournamentOutcome
    name: str


@dataclass(frozen=True)
class Report:
    games: list[GameLine] = field(default_factory=list)
    names: list[NameLine] = field(default_factory=list)
    tournaments: list[TournamentLine] = field(default_factory=list)
    # The house rules and people here are in a newer format, so the file's were not taken.
    household_left_out: bool = False

    @property
    def counts(self) -> Counter[GameOutcome]:
        return Counter(line.outcome for line in self.games)

    @property
    def _outcomes(self) -> set[str]:
        return {line.outcome for line in self.games} | {line.outcome for line in self.tournaments}

    @property
    def is_incomplete(self) -> bool:
        return self.household_left_out or not self._outcomes.isdisjoint(("left_out", "too_alike"))

    @property
    def has_changes(self) -> bool:
        idle = ("unchanged", "stays_deleted", "left_out", "too_alike", "entry_not_taken")
        return bool(self.names) or any(outcome not in idle for outcome in self._outcomes)

    @classmethod
    def of_change(cls, before: Any, after: Any) -> "Report":
        """To one game, one tournament or the household."""
        if isinstance(after, Household):
            return cls(names=[*_rules_lines(before, after), *_people_lines(before, after)])
        if isinstance(before or after, StoredTournament):
            return cls(tournaments=list(tournament_lines(before, after)))
        return cls(games=list(game_lines(before, after)))

    @classmethod
    def together(cls, reports: Iterable["Report"]) -> "Report":
        reports = list(reports)
        return cls(
            [line for one in reports for line in one.games],
            [line for one in reports for line in one.names],
            [line for one in reports for line in one.tournaments],
            any(one.household_left_out for one in reports),
        )


def _live(stored: Stored | None) -> Record | None:
    return stored if isinstance(stored, Record) and not stored.status.deleted else None


def game_lines(
    before: Stored | None, after: Stored | None, incoming: GameDocument | Deletion | None = None
) -> Iterator[GameLine]:
    old, new = _live(before), _live(after)
    if new is None:
        if old:
            yield GameLine.of("removed" if after is None else "deleted", old.document)
        elif isinstance(incoming, GameDocument):
            yield GameLine.of("stays_deleted", incoming)
    elif old is None:
        yield GameLine.of("restored" if before else "added", new.document)
    elif isinstance(incoming, Deletion):
        yield from [GameLine.of("not_deleted", new.document)] if old != new else []
    else:
        yield from (GameLine.of(outcome, new.document) for outcome in _changes(old, new))


def _changes(old: Record, new: Record) -> Iterator[GameOutcome]:
    def contents(document: GameDocument) -> list[object]:
        return [write_content(document), *(one.conflict.other for one in questions(document))]

    if old.document == new.document:
        yield "unchanged"
        return
    was, now = contents(old.document), contents(new.document)
    yield "unchanged" if was == now else "kept_both" if now[1:] else "updated"
    beaten = [state_of_game(one.document).log.beaten_removals() for one in (old, new)]
    if beaten[1] - beaten[0]:
        yield "line_stays"
    if old.entry.is_begun and not new.entry.is_begun:
        yield "entry_finished"
    if new.status.overtaken and not old.status.overtaken:
        yield "entry_overtaken"


def tournament_lines(
    before: StoredTournament | None, after: StoredTournament | None, incoming: object = None
) -> Iterator[TournamentLine]:
    old, new = before and before.value, after and after.value
    if before and after and old and new:
        others = [[conflict.other for conflict in one.conflicts] for one in (before, after)]
        outcome: TournamentOutcome = "kept_both" if others[1] else "updated"
        if (old, others[0]) == (new, others[1]):
            outcome = "not_deleted" if isinstance(incoming, Deletion) and before != after else "unchanged"
        yield TournamentLine(outcome, new.tournament.name)
    elif new:
        yield TournamentLine("restored" if before else "added", new.tournament.name)
    elif old:
        yield TournamentLine("deleted" if after else "removed", old.tournament.name)
    elif after and after.held and incoming and not isinstance(incoming, Deletion):
        yield TournamentLine("stays_deleted", after.held.tournament.name)


def _rules_lines(before: Household, after: Household) -> Iterator[NameLine]:
    for id in {**before.kept_rules, **after.kept_rules}:
        old, new = before.house_rules.get(id), after.house_rules.get(id)
        if before.kept_rules.get(id) == after.kept_rules.get(id):
            continue
        if old is None or new is None:
            came: NameOutcome = "rules_restored" if id in before.kept_rules else "rules_added"
            yield from (NameLine("rules_deleted" if old else came, one.name) for one in (old, new) if one)
        elif (old, before.other_rules(id)) != (new, others := after.other_rules(id)):
            outcome: NameOutcome = "rules_kept_both" if others else "rules_updated"
            yield NameLine(outcome, new.name, old.name if old.name != new.name else "")
        elif len(after.kept_rules[id].state.log.deleted) > len(before.kept_rules[id].state.log.deleted):
            yield NameLine("rules_not_deleted", new.name)


def _people_lines(before: Household, after: Household) -> Iterator[NameLine]:
    for id in {**before.kept_people, **after.kept_people}:
        if before.kept_people.get(id) == after.kept_people.get(id):
            continue
        was, now = current_name(id, id, before.people), current_name(id, id, after.people)
        if others := [name for name in after.other_names(id) if name not in before.other_names(id)]:
            yield NameLine("two_names", now, others[0])
        # Format 1 also lists a person under the new name itself.
        elif was == now or (id not in before.people and person_key(now) == id):
            continue
        elif main_id(id, after.people) != id:
            yield NameLine("merged", now, was)
        else:
            yield NameLine("renamed" if main_id(id, before.people) == id else "separated", now, was)
