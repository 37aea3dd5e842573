"""The Python libraries that the site fetches at their first use, each as a zip file of bytecode."""

import zipfile
from pathlib import Path
from typing import NamedTuple

from app.platform.web.client import Files, PatchError
from app.session.shell import Library
from tools.site.club import trimmed_for_club
from tools.site.compiling import STDLIB, cached, read_tree, run_in_pyodide
from tools.site.sources import library_sources

_HERE = Path(__file__).parent
_BUNDLE = "bytecode.zip"


class _Recipe(NamedTuple):
    packages: tuple[str, ...]
    # What the app imports. A library that cannot be imported in a browser fails the build.
    modules: tuple[str, ...]
    unused: tuple[str, ...] = ()


_RECIPES: dict[Library, _Recipe] = {
    "xlsx": _Recipe(
        ("openpyxl", "et_xmlfile", "defusedxml"),
        ("openpyxl", "openpyxl.cell.rich_text", "defusedxml.ElementTree"),
    ),
    "club": _Recipe(("networkx", "segno"), ("networkx", "segno"), unused=("segno/cli", "segno/helpers")),
    "pdf": _Recipe(
        ("reportlab",),
        ("reportlab.platypus", "reportlab.pdfbase.ttfonts"),
        unused=(
            "reportlab/graphics/",
            "reportlab/platypus/figures",
            "reportlab/platypus/para.",
            "reportlab/platypus/tableofcontents",
        ),
    ),
}
# ReportLab needs Pillow only for pictures, and we print none.
_NEEDS_PILLOW, _PILLOW_IMPORT = "reportlab/lib/utils.py", b"from PIL import Image"


def _sources(recipe: _Recipe, wheels: dict[str, bytes]) -> dict[str, bytes]:
    """Only modules. That leaves out ReportLab's fonts, one of which is under the GPL."""
    sources = {
        name: content
        for name, content in wheels.items()
        if name.endswith(".py") and not name.startswith(recipe.unused)
    }
    if _NEEDS_PILLOW in sources:
        if sources[_NEEDS_PILLOW].count(_PILLOW_IMPORT) != 1:
            raise PatchError(f"{_NEEDS_PILLOW} no longer imports Pillow exactly once")
        sources[_NEEDS_PILLOW] = sources[_NEEDS_PILLOW].replace(_PILLOW_IMPORT, b"Image = None")
    return trimmed_for_club(sources)


def _licences(wheels: dict[str, bytes]) -> Files:
    licences: Files = {}
    for name, content in wheels.items():
        path = Path(name)
        if path.parts[0].endswith(".dist-info") and path.name.startswith("LICEN"):
            licences[f"licences/{name.partition('-')[0]}/{path.name}"] = content
    return licences


def _compile(files: dict[str, bytes], work: Path) -> Path:
    run_in_pyodide(_HERE / "precompile_library.py", files, work)
    result = work / "result"
    result.mkdir()
    with zipfile.ZipFile(result / _BUNDLE, "w") as archive:
        for name, content in read_tree(work / "app").items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return result


def library_modules() -> dict[str, bytes]:
    """The sources of all of them."""
    modules: dict[str, bytes] = {}
    for recipe in _RECIPES.values():
        modules |= _sources(recipe, library_sources(recipe.packages))
    return modules


def library_files(stdlib: bytes) -> Files:
    """What is under libraries/ is fetched only when it is first used. `stdlib` is the site's, as a zip."""
    files: Files = {}
    for name, recipe in _RECIPES.items():
        wheels = library_sources(recipe.packages)
        inputs = {f"app/{path}": content for path, content in _sources(recipe, wheels).items()}
        inputs |= {script: (_HERE / script).read_bytes() for script in ("precompile.py", "syntax.py")}
        inputs |= {STDLIB: stdlib, "modules.txt": " ".join(recipe.modules).encode()}
        folder = cached(name, inputs, [Path(__file__), _HERE / "precompile_library.py"], _compile)
        files |= {f"libraries/{name}/{_BUNDLE}": folder / _BUNDLE, **_licences(wheels)}
    return files
