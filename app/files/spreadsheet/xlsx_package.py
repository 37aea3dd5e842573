"""An xlsx's zip. Only the parts that are asked for are unpacked, and each is parsed as a stream."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.parsers import expat

from app.files.spreadsheet import limits
from app.files.spreadsheet.errors import SpreadsheetError

Attributes = dict[str, str]
_CHUNK_BYTES = 64 * 1024
# The parser holds one tag whole, and every name that it has met. No spreadsheet comes near these.
_LONGEST_TAG = 1024 * 1024
_MOST_NAMES = 10_000


def _refuse(*_: object) -> None:
    raise SpreadsheetError("damaged")


class Package:
    def __init__(self, data: bytes) -> None:
        # Each part's entry begins so. Opening the zip would first make an object of every one.
        if data.count(b"PK\x01\x02") > limits.XLSX_PARTS:
            raise SpreadsheetError("zip_bomb", limit=limits.XLSX_UNPACKED_BYTES)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._elements = 0

    def feed(self, path: str, parser: expat.XMLParserType) -> Iterator[None]:
        """Pauses after each chunk, so that what the parser has found can be taken away."""
        entry = self._archive.getinfo(path)
        if entry.flag_bits & 1:
            raise SpreadsheetError("encrypted")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SpreadsheetError("damaged")
        # No part is unpacked past the size that it claims.
        self._bytes += entry.file_size
        if self._bytes > limits.XLSX_UNPACKED_BYTES:
            raise SpreadsheetError("zip_bomb", limit=limits.XLSX_UNPACKED_BYTES)
        self._count_elements(entry)
        # Entities are declared there. No spreadsheet program writes one.
        parser.StartDoctypeDeclHandler = _refuse
        parser.buffer_text = True
        parsed = 0
        with self._archive.open(entry) as part:
            while chunk := part.read(_CHUNK_BYTES):
                parser.Parse(chunk)
                # It has no position while it waits for the end of a long tag.
                parsed = max(parsed, parser.CurrentByteIndex)
                if part.tell() - parsed > _LONGEST_TAG or len(parser.intern) > _MOST_NAMES:
                    raise SpreadsheetError("damaged")
                yield
        parser.Parse(b"", True)
        yield

    def _count_elements(self, entry: zipfile.ZipInfo) -> None:
        """Counting takes a moment, where parsing up to the limit would take seconds."""
        with self._archive.open(entry) as part:
            while chunk := part.read(_LONGEST_TAG):
                self._elements += chunk.count(b"<") - chunk.count(b"</")
        if self._elements > limits.XLSX_ELEMENTS:
            raise SpreadsheetError("bloated")

    def parse(self, path: str, parser: expat.XMLParserType) -> None:
        for _ in self.feed(path, parser):
            pass

    def visit(self, path: str, on_element: Callable[[str, Attributes], None]) -> None:
        """For a part whose attributes are all that matters."""
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda name, attributes: on_element(local(name), attributes)
        self.parse(path, parser)

    def relations(self, path: str) -> dict[str, tuple[str, str]]:
        """The parts that this one refers to: by id, each one's kind and path."""
        folder, name = posixpath.split(path)
        found: dict[str, tuple[str, str]] = {}

        def note(element: str, attributes: Attributes) -> None:
            if element == "Relationship":
                target = posixpath.normpath(posixpath.join(folder, attributes["Target"])).lstrip("/")
                found[attributes["Id"]] = (posixpath.basename(attributes["Type"]), target)
                if len(found) > limits.XLSX_PARTS:
                    raise SpreadsheetError("damaged")

        self.visit(f"{folder}/_rels/{name}.rels", note)
        return found


@lru_cache
def local(name: str) -> str:
    """Without its prefix. Namespaces are not looked at, since Strict OOXML has others."""
    return name.rpartition(":")[2]
