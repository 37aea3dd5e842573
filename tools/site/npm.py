"""Files from a pinned npm package, which is downloaded once."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tools.site.sources import CACHE


class DownloadError(Exception):
    pass


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    # By their paths in the package.
    files: tuple[str, ...]

    def check(self, archive: bytes) -> None:
        found = f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}"
        if found != self.integrity:
            raise DownloadError(
                f"{self.name} {self.version} is not the package that was pinned: its hash is {found}"
            )

    def _download(self, folder: Path) -> Path:
        npm = shutil.which("npm")
        if npm is None:
            raise DownloadError(
                f"Building the site needs npm, to download {self.name}. It comes with Node.js."
            )
        subprocess.run(
            [npm, "pack", f"{self.name}@{self.version}", "--ignore-scripts", "--loglevel=error"],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        (archive,) = folder.glob("*.tgz")
        self.check(archive.read_bytes())
        return archive

    def unpacked(self) -> Path:
        folder = CACHE / f"npm-{self.name}-{self.version}"
        if not folder.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            with (
                tempfile.TemporaryDirectory(dir=CACHE) as scratch,
                tarfile.open(self._download(Path(scratch))) as tar,
            ):
                unpacked = Path(scratch, "unpacked")
                for name in self.files:
                    member = tar.extractfile(f"package/{name}")
                    assert member is not None
                    (unpacked / name).parent.mkdir(parents=True, exist_ok=True)
                    (unpacked / name).write_bytes(member.read())
                with suppress(OSError):  # Another build got there first.
                    unpacked.rename(folder)
        return folder
