"""Turns a file in any encoding that people save JSON in into UTF-8."""

import codecs
import io
import json
import re
from collections.abc import Iterator

from app.documents.fields import DocumentError
from app.model import limits

_CHUNK = 1 << 20
# Bytes that Windows-1253 would read, but wrongly: a word of UTF-8 Greek in a damaged file,
# or an accented letter inside a Latin word, which is some other country's "ANSI".
_NOT_WINDOWS_GREEK = re.compile(
    rb"(?:[\xce\xcf][\x80-\xbf]){2}|[a-z]{2}[\xe0-\xff]|[\xc0-\xff][a-z]{2}"
    # A lone one beside a Latin letter, other than the Greek Α, Η and Κ that people type in cards.
    rb"|[A-Za-z]%(lone)s(?![\x80-\xff])|(?<![\x80-\xff])%(lone)s[A-Za-z]"
    % {b"lone": rb"(?![\xc1\xc7\xca\xe1\xe7\xea])[\xc0-\xff]"}
)
# ISO 8859-7 has Ά where Windows-1253 has ¶, and nothing from 0x80 to 0x9F.
_ISO_GREEK, _WINDOWS_ONLY = b"\xb6", re.compile(rb"[\x80-\x9f]")


def as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding == "utf-8" and data.isascii():
        return data
    try:
        if not encoding.startswith("utf-8"):
            return _transcoded(data, encoding)
        # The first piece that is not ASCII settles it. The parser finds any damage further on.
        all(text.isascii() for text in _decoded(data, "utf-8"))
        return data.removeprefix(codecs.BOM_UTF8)
    except UnicodeError:
        if encoding != "utf-8" or _NOT_WINDOWS_GREEK.search(data, 0, _CHUNK // 16):
            raise DocumentError("encoding") from None
    try:
        return _transcoded(
            data, "iso8859_7" if _ISO_GREEK in data and not _WINDOWS_ONLY.search(data) else "cp1253"
        )
    except UnicodeError:
        raise DocumentError("encoding") from None


def _transcoded(data: bytes, encoding: str) -> bytes:
    output = io.BytesIO()
    for text in _decoded(data, encoding):
        output.write(text.encode())
        if output.tell() > limits.FILE_BYTES:
            raise DocumentError("too_large", megabytes=limits.FILE_BYTES >> 20)
    return output.getvalue()


def _decoded(data: bytes, encoding: str) -> Iterator[str]:
    """In pieces: as one text, a file with a single emoji takes four times its size."""
    decoder = codecs.getincrementaldecoder(encoding)()
    for start in range(0, len(data), _CHUNK):
        yield decoder.decode(data[start : start + _CHUNK], final=start + _CHUNK >= len(data))
