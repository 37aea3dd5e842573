"""Flutter has another way with pictures where there is no ImageDecoder, and in Safari and Firefox."""

import io
import time

from PIL import Image

from tests.support import game
from tools.drivers.phone import PATIENCE_MS


def share_of_black(control):
    picture = Image.open(io.BytesIO(control.screenshot())).convert("L")
    return sum(picture.histogram()[:20]) / (picture.width * picture.height)


def test_the_code_is_drawn_without_chromiums_decoder(serve, seed, visit):
    seed(game())
    host = visit(serve(table=True).url, script="delete window.ImageDecoder")
    host.tap("Menu")
    host.tap("Play on everyone's phone", then="QR code of the link")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while share_of_black(host.text("QR code of the link")) < 0.1:
        assert time.monotonic() < deadline, "the code stays blank"
