"""Brings each catalogue up to date with the source, compiles it, and lists what is untranslated."""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
SOURCES = sorted((ROOT / "assets" / "locales").glob("*/biriba.po"))


def texts_in_source() -> Iterator[str | tuple[str, str]]:
    """Babel's own extractor misses calls inside f-strings on Python 3.11."""
    for path in sorted((ROOT / "app").rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            texts = [str(one.value) for one in call.args if isinstance(one, ast.Constant)]
            if name in ("t", "self") and texts:
                yield texts[0]
            elif name == "plural":
                yield texts[0], texts[1]


def updated_catalogue(source: Path) -> Catalog:
    with source.open("rb") as file:
        catalogue = read_po(file)
    wanted = [Message(text, old.string if (old := catalogue.get(text)) else "") for text in texts_in_source()]
    for message in list(catalogue)[1:]:
        catalogue.delete(message.id)
    for message in wanted:
        catalogue[message.id] = message
    return catalogue


def untranslated(catalogue: Catalog) -> list[Message]:
    return [one for one in catalogue if not (one.string and all(one.string))]


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> int:
    status = 0
    for source in SOURCES:
        catalogue = updated_catalogue(source)
        with source.open("wb") as file:
            write_po(file, catalogue, width=110)
        source.with_suffix(".mo").write_bytes(compiled(catalogue))
        for message in untranslated(catalogue):
            print(f"untranslated in {source.parent.name}: {message.id}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
