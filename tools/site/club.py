"""What tournaments need in a browser. It is all in the first download, since a club's room may be offline."""

from importlib.metadata import distribution
from pathlib import Path

from app.platform.web.client import Files
from tools.site.npm import Package

_SCANNER = Package(
    "zxing-wasm",
    "3.1.8",
    "sha512-FpxLK7/lfZrlnmqoRUZd+4qpVlYabsuPx6tRxzN7V/E9IwijQ1dOJSlJGHoA2Yc62hkdvzDD8+qjRPGUx+5j+g==",
    ("dist/es/reader/index.js", "dist/es/share.js", "dist/reader/zxing_reader.wasm", "LICENSE"),
)
_MATCHING = (
    *(
        "exception",
        "convert",
        "algorithms/matching",
        "classes/graph",
        "classes/coreviews",
        "classes/reportviews",
    ),
    *("utils/backends", "utils/configs", "utils/decorators", "utils/misc"),
)
# In place of NetworkX's own, which import all its hundreds of modules.
_PACKAGES = {
    "networkx/__init__.py": b"""
from networkx.exception import *
from networkx import utils
from networkx.utils.backends import _dispatchable, _set_configs_from_environment
from networkx.utils.misc import _clear_cache
config = _set_configs_from_environment()
from networkx.classes.graph import Graph
from networkx.algorithms.matching import max_weight_matching
""",
    "networkx/utils/__init__.py": b"from .misc import *\nfrom .decorators import *\n",
    "networkx/classes/__init__.py": b"",
    "networkx/algorithms/__init__.py": b"",
}


def with_only_matching(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Of NetworkX, just the modules that the matching runs on."""
    if "networkx/__init__.py" not in sources:
        return sources
    kept = {path: sources[path] for path in (f"networkx/{name}.py" for name in _MATCHING)}
    others = {path: source for path, source in sources.items() if not path.startswith("networkx/")}
    return others | kept | _PACKAGES


def scanner_files() -> Files:
    """ZXing, for reading QR codes. The same project's Python package has its licence."""
    folder = _SCANNER.unpacked()
    licences = (path for path in distribution("zxing-cpp").files or () if path.name.startswith("LICENSE"))
    return {
        "scanner/reader/index.js": folder / "dist/es/reader/index.js",
        "scanner/share.js": folder / "dist/es/share.js",
        "scanner/zxing_reader.wasm": folder / "dist/reader/zxing_reader.wasm",
        "licences/zxing-wasm/LICENSE": folder / "LICENSE",
        "licences/zxing-cpp/LICENSE": Path(next(licences).locate()),
    }
