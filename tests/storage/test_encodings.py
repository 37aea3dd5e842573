"""Backups and spreadsheets, as Greek and Italian computers save them."""

import json

import pytest

from app.documents.fields import DocumentError
from app.files.backup.game_file import open_game_file
from app.files.spreadsheet.grid import SpreadsheetError, open_spreadsheet
from tests.support import reference

GREEK = [("Ελένη", "Κώστας"), ("Άννα", "Ζωή"), ("ΕΜΕΙΣ", "ΕΣΕΙΣ"), ("Σοφία", "Bob")]
WESTERN = [("Nicolò", "Noè"), ("Papà", "Mamma"), ("José", "Us"), ("Zoë", "Us"), ("Éva", "Us")]
SAVED = [
    *(
        (names, encoding)
        for names in GREEK
        for encoding in ("utf-8", "utf-16", "utf-16-be", "cp1253", "iso8859-7", "mac-greek")
    ),
    *((names, "cp1252") for names in WESTERN),
]


def game(names):
    return json.dumps(reference(sides=[{"players": [name]} for name in names]), ensure_ascii=False, indent=2)


def spreadsheet(names):
    return ";".join(("Date", *names)) + "\r\n3/9/2024;3010;-45" * 2000


@pytest.mark.parametrize(("names", "encoding"), SAVED, ids=str)
def test_two_names_are_enough(names, encoding):
    (document,) = open_game_file(game(names).encode(encoding))
    assert tuple(side.players[0] for side in document.game.sides) == names
    assert open_spreadsheet(spreadsheet(names).encode(encoding)).worksheets[0].rows[0].cells[1:] == names


@pytest.mark.parametrize("names", [GREEK[0], WESTERN[0]], ids=str)
def test_a_damaged_byte_does_not_garble_the_names(names):
    with pytest.raises(DocumentError, match="encoding"):
        open_game_file(game(names).encode().replace(b"hearts", b"he\xe1rts"))
    with pytest.raises(SpreadsheetError, match="binary"):
        open_spreadsheet(spreadsheet(names).encode() + b"\xe1;")


def test_the_end_of_file_mark_of_dos_is_dropped():
    rows = open_spreadsheet(spreadsheet(GREEK[0]).encode("cp1253") + b"\x1a").worksheets[0].rows
    assert (rows[0].cells[1], rows[-1].cells[-1]) == ("Ελένη", "-45")
