"""A household's spreadsheet, as a player brings it in; and the files that go out for Excel and for paper."""

import errno
import io
import json
import re
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from pypdf import PdfReader

from app.features.transfer.open_spreadsheet import OpenSpreadsheet
from app.session.shell import LibraryError, Shell
from app.storage.backends import disk
from scoring import Side
from tests.rig.moves import starting
from tests.spreadsheets.reading_rig import workbook
from tests.support import ROOT, game, totals

SHEET = """\
Summer games
Date,Team A,Team B,Score A,Score B,Notes
2/8/2019,Helen & Kostas,Maria & Haris,3215,1870,Power cut
,Helen & Maria,Kostas & Haris,-120,3040,
9/8/2019,Helen,Maria,3100,forgot,
Total,,,6195,4910,
"""
XLSX = [["Date", "Helen", "Maria"], [date(2019, 8, 2), 3215, 1870]]


@pytest.fixture
def backup(home):
    return home.tap("Menu", "Backup")


def pick(window, sheet=SHEET, name="games.csv"):
    return window.pick_file(name, sheet.encode() if isinstance(sheet, str) else sheet, "Import a spreadsheet")


def stored(room):
    return [(one.date, *(side.total for side in one.sides)) for one in reversed(room.history.games)]


def saved_file(window):
    return bytes(window.asked("save_file")[-1]["src_bytes"])


class Offline(Shell):
    is_connected = False

    async def load_library(self, name):
        if not self.is_connected:
            raise LibraryError(name)


def test_the_reading_is_shown_in_full_before_anything_is_stored(backup, room):
    pick(backup).see(
        "2 games found.",
        "Helen & Kostas\n3215\nMaria & Haris\n1870\nRow 3 · 2 Aug 2019 · Power cut",
        "1 row cannot be read, and is left out.",
        "Row 5: A score cannot be read.\nforgot",
        "3/9 is read as 3 September. No date in the column settles it, so it follows your language.",
        "The day and the month could be either way round. Rows 3, 4.",
        "A game with no date has the date of the row above. Row 4.",
        "Column D, “Score A”: Score 1",
        "Row 1: A title or a remark",
        "Row 6: A row of totals.",
    )
    assert stored(room) == []
    backup.tap("Add 2 games").see("2 games added.")
    assert stored(room) == [("2019-08-02", 3215, 1870), ("2019-08-02", -120, 3040)]
    assert [(one.finished, one.rounds, one.winner) for one in room.history.games] == [
        (True, 0, 1),
        (True, 0, 0),
    ]
    backup.tap("Done").see("Save a backup")


def test_an_abandoned_reading_stores_nothing_and_is_forgotten(backup, room):
    pick(backup).tap(starting("Column A")).back().back().see("Save a backup")
    assert (stored(room), backup.ui.of(OpenSpreadsheet).preview) == ([], None)


def test_the_date_order_can_be_changed(backup, room):
    pick(backup).tap("Month first").see("3/9 is read as 9 March. You chose that.", "8 Feb 2019")
    backup.tap("Add 2 games")
    assert {day for day, *_ in stored(room)} == {"2019-02-08"}


def test_two_columns_can_be_swapped_by_way_of_a_reading_that_gives_nothing(backup, room):
    pick(backup).tap(starting("Column D"), "Score 2").see("The scores were not found.", "“Score B”: Not used")
    assert "Add the games" not in backup.buttons
    backup.tap(starting("Column E"), "Score 1").see("2 games found. 1 row cannot be read")
    backup.tap("Add 2 games")
    assert stored(room)[0] == ("2019-08-02", 1870, 3215)


def test_a_column_changed_to_nonsense_names_its_rows_and_adds_nothing(backup, room):
    pick(backup).tap(starting("Column F"), "Date").see(
        "0 games found.", "The date cannot be read.\nPower cut"
    )
    backup.tap("Nothing to add: go back").see("Save a backup")
    assert stored(room) == []


def test_importing_twice_adds_nothing_and_the_first_can_still_be_undone(backup, room):
    pick(backup).tap("Add 2 games", "Done")
    pick(backup).see("2 games found. Already here: 2.").tap("Nothing to add: go back")
    assert len(stored(room)) == 2
    backup.tap(starting("What the last import did"), "Undo this import").see("Undone.")
    assert stored(room) == []
    pick(backup).tap("Add 2 games").see("2 games added.")


