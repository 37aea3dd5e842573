"""Small files that are large pictures, made without ever holding their pixels."""

import io
import struct
import zlib

from PIL import Image

_SAMPLES = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png_header(width, height, colour=6, depth=8):
    return chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, 0))


def png(width, height, colour=6, depth=8, extra=b""):
    packer, row = zlib.compressobj(1), bytes(1 + width * _SAMPLES[colour] * depth // 8)
    pixels = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    head = b"\x89PNG\r\n\x1a\n" + png_header(width, height, colour, depth)
    return head + extra + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def segment(marker, data):
    return struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data


def jpeg(width, height, *, colours=3, scans=0, extra=b""):
    """All grey. With `scans` it is progressive. Its one code, a zero bit, repeats the last block."""
    parts = range(1, colours + 1)
    frame = struct.pack(">BHHB", 8, height, width, colours) + b"".join(bytes((at, 0x11, 0)) for at in parts)
    codes = b"".join(bytes((table, 1, *[0] * 15, 0)) for table in (0x00, 0x10))
    blocks = -(-width // 8) * -(-height // 8)
    every = bytes((colours, *(one for at in parts for one in (at, 0)), 0, 0 if scans else 63, 0))
    first = segment(0xDA, every) + bytes(blocks * colours // (8 if scans else 4) + 1)
    refining = segment(0xDA, bytes((1, 1, 0, 1, 63, 0x10))) + bytes(blocks // 8 + 1)
    tables = segment(0xDB, bytes((0, *[1] * 64))) + segment(0xC4, codes)
    head = b"\xff\xd8" + extra + tables + segment(0xC2 if scans else 0xC0, frame)
    return head + first + refining * (scans - 1) + b"\xff\xd9"


def webp(width, height, **options):
    file = io.BytesIO()
    Image.new("RGBA", (width, height), (0, 90, 0, 200)).save(file, "WEBP", lossless=True, method=0, **options)
    return file.getvalue()


def swelling_exif(size):
    """Every tag claims the whole of it as its value."""
    tags = min(size // 12 - 2, 60_000)
    listed = b"".join(struct.pack("<HHII", 1000 + tag, 7, size - 8, 8) for tag in range(tags))
    return (b"II*\0" + struct.pack("<IH", 8, tags) + listed).ljust(size, b"\0")


def exif_segments(exif):
    return b"".join(segment(0xE1, b"Exif\0\0" + exif[at : at + 65_000]) for at in range(0, len(exif), 65_000))
