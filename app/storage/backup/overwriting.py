"""What would be lost if an export replaced a file."""

import io
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from app.storage.backup.export import Export
from app.storage.backup.game_file import GameFile, open_game_file
from app.storage.backup.merge import with_ids
from app.storage.format.document import GameDocument
from app.storage.format.fields import DocumentError
from app.storage.format.game_lineage import continues, lineage_of
from app.storage.format.household import Household
from app.storage.format.lineage import Lineage
from app.storage.format.record import stored_lineage
from app.storage.format.settings import Undone
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.pacing import paced
from app.storage.repository import Repository
from app.storage.tournaments import Tournaments


@dataclass(frozen=True)
class Loss:
    # Those that this history lacks, cannot read, or has never seen in that version.
    games: list[GameDocument] = field(default_factory=list)
    # The house rules and people that it lacks.
    names: list[str] = field(default_factory=list)
    # The names of the tournaments that it lacks, or has never seen in that version.
    tournaments: list[str] = field(default_factory=list)
    # The file is some kind of backup, but what it holds cannot be told.
    error: DocumentError | None = None
    # It has more that may be this history's own past, with no descent to show it: from format 1, or undone.
    is_possible: bool = False


async def loss_from_replacing(old: bytes, repository: Repository, new: Export) -> Loss:
    undone = set((await repository.read(Undone)).ids)
    games, is_possible = [], False
    try:
        file = open_game_file(old)
        async for game in paced(with_ids(map(file.game, _changed(file, new))), 0, None):
            known = await _how_known(repository, game)
            if known == "no" and game.id not in undone:
                games.append(game)
            is_possible |= known != "yes"
    except DocumentError as error:
        is_ours = error.fault in ("newer_format", "too_large") or _mentions_games(old)
        return Loss(error=error if is_ours else None)
    clubs = await _unknown_tournaments(repository, file)
    here, there = await repository.read(Household), file.household
    lacked = {id: one.name for id, one in there.house_rules.items() if id not in here.rule_lineages}
    lacked |= {id: one.name for id, one in there.people.items() if id not in here.person_lineages}
    # Format 1 kept no trace of house rules that were renamed, or of people who were separated.
    may_be_forgotten = file.format == 1 and here != Household()
    names = [] if may_be_forgotten else [name for id, name in lacked.items() if id not in undone]
    return Loss(
        games,
        list(dict.fromkeys(names)),
        [name for id, name in clubs.items() if id not in undone],
        is_possible=is_possible or bool(lacked or clubs),
    )


async def _unknown_tournaments(repository: Repository, file: GameFile) -> dict[str, str]:
    here = {kept.id: kept.lineage for kept in (await Tournaments(repository.backend).everything())[0]}
    unknown = {}
    for id, lineage in file.tournaments:
        mine = here.get(id, Lineage())
        if lineage.value and {one.mark for one in mine.joined(lineage).versions} - {
            one.mark for one in mine.versions
        }:
            unknown[id] = lineage.value.tournament.name
    return unknown


def _mentions_games(data: bytes) -> bool:
    # Without the zeros, UTF-16 reads as ASCII.
    start = data[:1_000_000].replace(b"\0", b"").lower()
    return b'"sides"' in start or b'"pairs"' in start


def _changed(file: GameFile, new: Export) -> list[int]:
    """From one night to the next nearly every line is the same, and needs no reading."""
    lines = {hash(line.rstrip(b",\n")) for part in new.files for line in io.BytesIO(part)}
    same = (isinstance(game, msgspec.Raw) and hash(bytes(game)) in lines for game in file.games)
    return [index for index, is_same in enumerate(same) if not is_same]


async def _how_known(repository: Repository, game: GameDocument) -> Literal["yes", "perhaps", "no"]:
    try:
        stored = await repository.stored(game.id)
    except (DamagedError, NewerFormatError):
        return "no"
    if stored is None:
        return "no"
    mine = stored_lineage(stored)
    joined = mine.joined(lineage_of(game), continues)
    if {one.mark for one in joined.versions} <= {one.mark for one in mine.versions}:
        return "yes"
    # A correction in format 1 left no descent.
    return "perhaps" if not game.descent and game.revision < mine.revision else "no"
