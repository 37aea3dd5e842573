"""An xlsx's zip. Only the parts that are asked for are unpacked, and each is parsed as a stream."""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import XMLParser

from app.files.spreadsheet import limits
from app.files.spreadsheet.errors import SpreadsheetError

Attributes = dict[str, str]
_CHUNK_BYTES = 64 * 1024
# The parser holds one tag whole, and every name that it has met. No spreadsheet comes near these.
_LONGEST_TAG = 1024 * 1024
_MOST_NAMES = 10_000
# The parser copies a namespace into each name that uses it.
_LONG_NAMESPACE = re.compile(rb"""xmlns[^=<]{0,100}=\s{0,100}(?:"[^"]{500}|'[^']{500})""")


class Reader:
    """What the parser tells of a part. Namespaces are dropped, since Strict OOXML has others."""

    def __init__(self) -> None:
        self.events = 0
        self.names: set[str] = set()
        self._local: dict[str, str] = {}
        # Where the text of the open element is gathered, if it is wanted.
        self._into: list[str] | None = None

    def opened(self, name: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def closed(self, name: str) -> None:
        pass

    def start(self, tag: str, attributes: Attributes) -> None:
        self.events += 1
        if tag not in self._local:
            self._local[tag] = local(tag)
            self.names.add(tag)
        if attributes:
            self.names.update(attributes)
        self.opened(self._local[tag], attributes)

    def end(self, tag: str) -> None:
        self.events += 1
        self._into = None
        self.closed(self._local[tag])

    def data(self, text: str) -> None:
        self.events += 1
        if self._into is not None:
            self._into.append(text)

    def start_ns(self, prefix: str, _: str) -> None:
        self.names.add(prefix)

    def doctype(self, *_: object) -> None:
        """Entities are declared there. No spreadsheet program writes one."""
        raise SpreadsheetError("damaged")


class _Visitor(Reader):
    def __init__(self, on_element: Callable[[str, Attributes], None]) -> None:
        super().__init__()
        self._on_element = on_element

    def opened(self, name: str, attributes: Attributes) -> None:
        self._on_element(name, attributes)


class Package:
    def __init__(self, data: bytes) -> None:
        # Each part's entry begins so. Opening the zip would first make an object of every one.
        if data.count(b"PK\x01\x02") > limits.XLSX_PARTS:
            raise SpreadsheetError("zip_bomb", limit=limits.XLSX_UNPACKED_BYTES)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._elements = 0

    def feed(self, path: str, reader: Reader) -> Iterator[None]:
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
        parser, parsed, last = XMLParser(target=reader), 0, b""
        with self._archive.open(entry) as part:
            while chunk := part.read(_CHUNK_BYTES):
                if _LONG_NAMESPACE.search(last[-1000:] + chunk):
                    raise SpreadsheetError("damaged")
                events, last = reader.events, chunk
                parser.feed(chunk)
                # It tells of nothing while it waits for the end of a long tag.
                parsed = parsed if reader.events == events else part.tell()
                if part.tell() - parsed > _LONGEST_TAG or len(reader.names) > _MOST_NAMES:
                    raise SpreadsheetError("damaged")
                yield
        parser.close()
        yield

    def _count_elements(self, entry: zipfile.ZipInfo) -> None:
        """Counting takes a moment, where parsing up to the limit would take seconds."""
        with self._archive.open(entry) as part:
            while chunk := part.read(_LONGEST_TAG):
                self._elements += chunk.count(b"<") - chunk.count(b"</")
        if self._elements > limits.XLSX_ELEMENTS:
            raise SpreadsheetError("bloated")

    def parse(self, path: str, reader: Reader) -> None:
        for _ in self.feed(path, reader):
            pass

    def visit(self, path: str, on_element: Callable[[str, Attributes], None]) -> None:
        """For a part whose attributes are all that matters."""
        self.parse(path, _Visitor(on_element))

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


def local(name: str) -> str:
    return name.rpartition("}")[2]
