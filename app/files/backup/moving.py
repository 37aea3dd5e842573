"""Merges a phone's earlier files with those of the same names that its database already had.

assets/web/old-files.js leaves them in the folder `earlier`. Only a phone that has used both stores has any.
"""

from collections.abc import Iterable

from app.files.backup.export import make_backup
from app.files.backup.game_file import open_game_file
from app.files.backup.journal import Journal
from app.files.backup.merge import check_file, import_file
from app.storage.backends.backend import Backend
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from app.versions.household import Household


async def merge_earlier_files(backend: Backend, names: Iterable[str]) -> None:
    """Each goes only once it is merged, and merging it again changes nothing. Raises StorageError."""
    for name in names:
        async with backend.open(f"earlier/{name}") as file:
            copies = list(file.copies())
        if name.startswith(("games/", "tournaments/")):
            # The repository merges a file that has another name into its own.
            await _place(backend, f"{name}-earlier", copies)
        elif name == Household.id:
            await _merge_household(copies, backend)
        async with backend.open(f"earlier/{name}") as file:
            await file.remove()
    repository = Repository(backend)
    for collection in (repository.games, repository.tournaments):
        await collection.stamps()


async def _place(target: Backend, name: str, copies: list[bytes]) -> None:
    async with target.open(name) as file:
        for copy in reversed(copies):
            file.write(copy)


async def _merge_household(copies: list[bytes], target: Backend) -> None:
    """As the import of a backup with no games."""
    alone = MemoryBackend()
    await _place(alone, Household.id, copies)
    for data in (await make_backup(Repository(alone))).files:
        await import_file(Journal(Repository(target)), await check_file(open_game_file(data)))
