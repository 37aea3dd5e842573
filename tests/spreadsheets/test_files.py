import asyncio
import io
import zipfile
from datetime import date

import openpyxl
import pytest

from app.files.spreadsheet import limits
from app.files.spreadsheet.grid import SpreadsheetError, is_xlsx, open_spreadsheet
from tests.spreadsheets.reading_rig import faults, games, read, readings, workbook

GREEK = "Ημερομηνία;Ομάδα Α;Ομάδα Β;Σκορ\r\n20/7/2024;Άλκης;Έλλη;3.050-1.200\r\n"
HEADER = ["Date", "Ann", "Zoe"]
BOOK = workbook(Games=[HEADER, [date(2024, 7, 20), 3050, 1200]])
SHEET = "xl/worksheets/sheet1.xml"


def with_part(name, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as old, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return copy.getvalue()


def refusal(data):
    with pytest.raises(SpreadsheetError) as raised:
        read(data)
    return raised.value.reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_unicode_needs_no_guess(encoding):
    assert games(read(GREEK.encode(encoding))) == ["2024-07-20 Άλκης 3050, Έλλη 1200"]
    assert open_spreadsheet(GREEK.encode(encoding)).guessed_encoding is None


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(GREEK, name) for name in ("windows-1253", "iso-8859-7", "mac-greek", "cp737")]
    + [("Data;Nicolò;Noè\n20/7/24;3050;1200", name) for name in ("windows-1252", "mac-roman")],
)
def test_a_single_byte_encoding_is_chosen_and_named(text, encoding):
    assert open_spreadsheet(text.encode(encoding)).guessed_encoding == encoding


@pytest.mark.parametrize("separator", [",", "\t", "|", "   "])
def test_any_separator(separator):
    assert games(read(GREEK.replace(";", separator))) == games(read(GREEK))


def test_the_sep_line_is_not_a_row():
    assert read(f"sep=;\r\n{GREEK}").games[0].row == 2


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \n;;;\n", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old_xls"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "ods"),
        (b"%PDF-1.7", "not_a_spreadsheet"),
        (BOOK[:-100], "damaged"),
        (b"1," * 101, "too_many_columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_spreadsheet_is_refused(data, reason):
    assert refusal(data) == reason


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("FILE_BYTES", "too_large"),
        ("ROWS", "too_many_rows"),
        ("HOUSEHOLD_ROWS", "too_many_rows"),
        ("GAMES", "too_many_games"),
    ],
)
def test_past_a_limit_the_file_is_refused(monkeypatch, limit, reason):
    monkeypatch.setattr(limits, limit, 2)
    assert refusal("Date,Ann,Zoe\n" + "20/7/24,3050,1200\n" * 3) == reason


def test_a_zip_bomb_is_refused():
    assert refusal(with_part(SHEET, lambda part: part + b" " * limits.XLSX_UNPACKED_BYTES)) == "zip_bomb"
    assert (
        refusal(with_part("xl/styles.xml", lambda part: part + b" " * limits.XLSX_UNPACKED_BYTES))
        == "zip_bomb"
    )


def test_entities_are_refused():
    assert refusal(with_part(SHEET, lambda part: b'<!DOCTYPE w [<!ENTITY a "b">]>' + part)) == "damaged"


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_a_worksheets_claimed_size_is_not_believed(claim):
    data = with_part(SHEET, lambda part: part.replace(b"A1:C2", claim))
    assert is_xlsx(data)
    assert games(read(data)) == ["2024-07-20 Ann 3050, Zoe 1200"]


def test_what_excel_made_of_a_score_is_not_guessed():
    scores = [3050, 3055, "=B2+5", 2.485, 3, date(2024, 10, 12)]
    reading = read(workbook(Games=[HEADER, *([date(2024, 7, 20), score, 1200] for score in scores)]))
    assert faults(reading) == [
        (4, "formula"),
        (5, "decimal_score"),
        (6, "decimal_score"),
        (7, "score_is_date"),
    ]


def test_dates_that_excel_turned_round_are_named():
    reading = read(workbook(Games=[HEADER, ["20/7/2024", 3050, 100], [date(2024, 3, 9), 3050, 200]]))
    assert faults(reading) == [(3, "doubtful_date")]


def test_every_worksheet_with_games_is_read():
    book = workbook(
        Old=[HEADER, [date(2023, 7, 20), 3050, 1200]],
        New=[["Zoe", "Ugo", "Date"], [3100, 900, date(2024, 7, 20)]],
        Standings=[["Player", "Wins"], ["Ann", 1]],
    )
    found = list(map(games, asyncio.run(readings(book))))
    assert found == [["2023-07-20 Ann 3050, Zoe 1200"], ["2024-07-20 Zoe 3100, Ugo 900"]]


def test_merged_cells_are_carried_down():
    rows = [["Us", "Them", "Score A", "Score B"], ["Ann", "Zoe", 3050, 1200], [None, "Ugo", 900, 3105]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(Games=rows)))
    book.active.merge_cells("A2:A3")
    book.save(file := io.BytesIO())
    assert games(read(file.getvalue()))[1] == "None Ann 900, Ugo 3105"
