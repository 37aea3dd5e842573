"""An xlsx's zip, checked against the limits before any of its XML is parsed."""

import io
import re
import zipfile
import zlib
from dataclasses import dataclass

from app.sheets import limits
from app.sheets.errors import SheetError

_FORMULA_WITHOUT_VALUE = re.compile(rb"(?:</(?:\w+:)?f>|<(?:\w+:)?f\b[^<>]*/>)(?!\s*<(?:\w+:)?v>[^<])")
_WORKSHEET_ENTRY = re.compile(rb"<(?:\w+:)?sheet\s")


@dataclass(frozen=True)
class Package:
    """A copy of the zip with nothing compressed, so that no part is larger than it says."""

    data: bytes
    may_lack_values: bool


def checked_package(data: bytes) -> Package:
    # Each part's entry begins so. Opening the zip would first make an object of every one.
    if data.count(b"PK\x01\x02") > limits.XLSX_PARTS:
        raise SheetError("zip_bomb", limit=limits.XLSX_UNPACKED_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _unpack(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise SheetError("damaged") from None
    _check_xml(parts)
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return Package(copy.getvalue(), any(_FORMULA_WITHOUT_VALUE.search(part) for part in parts.values()))


def _unpack(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Pictures and the like are left empty."""
    entries = [entry for entry in archive.infolist() if entry.filename.lower().endswith((".xml", ".rels"))]
    if sum(entry.file_size for entry in entries) > limits.XLSX_UNPACKED_BYTES:
        raise SheetError("zip_bomb", limit=limits.XLSX_UNPACKED_BYTES)
    parts = {name: b"" for name in archive.namelist() if name}
    for entry in entries:
        if entry.flag_bits & 1:
            raise SheetError("encrypted")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SheetError("damaged")
        if entry.file_size > limits.XLSX_PART_BYTES and "worksheets/" not in entry.filename:
            raise SheetError("zip_bomb", limit=limits.XLSX_PART_BYTES)
        with archive.open(entry) as part:
            # Without a size, all of the part is unpacked before it is cut to the size that it claims.
            parts[entry.filename] = part.read(entry.file_size)
    return parts


def _check_xml(parts: dict[str, bytes]) -> None:
    # Entities are declared in a DOCTYPE, which no spreadsheet program writes. The zeros are UTF-16's.
    if any(b"<!DOCTYPE" in part.replace(b"\x00", b"") for part in parts.values()):
        raise SheetError("damaged")
    if len(_WORKSHEET_ENTRY.findall(parts.get("xl/workbook.xml", b""))) > limits.WORKSHEETS:
        raise SheetError("too_many_worksheets", limit=limits.WORKSHEETS)
    if sum(part.count(b"</row>") for part in parts.values()) > limits.ROWS:
        raise SheetError("too_many_rows", limit=limits.ROWS)
    cells = sum(part.count(b"</c>") for part in parts.values())
    if cells > limits.XLSX_CELLS or sum(part.count(b"<") for part in parts.values()) > limits.XLSX_TAGS:
        raise SheetError("too_many_cells", limit=limits.XLSX_CELLS)
