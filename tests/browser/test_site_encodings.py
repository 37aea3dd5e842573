"""Files in each encoding, in the installed site with no connection. It has only a part of chardet."""

import json

import pytest

from tests.support import reference
from tools import site
from tools.drivers.installed import Installed, wait_for_snapshot
from tools.drivers.static_server import StaticServer

SAVED = {
    "utf-8": ("Ελένη", "Κώστας"),
    "utf-16": ("Μαρία", "Χάρης"),
    "cp1253": ("Άννα", "Ζωή"),
    "iso8859-7": ("Άρης", "Νίκος"),
    "mac-greek": ("Γιώργος", "Δήμητρα"),
    "cp1252": ("Nicolò", "Noè"),
}


@pytest.mark.slow
def test_a_game_and_a_spreadsheet_open_offline_in_each_encoding(playwright, tmp_path):
    with (
        StaticServer(site.build(tmp_path / "site")) as server,
        Installed(playwright, tmp_path / "profile") as app,
    ):
        wait_for_snapshot(app.start().open(server.url))
        app.close()
        server.stop()
        phone = app.start().open(server.url)
        phone.from_menu("Backup", then="Import a spreadsheet")
        for encoding, names in SAVED.items():
            game = reference(sides=[{"players": [name]} for name in names])
            phone.import_file(json.dumps(game, ensure_ascii=False).encode(encoding), then="1 game added.")
            phone.tap("Done", then="Import a spreadsheet")
            rows = f"Date;{';'.join(names)}\r\n23/9/2024;3010;-45\r\n"
            phone.import_file(rows.encode(encoding), name="old.csv", then="1 game found.")
            phone.tap("Add 1 game", then="1 game added.")
            phone.tap("Done", then="Import a spreadsheet")
        games = json.loads(phone.download("Save a backup"))["games"]
        found = [tuple(side["players"][0] for side in game["sides"]) for game in games]
        assert sorted(found) == sorted([*SAVED.values()] * 2)
