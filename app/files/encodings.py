"""Which encoding a backup or a spreadsheet was saved in."""

import re
from itertools import islice

UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
# Each with the name that people know it by.
SINGLE_BYTE = {
    "cp1253": "windows-1253",
    "iso8859-7": "iso-8859-7",
    "mac-greek": "mac-greek",
    "cp737": "cp737",
    "cp1252": "windows-1252",
    "mac-roman": "mac-roman",
}
_ASCII_STRETCH = re.compile(rb"[\t-~]+")
_UTF8_WORD = re.compile(rb"(?<![\x80-\xff])(?:[\xc3\xce\xcf][\x80-\xbf])+(?![\x80-\xff])")
# chardet weighs the letters of this many bytes. The rest need only be valid.
_WEIGHED = 16_384


def encoding_of(data: bytes) -> str:
    """Raises UnicodeError if it is not text in one encoding."""
    import chardet

    letters = _with_short_ascii(data)
    encoding = chardet.detect(
        letters,
        max_bytes=len(letters) + 1,
        include_encodings=(*UNICODE, *SINGLE_BYTE),
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    # One damaged byte in UTF-8 would otherwise garble every name in the file.
    if encoding is None or (encoding in SINGLE_BYTE and _UTF8_WORD.search(letters, 0, _WEIGHED)):
        raise UnicodeError
    return encoding


def _with_short_ascii(data: bytes) -> bytes:
    """Left whole, the English field names outweigh the players' names, and Ελένη is read as ÅëÝíç."""
    view, pieces, at = memoryview(data), [], 0
    for stretch in islice(_ASCII_STRETCH.finditer(data), _WEIGHED):
        # A short one may be part of UTF-16, which must keep every byte.
        if stretch.end() - stretch.start() > 6:
            pieces.append(view[at : stretch.start() + 2])
            at = stretch.end() - 3
    return b"".join((*pieces, view[at:]))
