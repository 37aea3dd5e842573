"""The site's card reader: ONNX Runtime for the web, which npm downloads once, and our models."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

from app.platform.web.client import Files
from app.reader.picture import MODELS
from app.resources import ASSETS
from tools.site.sources import CACHE

_PACKAGE, _VERSION = "onnxruntime-web", "1.30.0"
_INTEGRITY = "sha512-q0y+JrrtukXSzsBWEMccVfqX25LRmosXHF+CaRJmg8pZClzcV7svNc4rKY3jL02Vb7QmRMDs1SigqR4CXAfKYQ=="
# The build for WebAssembly alone. The others also hold WebGL and WebGPU, at twice the size.
_RUNTIME = ("ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm")
# npm's package leaves them out. The same project's Python package has them.
_LICENCES = ("LICENSE", "ThirdPartyNotices.txt")


class DownloadError(Exception):
    pass


def check_integrity(archive: bytes) -> None:
    found = f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}"
    if found != _INTEGRITY:
        raise DownloadError(f"{_PACKAGE} {_VERSION} is not the package that was pinned: its hash is {found}")


def _download(folder: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise DownloadError(f"Building the site needs npm, to download {_PACKAGE}. It comes with Node.js.")
    subprocess.run(
        [npm, "pack", f"{_PACKAGE}@{_VERSION}", "--ignore-scripts", "--loglevel=error"],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    (archive,) = folder.glob("*.tgz")
    check_integrity(archive.read_bytes())
    return archive


def _runtime() -> Path:
    folder = CACHE / f"{_PACKAGE}-{_VERSION}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch, tarfile.open(_download(Path(scratch))) as tar:
            unpacked = Path(scratch, "unpacked")
            unpacked.mkdir()
            for name in _RUNTIME:
                member = tar.extractfile(f"package/dist/{name}")
                assert member is not None
                (unpacked / name).write_bytes(member.read())
            with suppress(OSError):  # Another build got there first.
                unpacked.rename(folder)
    return folder


def reader_files() -> Files:
    """What is under reader/ is fetched only when a player first chooses Photo."""
    runtime, installed = _runtime(), distribution("onnxruntime")
    return {
        **{f"reader/{name}": runtime / name for name in _RUNTIME},
        **{f"reader/{model}.onnx": ASSETS / "reader" / f"{model}.onnx" for model in MODELS},
        **{
            f"licences/onnxruntime/{name}": Path(str(installed.locate_file(f"onnxruntime/{name}")))
            for name in _LICENCES
        },
    }
