"""A small file that swells is read, or refused in one line, by a process that may take 1 GB."""

import io
import json
import subprocess
import sys

import pytest
from PIL import Image

from tests.photo.swelling import chunk, exif_segments, jpeg, png, png_header, swelling_exif, webp
from tests.support import ROOT
from tools.drivers.fake_camera import PHOTOS

resource = pytest.importorskip("resource")
GIGABYTE = 10**9
CLEAR_PALETTE = chunk(b"PLTE", bytes(3)) + chunk(b"tRNS", b"\x80")

READ = {
    "a JPEG of 108 megapixels": lambda: jpeg(12_000, 9_000),
    "a JPEG of 200 megapixels": lambda: jpeg(16_320, 12_240),
    "the largest JPEG": lambda: jpeg(15_800, 15_800, colours=4),
    "the largest progressive JPEG": lambda: jpeg(8_300, 6_250, colours=4, scans=32),
    "the largest PNG": lambda: png(8_300, 6_250, depth=16),
    "with a palette": lambda: png(8_300, 6_250, colour=3, extra=CLEAR_PALETTE),
    "in deep grey": lambda: png(8_300, 6_250, colour=0, depth=16),
    "the largest WebP": lambda: webp(5_880, 4_410),
    "a JPEG's metadata": lambda: jpeg(80, 60, extra=exif_segments(swelling_exif(700_000))),
    "a PNG's metadata": lambda: png(80, 60, extra=chunk(b"eXIf", swelling_exif(700_000))),
    "a WebP's metadata": lambda: webp(80, 60, exif=swelling_exif(700_000)),
}
REFUSED = {
    "a PNG of 108 megapixels": (lambda: png(12_000, 9_000), "too large to open"),
    "a progressive JPEG of 108 megapixels": (lambda: jpeg(12_000, 9_000, scans=2), "too large to open"),
    "a JPEG of 400 megapixels": (lambda: jpeg(20_000, 20_000), "250 megapixels"),
    "a thousand scans": (lambda: jpeg(2_000, 2_000, scans=1_000), "damaged"),
    "a WebP of 30 megapixels": (lambda: webp(6_000, 5_000), "too large to open"),
    "one row": (lambda: png(50_000_000, 1, colour=0), "too large to open"),
    "a second header": (lambda: png(8, 8, extra=png_header(30_000, 30_000)), "damaged"),
}


def read_under_the_cap(folder, content):
    (folder / "picture").write_bytes(content)
    return subprocess.run(
        [sys.executable, "-m", "biriba", "read", folder / "picture", "--json", "--data-dir", folder],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE)),
        capture_output=True,
        text=True,
        cwd=ROOT,
        check=False,
    )


@pytest.mark.parametrize("kind", READ)
def test_it_is_read(tmp_path, kind):
    done = read_under_the_cap(tmp_path, READ[kind]())
    assert (done.returncode, done.stdout, done.stderr) == (0, '{"melds": [], "loose": [], "cards": []}\n', "")


@pytest.mark.parametrize("kind", REFUSED)
def test_it_is_refused_in_one_line(tmp_path, kind):
    content, reason = REFUSED[kind]
    done = read_under_the_cap(tmp_path, content())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert reason in done.stderr


@pytest.mark.parametrize("across", [2, 4, 6])
def test_a_small_picture_crowded_with_cards_is_read(tmp_path, across):
    crowd, file = Image.new("RGB", (2048, 2048)), io.BytesIO()
    board = Image.open(PHOTOS / "board-1.jpg").resize((2048 // across, 1536 // across))
    for x in range(0, crowd.width, board.width):
        for y in range(0, crowd.height, board.height):
            crowd.paste(board, (x, y))
    crowd.save(file, "JPEG")
    done = read_under_the_cap(tmp_path, file.getvalue())
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout).keys() == {"melds", "loose", "cards"}
