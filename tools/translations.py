"""Brings each catalogue up to date with the source, compiles it, and lists what is untranslated."""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from app.words.translator import SOURCE_LANGUAGE, SOURCE_VOCABULARY
from scoring.presets import VARIANTS

ROOT = Path(__file__).resolve().parents[1]
SOURCES = sorted((ROOT / "assets" / "locales").glob("*/biriba.po"))


# The texts that name the game's own things, or agree with them. Each needs its form under Burraco.
_WORDED_BY_THE_GAME = re.compile(
    "birib|Biribaki|Biribas|Biriba (of|bonuses)|^(clean|dirty|semi-clean|whole)$"
)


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


def _keys(language: str) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """Each text with its context. The source's own language needs only the other vocabularies."""
    texts = dict.fromkeys(texts_in_source())
    if language != SOURCE_LANGUAGE:
        yield from ((text, None) for text in texts)
    for vocabulary in sorted({variant.vocabulary for variant in VARIANTS.values()} - {SOURCE_VOCABULARY}):
        yield from (
            (text, vocabulary) for text in texts if isinstance(text, str) and _WORDED_BY_THE_GAME.search(text)
        )


def _translation(catalogue: Catalog, text: str | tuple[str, str], context: str | None) -> Any:
    """Empty for a new text, and for one that has become a plural or ceased to be one."""
    old = catalogue.get(text, context)
    return old.string if old and old.pluralizable == isinstance(text, tuple) else ""


def updated_catalogue(source: Path) -> Catalog:
    with source.open("rb") as file:
        catalogue = read_po(file)
    wanted = [
        Message(text, _translation(catalogue, text, context), context=context)
        for text, context in _keys(source.parent.name)
    ]
    for message in list(catalogue)[1:]:
        catalogue.delete(message.id, message.context)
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
            print(f"untranslated in {source.parent.name}: {message.id}", message.context or "")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
