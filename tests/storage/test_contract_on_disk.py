import asyncio
import errno
from pathlib import Path

import pytest

from app.storage.backends.disk import DiskBackend
from tests.storage.contract import CASES


class DiskRig:
    def __init__(self, root, monkeypatch):
        self.root = root
        self.backend = DiskBackend(root)
        self._full = False
        real_open = Path.open

        def open_on_a_full_disk(path, mode="r", *args, **kwargs):
            if self._full and "w" in mode:
                # The file is made and cut short before the failure shows.
                with real_open(path, "wb") as file:
                    file.write(b'{"ga')
                raise OSError(errno.ENOSPC, "No space left on device")
            return real_open(path, mode, *args, **kwargs)

        monkeypatch.setattr(Path, "open", open_on_a_full_disk)

    async def reopen(self):
        return DiskBackend(self.root)

    async def damage(self, name, data, both=False):
        for ending in (".json", ".json.prev")[: 1 + both]:
            (self.root / f"{name}{ending}").write_bytes(data)

    def fail_writes(self, on):
        self._full = on

    async def set_aside_count(self):
        return len(list(self.root.glob("damaged/*")))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_disk(case, tmp_path, monkeypatch):
    asyncio.run(case(DiskRig(tmp_path / "data", monkeypatch)))
