"""What decoding a picture would cost, from its header. A small file can swell past a phone's memory."""

import re
import struct
from typing import NamedTuple

from app.reader.picture import MOST_PIXELS, MOST_WEBP_PIXELS, MOST_WHOLE_PIXELS, PictureError, check_file

# Among a JPEG's markers C0 to CF, all but these three begin a frame and give its size.
_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_SCAN, _END = 0xDA, 0xD9
# One that begins a segment or ends the picture.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
# Far more than any camera writes before the frame. It bounds the time that a junk file can take.
_MOST_SEGMENTS = 10_000
# Each scan of a progressive JPEG goes over the whole picture. Encoders write about ten.
_MOST_SCANS = 32
# A JPEG's own limit. Every row and column of a picture costs memory, however thin it is.
_LONGEST_SIDE = 65_535


class Header(NamedTuple):
    """The size is as stored: the orientation is not applied."""

    width: int
    height: int
    most_pixels: int


def check_before_decoding(data: bytes) -> Header:
    """Raises PictureError."""
    check_file(data)
    header = header_of(data)
    if header.width * header.height > header.most_pixels or max(header.width, header.height) > _LONGEST_SIDE:
        raise PictureError(
            "too_many_pixels" if header.most_pixels == MOST_PIXELS else "too_large_for_its_kind"
        )
    return header


def header_of(data: bytes) -> Header:
    """Of a JPEG, PNG or WebP."""
    try:
        if data.startswith(b"\x89PNG"):
            width, height = struct.unpack_from(">II", data, 16)
            return Header(width, height, MOST_WHOLE_PIXELS)
        return Header(*_webp_size(data), MOST_WEBP_PIXELS) if data.startswith(b"RIFF") else _jpeg_header(data)
    except struct.error:
        raise PictureError("not_a_picture") from None


def _jpeg_header(data: bytes) -> Header:
    at, frame = 2, None
    for _ in range(_MOST_SEGMENTS):
        start, marker, length = struct.unpack_from(">BBH", data, at)
        if start != 0xFF or marker in (0x00, 0xFF):
            at += 1  # Padding between segments, which decoders skip too.
        elif marker == _SCAN and frame:
            return _of_frame(data, frame, at)
        else:
            frame = at if marker in _FRAMES else frame
            at += 2 + length
    raise PictureError("not_a_picture")


def _of_frame(data: bytes, frame: int, scan: int) -> Header:
    kind, height, width, colours = struct.unpack_from(">xB3xHHB", data, frame)
    if kind in _SEQUENTIAL_FRAMES and struct.unpack_from("4xB", data, scan) == (colours,):
        return Header(width, height, MOST_PIXELS)
    if _scans(data, scan) > _MOST_SCANS:
        raise PictureError("not_a_picture")
    return Header(width, height, MOST_WHOLE_PIXELS)


def _scans(data: bytes, at: int) -> int:
    """Up to the picture's end, since a phone may add a video after it."""
    scans = 0
    for _ in range(_MOST_SEGMENTS):
        marker = _MARKER.search(data, at)
        if marker is None or marker[0][1] == _END:
            return scans
        scans += marker[0][1] == _SCAN
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    raise PictureError("not_a_picture")


def _webp_size(data: bytes) -> tuple[int, int]:
    kind = data[12:16]
    if kind == b"VP8X":
        width, height = (int.from_bytes(part, "little") for part in struct.unpack_from("3s3s", data, 24))
        return width + 1, height + 1
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
