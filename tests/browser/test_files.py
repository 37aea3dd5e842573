"""Pictures, backups and spreadsheets, through the browser's own downloads and file picker."""

import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from scoring import Side
from tests.support import encoded, reference
from tools.drivers.served import store
from tools.samples.games import sample_game
from tools.tours.whole import LONG_NAMES


@pytest.mark.long
def test_a_finished_game_is_shared_as_a_picture_and_as_text(serve, visit, data):
    document = sample_game(3)
    store(
        data,
        replace(
            document, game=replace(document.game, sides=(Side("", LONG_NAMES[:2]), Side("", LONG_NAMES[2:])))
        ),
    )
    phone = visit(
        serve().url, script="navigator.clipboard.writeText = async text => { window.copied = text }"
    )
    phone.tap(re.compile("Winner"), then="Share")
    phone.tap("Share", then="Save the picture")
    picture = Image.open(io.BytesIO(phone.download("Save the picture")))
    assert (picture.format, round(picture.width, -1)) == ("PNG", 1080)
    assert picture.convert("RGB").getpixel((5, 5)) == (0x17, 0x51, 0x3F)
    phone.tap("Copy as text", then="Copied.")
    assert f"{LONG_NAMES[0]} & {LONG_NAMES[1]}: " in phone.page.evaluate("window.copied")


def test_backups_go_out_and_come_in_through_the_file_picker(serve, visit):
    phone = visit(serve().url)
    phone.from_menu("Backup", then="No backup yet.")
    phone.import_file(encoded(reference(trget=1)), then="unknown field “trget”")
    phone.import_file(json.dumps(reference()).encode("utf-16"), then="1 game added.")
    phone.tap("Done")
    backup = phone.download("Save a backup")
    assert json.loads(backup)["games"][0]["sides"] == reference()["sides"]
    phone.import_file(backup, then="0 games added. Already here: 1.")
    assert ",1065,1065" in phone.download("Save as a spreadsheet").decode("utf-8-sig")
