"""A picture's size from its header. A browser tells it only after decoding, which may exhaust a phone."""

import struct

from app.reader.picture import MOST_PIXELS, PictureError, check_file

# Among a JPEG's markers C0 to CF, all but these three begin a frame and give its size.
_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
# Far more than any camera writes before the frame. It bounds the time that a junk file can take.
_MOST_SEGMENTS = 10_000


def check_before_decoding(data: bytes) -> None:
    """Raises PictureError."""
    check_file(data)
    width, height = picture_size(data)
    if width * height > MOST_PIXELS:
        raise PictureError("too_many_pixels")


def picture_size(data: bytes) -> tuple[int, int]:
    """Of a JPEG, PNG or WebP, as stored: its orientation is not applied."""
    try:
        if data.startswith(b"\x89PNG"):
            return struct.unpack_from(">II", data, 16)
        return _webp_size(data) if data.startswith(b"RIFF") else _jpeg_size(data)
    except struct.error:
        raise PictureError("not_a_picture") from None


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MOST_SEGMENTS):
        start, marker, length = struct.unpack_from(">BBH", data, at)
        if start != 0xFF or marker in (0x00, 0xFF):
            at += 1  # Padding between segments, which decoders skip too.
        elif marker in _FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        else:
            at += 2 + length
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
