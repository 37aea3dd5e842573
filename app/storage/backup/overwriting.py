"""What would be lost if an export replaced a file."""

import io
from dataclasses import dataclass, field

import msgspec

from app.storage.backup.export import Export
from app.storage.backup.game_file import GameFile, open_game_file
from app.storage.backup.merge import with_ids
from app.storage.format.document import GameDocument
from app.storage.format.fields import DocumentError
from app.storage.format.game_lineage import continues, lineage_of
from app.storage.format.household import Household
from app.storage.format.record import stored_lineage
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.pacing import paced
from app.storage.repository import Repository


@dataclass(frozen=True)
class Loss:
    # Those that this history lacks, cannot read, or has never seen in that version.
    games: list[GameDocument] = field(default_factory=list)
    # House rules or people, where this device has none.
    household: bool = False
    # The file is some kind of backup, but what it holds cannot be told.
    error: DocumentError | None = None


async def loss_from_replacing(old: bytes, repository: Repository, new: Export) -> Loss | None:
    try:
        file = open_game_file(old)
        documents = with_ids(map(file.game, _changed(file, new)))
        games = [one async for one in paced(documents, 0, None) if not await _is_known(repository, one)]
    except DocumentError as error:
        is_ours = error.fault in ("newer_format", "too_large") or _mentions_games(old)
        return Loss(error=error) if is_ours else None
    household = file.household != Household() and await repository.read(Household) == Household()
    return Loss(games, household) if games or household else None


def _mentions_games(data: bytes) -> bool:
    # Without the zeros, UTF-16 reads as ASCII.
    return b'"sides"' in data[:1_000_000].replace(b"\0", b"").lower()


def _changed(file: GameFile, new: Export) -> list[int]:
    """From one night to the next nearly every line is the same, and needs no reading."""
    lines = {hash(line.rstrip(b",\n")) for part in new.files for line in io.BytesIO(part)}
    same = (isinstance(game, msgspec.Raw) and hash(bytes(game)) in lines for game in file.games)
    return [index for index, is_same in enumerate(same) if not is_same]


async def _is_known(repository: Repository, game: GameDocument) -> bool:
    try:
        stored = await repository.stored(game.id)
    except (DamagedError, NewerFormatError):
        return False
    if stored is None:
        return False
    mine, theirs = stored_lineage(stored), lineage_of(game)
    if not game.descent and game.revision < mine.revision:
        # The last export in format 1, whose later corrections left no descent.
        return True
    return {one.mark for one in mine.joined(theirs, continues).versions} <= {
        one.mark for one in mine.versions
    }
