"""The icon font, cut down to the icons that the app or Flutter can ask for."""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path

from fontTools import subset

from app.platform.web.client import FLET_WEB, Files, PatchError
from tools.site.compiling import cached

FONT = "assets/fonts/MaterialIcons-Regular.otf"
# In Flet's compiled client, each icon is a constant. Python names one by its place in a list of them.
_CONSTANT = r"B\.[\w$]+"
_DEFINITION = re.compile(rf'({_CONSTANT})=new A\.[\w$]+\(([\de]+),"MaterialIcons"')
_LONG_LIST = re.compile(rf"\[((?:{_CONSTANT},\s*){{1000,}}{_CONSTANT})\]")
_PIECE_OF_A_NAME = re.compile(r"[A-Z0-9_]*")


@cache
def _client_icons() -> tuple[dict[str, int], set[int]]:
    """The code point of each name, and those that the client draws by itself, such as a menu's arrow."""
    client = (FLET_WEB / "main.dart.js").read_text(encoding="utf-8")
    numbers = json.loads((package_files("flet.controls.material") / "icons.json").read_bytes())
    points = {constant: int(float(point)) for constant, point in _DEFINITION.findall(client)}
    lists = [re.findall(_CONSTANT, found) for found in _LONG_LIST.findall(client)]
    matching = [one for one in lists if len(one) == len(numbers) and set(one) <= points.keys()]
    if len(matching) != 1:
        raise PatchError(f"main.dart.js has {len(matching)} lists of Material icons; expected one")
    (listed,), first = matching, min(numbers.values())
    mentions = Counter(re.findall(_CONSTANT, client)) - Counter(listed)
    # One mention is the definition.
    its_own = {point for constant, point in points.items() if mentions[constant] > 1}
    return {name: points[listed[number - first]] for name, number in numbers.items()}, its_own


def _names_in(source: bytes, names: dict[str, int]) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(value=str(word)) | ast.Attribute(attr=word) if word.upper() in names:
                yield word.upper()
            case ast.JoinedStr(values=parts):
                pieces = [str(part.value) if isinstance(part, ast.Constant) else None for part in parts]
                fixed = "".join(filter(None, pieces))
                if _PIECE_OF_A_NAME.fullmatch(fixed) and fixed.strip("_0123456789"):
                    yield from filter(re.compile("".join(p or ".+" for p in pieces)).fullmatch, names)


def named_icons(sources: Iterable[bytes]) -> dict[str, int]:
    """Every icon that a text, an f-string or an attribute could name. One too many costs 100 bytes."""
    names, _ = _client_icons()
    return {name: names[name] for source in sources for name in _names_in(source, names)}


def _cut(files: dict[str, bytes], work: Path) -> Path:
    points = named_icons(files.values()).values()
    options = subset.Options(layout_features=[], name_IDs=["*"], ignore_missing_unicodes=False)
    font = subset.load_font(FLET_WEB / FONT, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes={*points, *_client_icons()[1]})
    subsetter.subset(font)
    (result := work / "result").mkdir()
    subset.save_font(font, result / "icons.otf", options)
    return result


def icon_files(sources: dict[str, bytes]) -> Files:
    modules = {path: source for path, source in sources.items() if path.endswith(".py")}
    return {FONT: cached("icons", modules, [Path(__file__), FLET_WEB / "main.dart.js"], _cut) / "icons.otf"}
