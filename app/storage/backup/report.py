"""What an import did, to each game, person and set of house rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.storage.format.document import GameDocument
from app.storage.format.household import Household
from app.storage.format.record import Record, Stored
from scoring import Side
from scoring.people import current_name, main_id, person_key

GameOutcome = Literal[
    "added",
    "updated",
    # It now has two versions, and the player has yet to choose.
    "kept_both",
    "unchanged",
    "deleted",
    "restored",
    "stays_deleted",
    # The game here is in a newer format.
    "left_out",
    # Besides one of those above.
    "entry_taken",
    "entry_overtaken",
    "entry_not_taken",
    "correction_dropped",
]


class GameLine(NamedTuple):
    outcome: GameOutcome
    id: str
    sides: tuple[Side, ...]
    date: str

    @classmethod
    def of(cls, outcome: GameOutcome, document: GameDocument) -> "GameLine":
        return cls(outcome, document.id, document.game.sides, document.date)


class NameLine(NamedTuple):
    outcome: Literal[
        "rules_added", "rules_updated", "rules_kept_both", "rules_deleted", "renamed", "merged", "separated"
    ]
    name: str
    # What it was called here, if that differs. For a person whom only the games know, the id.
    before: str = ""


TournamentOutcome = Literal[
    "added", "updated", "kept_both", "unchanged", "deleted", "stays_deleted", "left_out"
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
        return self.household_left_out or "left_out" in self._outcomes

    @property
    def has_changes(self) -> bool:
        idle = ("unchanged", "stays_deleted", "left_out", "entry_not_taken")
        return bool(self.names) or any(outcome not in idle for outcome in self._outcomes)


def _live(stored: Stored | None) -> Record | None:
    return stored if isinstance(stored, Record) and not stored.status.deleted else None


def game_lines(before: Stored | None, after: Stored, incoming: GameDocument | None) -> Iterator[GameLine]:
    """`incoming` is None for a deletion."""
    old, new = _live(before), _live(after)
    if new is None:
        if old:
            yield GameLine.of("deleted", old.document)
        elif incoming:
            yield GameLine.of("stays_deleted", incoming)
    elif old is None:
        yield GameLine.of("restored" if before else "added", new.document)
    else:
        outcome = _change(old.document, new.document)
        if incoming or outcome != "unchanged":
            yield GameLine.of(outcome, new.document)
        if old.entry.is_begun and not new.entry.is_begun:
            yield GameLine.of("entry_overtaken", new.document)
        if old.correction and not new.correction:
            yield GameLine.of("correction_dropped", new.document)


def _change(old: GameDocument, new: GameDocument) -> GameOutcome:
    def contents(document: GameDocument) -> list[object]:
        every = (document, *document.others)
        return [(one.game, one.played, one.notes, one.seating, one.rules_name, one.rules_id) for one in every]

    if contents(old) == contents(new):
        return "unchanged"
    return "kept_both" if new.others else "updated"


def name_lines(before: Household, after: Household) -> Iterator[NameLine]:
    for id, lineage in after.rule_lineages.items():
        old, new = before.house_rules.get(id), lineage.value
        if old is None or new is None:
            if saved := old or new:
                yield NameLine("rules_deleted" if old else "rules_added", saved.name)
        elif [one.value for one in lineage.versions] != [
            one.value for one in before.rule_lineages[id].versions
        ]:
            outcome: Literal["rules_kept_both", "rules_updated"] = (
                "rules_kept_both" if len(lineage.versions) > 1 else "rules_updated"
            )
            yield NameLine(outcome, new.name, old.name if old.name != new.name else "")
    for id, person in after.people.items():
        was, now = current_name(id, id, before.people), current_name(id, id, after.people)
        # Format 1 also lists a person under the new name itself.
        is_no_news = id not in before.people and person_key(now) == id
        if person == before.people.get(id) or was == now or is_no_news:
            continue
        if main_id(id, after.people) != id:
            yield NameLine("merged", now, was)
        else:
            yield NameLine("renamed" if main_id(id, before.people) == id else "separated", now, was)
