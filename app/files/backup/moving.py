"""Brings the files of one back end into another, which may have files of its own."""

import os
from collections.abc import Iterable

from app.files.backup.export import make_backup
from app.files.backup.game_file import open_game_file
from app.files.backup.journal import Journal
from app.files.backup.merge import check_file, import_file
from app.storage.backends.backend import Backend
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from app.versions.household import Household

# Its stamps mean nothing to another back end.
_INDEX = "index"


async def copy_files(source: Backend, names: Iterable[str], target: Backend) -> None:
    """`source` is left as it is, so a copy that was cut short can be made again. Raises StorageError."""
    has_strays = False
    for name in names:
        async with source.open(name) as file:
            copies = list(file.copies())
        if name == _INDEX or await _place(target, name, copies):
            continue
        if name.startswith(("games/", "tournaments/")):
            # The repository merges a file that has another name into its own.
            await _place(target, f"{name}-{os.urandom(4).hex()}", copies)
            has_strays = True
        elif name == Household.id:
            await _merge_household(copies, target)
    if has_strays:
        await Repository(target).history()


async def _place(target: Backend, name: str, copies: list[bytes]) -> bool:
    """False if the name is taken by something else."""
    async with target.open(name) as file:
        if (there := next(file.copies(), None)) is not None:
            return there in copies[:1]
        for copy in reversed(copies):
            file.write(copy)
    return True


async def _merge_household(copies: list[bytes], target: Backend) -> None:
    """As the import of a backup with no games."""
    alone = MemoryBackend()
    await _place(alone, Household.id, copies)
    for data in (await make_backup(Repository(alone))).files:
        await import_file(Journal(Repository(target)), await check_file(open_game_file(data)))
