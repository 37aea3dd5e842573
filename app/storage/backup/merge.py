"""Merges a backup into the history."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Literal

import msgspec

from app.storage.backup.game_file import GameFile
from app.storage.format import limits
from app.storage.format.document import GameDocument, timestamp, write_game
from app.storage.format.record import Record, Status
from app.storage.format.settings import Household
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.pacing import Progress, paced
from app.storage.repository import Repository, hashed
from scoring.people import current_name

Outcome = Literal["added", "updated", "kept_both", "unchanged"]
# A second version of a game has the first one's id, this, and a hash of its content.
_COPY_MARK = "~"


async def check_file(file: GameFile, progress: Progress | None = None) -> None:
    """Read every game, so that a bad file is refused before it changes anything."""
    async for _ in paced(file, len(file), progress):
        pass


async def import_file(
    repository: Repository, file: GameFile, progress: Progress | None = None
) -> Counter[Outcome]:
    """Merge a checked file. If storage fails midway, importing it again adds just the rest."""
    outcomes: Counter[Outcome] = Counter()
    twins: Counter[str] = Counter()
    disputed: set[str] = set()
    # Undated games keep the file's order.
    moment = datetime.now(UTC) - timedelta(milliseconds=len(file))
    async for document in paced(file, len(file), progress):
        moment += timedelta(milliseconds=1)
        dated = replace(document, created=document.created or timestamp(moment))
        original = document.id.rpartition(_COPY_MARK)[0]
        if original in disputed and await _is_ours(repository, original, document):
            outcome: Outcome = "unchanged"
        elif document.id:
            outcome = await _merge(repository, dated)
            if outcome == "kept_both":
                disputed.add(document.id)
                copy_id = f"{document.id}{_COPY_MARK}{_fingerprint(document)}"[-limits.ID :].strip()
                copy = await _add_once(repository, replace(dated, id=copy_id))
                outcome = "kept_both" if copy == "added" else "unchanged"
        else:
            # The content is the id; equal games in one file are counted off.
            content = _fingerprint(document)
            twins[content] += 1
            outcome = await _add_once(
                repository, replace(dated, id=hashed(f"{content}/{twins[content]}".encode()))
            )
        outcomes[outcome] += 1
    await repository.update(Household, lambda household: _merge_household(household, file))
    return outcomes


def _fingerprint(document: GameDocument) -> str:
    return hashed(msgspec.json.encode(write_game(replace(document, updated="", revision=0))))


async def _is_ours(repository: Repository, original: str, copy: GameDocument) -> bool:
    """The other device's copy of our version, on its way back to us."""
    with suppress(DamagedError, NewerFormatError):
        stored = await repository.load(original)
        return stored is not None and not stored.status.deleted and _continues(stored.document, copy)
    return False


async def _add_once(repository: Repository, document: GameDocument) -> Outcome:
    """For an id made from the content: a stored game with it came from this very content."""
    outcome = await _merge(repository, document, seen_before=True)
    return "unchanged" if outcome == "kept_both" else outcome


async def _merge(repository: Repository, incoming: GameDocument, *, seen_before: bool = False) -> Outcome:
    """`kept_both` here means that the stored game was kept, and the caller must add the other."""
    outcome: Outcome = "added"

    def merged(stored: Record | None) -> Record:
        nonlocal outcome
        if stored is None:
            return Record.of(incoming)
        if seen_before or _continues(stored.document, incoming):
            outcome = "unchanged"
        elif _continues(incoming, stored.document):
            outcome = "updated"
            stored = replace(stored, document=replace(incoming, created=stored.document.created))
        else:
            outcome = "kept_both"
            return stored
        if stored.status.deleted:
            outcome = "added"
            return replace(stored, status=Status(played=stored.status.played))
        return stored

    try:
        await repository.change(incoming.id, merged)
    except DamagedError as error:
        await repository.set_aside(incoming.id, error)
        await repository.change(incoming.id, merged)
    except NewerFormatError:
        return "kept_both"
    return outcome


def _continues(later: GameDocument, earlier: GameDocument) -> bool:
    """`later` holds all of `earlier`, and is not an old copy from before a round was deleted."""
    start = replace(later.game, rounds=later.game.rounds[: len(earlier.game.rounds)])
    holds_all = start == earlier.game and earlier.notes in ("", later.notes)
    return holds_all and (later.game == earlier.game or later.revision >= earlier.revision)


def _merge_household(household: Household, file: GameFile) -> Household:
    """This device's names win. Different rules under one name are both kept."""
    house_rules = household.house_rules()
    for name, rules in file.house_rules.items():
        names = (name if n == 1 else f"{name[: limits.NAME - 6]} ({n})" for n in count(1))
        house_rules[next(free for free in names if house_rules.get(free, rules) == rules)] = rules
    theirs = {key: current_name(name, household.aliases) for key, name in file.aliases.items()}
    return Household(aliases=theirs | household.aliases).with_house_rules(house_rules)