def test_a_double_tap_adds_the_games_once_and_stays_on_the_report(backup, room):
    pick(backup).tap("Add 2 games").tap("Done", after=0.3).see("2 games added.")
    assert len(stored(room)) == 2


def test_a_deleted_result_comes_back_only_when_asked(backup, room):
    pick(backup).tap("Add 2 games", starting("Helen & Kostas"), "Menu", "More", "Delete this game", "Done")
    pick(backup, SHEET + "20/8/2019,Helen,Maria,3005,5\n").see("Already here: 1. Among the deleted games: 1.")
    backup.tap("Add 1 game").see("1 game added. Not brought back: 1. Already here: 1.")
    backup.tap(re.compile("Bring it back"))
    assert len(stored(room)) == 3


def test_a_disk_that_fills_midway_loses_nothing_and_undo_takes_back_both_tries(backup, room, monkeypatch):
    working, written = disk.write_durably, []

    def one_game_fits(path, data):
        written.extend([path] if path.parent.name == "games" else [])
        if len(written) > 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        working(path, data)

    pick(backup)
    monkeypatch.setattr(disk, "write_durably", one_game_fits)
    backup.tap("Add 2 games").see("The storage is full.", "Already here: 1.", "Add 1 game")
    monkeypatch.setattr(disk, "write_durably", working)
    backup.tap("Try again").see("1 game added. Already here: 1.")
    assert len(stored(room)) == 2
    backup.tap("Undo this import")
    assert stored(room) == []


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("photo.jpg", b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01", "neither a backup nor"),
        ("sheet.pdf", b"%PDF-1.4\n", "neither a backup nor"),
        ("letter.txt", b"Dear Maria,\nsee you at 8, as usual.\n", "no row with a game's scores"),
        ("header.csv", b"Date,Team A,Team B,Score\n", "no row with a game's scores"),
        ("empty.csv", b"", "There is nothing in it."),
        ("old.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "Save it as .xlsx or .csv first."),
        ("cut.xlsx", workbook(Games=XLSX)[:-40], "It is damaged."),
        ("backup.csv", b'{"format": 1,\n}', "not valid JSON"),
        ("backup.json", b"Date,Ann,Zoe\n2019-08-02,3215,1870", "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_file_is_one_line_on_the_same_screen(backup, name, data, said):
    pick(backup, data, name).see(f"Nothing was imported. {name}: ", said, "Save a backup")


def test_the_first_xlsx_asks_for_a_connection_and_a_csv_needs_none(room):
    room.new_shell = Offline
    window = room.start().tap("Menu", "Backup")
    pick(window).see("2 games found.").back()
    pick(window, workbook(Games=XLSX), "games.xlsx").see("The first Excel file needs a connection.")
    window.host.shell.is_connected = True
    window.tap("Try again", "Add 1 game")
    assert stored(room) == [("2019-08-02", 3215, 1870)]


@pytest.mark.parametrize("button", ["Save as a spreadsheet", "Save the results only"])
def test_our_own_spreadsheet_adds_nothing_on_the_phone_that_saved_it(room, button):
    room.store(game(totals(600, 35), target=505))
    room.store(replace(game(totals(100, 35)), sides=(Side("Lions", ("Ann", "")), Side("", ("Zoe", "Bo")))))
    window = room.start().tap("Menu", "More", "Home", "Menu", "Backup", button)
    pick(window, saved_file(window)).see("2 games found. Already here: 2.")
    assert json.loads(saved_file(window.back().tap("Save a backup")))["games"][1]["rounds"]


def test_the_score_sheet_is_saved_as_a_pdf_once_there_is_a_connection(room):
    room.new_shell = Offline
    room.store(replace(game(totals(600, -35)), sides=(Side("", ("Άννα",)), Side("", ("Ζωή",)))))
    window = room.start().tap("Menu", "More", "Score sheet to print").see("needs a connection")
    window.host.shell.is_connected = True
    window.tap("Try again").see(".pdf.")
    assert "Άννα – Ζωή" in PdfReader(io.BytesIO(saved_file(window))).pages[0].extract_text()


def test_the_app_starts_without_any_of_it():
    script = "import sys, app.window, app.features.transfer.views.backup; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "app.features.transfer.views.backup" in loaded
    assert [name for name in loaded if re.match("app.files.spreadsheet|openpyxl|reportlab", name)] == []
