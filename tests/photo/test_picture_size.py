import io
import struct

import pytest
from PIL import Image

from app.platform.picture_size import check_before_decoding, header_of
from app.reader.picture import PictureError


def encoded(kind, mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, (301, 157)).save(file, kind, **options)
    return file.getvalue()


FILES = {
    "jpeg": encoded("JPEG"),
    # A camera's metadata holds a whole small JPEG, with a size of its own.
    "jpeg with a thumbnail": encoded("JPEG", progressive=True, comment=b"\xff\xc0\0\x11\x08\0\x10\0\x10"),
    "png": encoded("PNG"),
    "lossy webp": encoded("WEBP"),
    "lossless webp": encoded("WEBP", lossless=True),
    "extended webp": encoded("WEBP", "RGBA"),
}


@pytest.mark.parametrize("kind", FILES)
def test_the_size_is_read_from_the_header(kind):
    assert header_of(FILES[kind])[:2] == (301, 157)


@pytest.mark.parametrize("data", [*(data[:20] for data in FILES.values()), b"\xff\xd8\xff" + bytes(100_000)])
def test_a_file_cut_short_or_of_junk_is_no_picture(data):
    with pytest.raises(PictureError, match="not_a_picture"):
        check_before_decoding(data)


def test_too_many_pixels_are_refused_without_decoding():
    with pytest.raises(PictureError, match="too_large_for_its_kind"):
        check_before_decoding(FILES["png"][:16] + struct.pack(">II", 20_000, 20_000))
