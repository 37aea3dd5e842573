"""What would be lost if an export replaced a backup."""

import io
from dataclasses import dataclass, field

import msgspec

from app.documents.fields import DocumentError
from app.files.backup.export import Export
from app.files.backup.game_file import GameFile, open_game_file
from app.files.backup.imports import Imports
from app.files.backup.merge import with_ids
from app.files.backup.undoing import ends_of
from app.model.changes.log import Log
from app.model.changes.past import Deletion
from app.model.game import GameDocument
from app.storage.pacing import paced
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError, NewerFormatError
from app.versions.game import state_of_game
from app.versions.household import Household
from app.versions.record import stored_log


@dataclass(frozen=True)
class Loss:
    # Those that this history lacks, cannot read, or has not seen all the changes to.
    games: list[GameDocument] = field(default_factory=list)
    # The same of house rules and people, and of tournaments, by name.
    names: list[str] = field(default_factory=list)
    tournaments: list[str] = field(default_factory=list)
    # What the file holds cannot be told.
    error: DocumentError | None = None
    # It has more that may be this history's own past, with nothing to show it: from format 1, or undone.
    is_possible: bool = False


async def loss_from_replacing(old: bytes, repository: Repository, new: Export) -> Loss:
    undone, is_possible = await _undone_ids(repository), False
    games, names, clubs = [], [], []

    def is_lost(id: str, mine: Log, theirs: Log) -> bool:
        nonlocal is_possible
        both = mine.joined(theirs)
        if both.is_deleted or (
            both.changes.keys() <= mine.changes.keys() and both.starts.keys() <= mine.starts.keys()
        ):
            return False
        # A correction in format 1 left no descent.
        is_earlier = not (theirs.descent or theirs.changes) and theirs.revision < mine.revision
        is_possible = True
        return not (is_earlier or id in undone)

    try:
        file = open_game_file(old)
        async for game in paced(with_ids(map(file.game, _changed(file, new))), 0, None):
            if is_lost(game.id, await _log_of_game(repository, game.id), state_of_game(game).log):
                games.append(game)
    except DocumentError as error:
        return Loss(error=error)
    tournaments = {one.id: one.state.log for one in (await repository.tournaments.listed())[0]}
    for one in file.tournaments:
        if (
            not isinstance(one, Deletion)
            and one.value
            and is_lost(one.id, tournaments.get(one.id, Log()), one.state.log)
        ):
            clubs.append(one.value.tournament.name)
    here, there = await repository.household.read(), file.household
    # Format 1 kept no trace of house rules that were renamed, or of people who were separated.
    may_be_forgotten = file.format == 1 and here != Household()
    for own, theirs in ((here.kept_rules, there.kept_rules), (here.kept_people, there.kept_people)):
        for id, kept in theirs.items():
            mine = own[id].state.log if id in own else Log()
            if kept.value and is_lost(id, mine, kept.state.log) and not may_be_forgotten:
                names.append(kept.value.name)
    return Loss(games, names, clubs, is_possible=is_possible)


async def _undone_ids(repository: Repository) -> set[str]:
    imports, ids = Imports(repository), set()
    for undone in (one for one in await imports.listed() if not one.stands):
        for step in await imports.steps(undone.name):
            before, after = ends_of(repository, step)
            ids.add(step.id)
            if isinstance(after, Household):
                ids |= {*after.kept_rules, *after.kept_people} - {*before.kept_rules, *before.kept_people}
    return ids


def _changed(file: GameFile, new: Export) -> list[int]:
    """From one night to the next nearly every line is the same, and needs no reading."""
    lines = {hash(line.rstrip(b",\n")) for part in new.files for line in io.BytesIO(part)}
    same = (isinstance(game, msgspec.Raw) and hash(bytes(game)) in lines for game in file.games)
    return [index for index, is_same in enumerate(same) if not is_same]


async def _log_of_game(repository: Repository, id: str) -> Log:
    try:
        stored = await repository.games.load(id)
    except (DamagedError, NewerFormatError):
        return Log()
    return stored_log(stored) if stored else Log()
