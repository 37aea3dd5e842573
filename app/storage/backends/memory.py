"""A back end that keeps nothing past the process: the last resort where a browser refuses storage."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field


@dataclass
class _MemoryFile:
    kept: list[bytes] = field(default_factory=list)
    writes: int = 0

    def copies(self) -> Iterator[bytes]:
        return iter(self.kept)

    def write(self, data: bytes) -> None:
        self.kept = [data, self.kept[0] if self.kept else data]
        self.writes += 1

    async def set_aside(self) -> None:
        self.kept = self.kept[1:]

    async def remove(self) -> None:
        self.kept = []


class MemoryBackend:
    def __init__(self) -> None:
        self._files: dict[str, _MemoryFile] = {}

    @asynccontextmanager
    async def open(self, name: str) -> AsyncIterator[_MemoryFile]:
        yield self._files.setdefault(name, _MemoryFile())

    async def create(self, files: Mapping[str, bytes]) -> dict[str, str]:
        stamps = {}
        for name, data in files.items():
            async with self.open(name) as file:
                if not any(True for _ in file.copies()):
                    file.write(data)
                    stamps[name] = str(self._files[name].writes)
        return stamps

    async def stamps(self, folder: str) -> dict[str, str]:
        prefix = f"{folder}/"
        return {
            name.removeprefix(prefix): str(file.writes)
            for name, file in self._files.items()
            if name.startswith(prefix) and file.kept
        }
