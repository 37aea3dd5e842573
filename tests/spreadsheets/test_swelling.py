"""A small file is read, or refused in one line, by a process that may have 1 GB."""

import subprocess
import sys

import pytest

from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.grid import open_spreadsheet
from app.files.spreadsheet.problem_words import refusal_text
from app.words.translator import translator
from tests.spreadsheets.reading_rig import games, read
from tests.spreadsheets.swelling import CELLS, SWELLING, bloated_workbook, xlsx

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from app.cli import main
sys.exit(main(sys.argv[1:]))
"""
QUICK = ("empty cells", "styles", "columns")
GAME = ["2024-07-20 Ann 3050, Zoe 1200"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in SWELLING]
)
def test_it_is_read_or_refused_under_the_cap(name, tmp_path, monkeypatch):
    make, reason = SWELLING[name]
    file, data = tmp_path / "sheet", make()
    file.write_bytes(data)
    monkeypatch.setenv("LANGUAGE", "en")
    command = [sys.executable, "-c", CAPPED, "import", str(file), "--data-dir", str(tmp_path / "data")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    file.unlink()
    if reason is None:
        assert (done.returncode, "1 game added" in done.stdout) == (0, True), done.stderr
        return
    with pytest.raises(SpreadsheetError) as raised:
        open_spreadsheet(data)
    assert (done.returncode, raised.value.reason) == (2, reason)
    assert done.stderr == f"biriba: {file}: {refusal_text(translator('en'), raised.value)}\n"


@pytest.mark.slow
def test_a_workbook_of_40000_rows_with_all_the_styles_that_excel_allows_is_opened():
    (worksheet,) = open_spreadsheet(bloated_workbook(39_999)).worksheets
    assert (len(worksheet.rows), worksheet.rows[-1].cells) == (40_000, ("2020-06-17", "3020", "1200"))


def cells_of(cells, **parts):
    return open_spreadsheet(xlsx(f"<row>{cells}</row>", **parts)).worksheets[0].rows[1].cells


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<c t="inlineStr"><is><r><t>An</t></r><r><rPr><b/></rPr><t>na</t></r></is></c>', "Anna"),
        ('<c t="inlineStr"><is><t>Anna</t><rPh><t>ana</t></rPh></is></c>', "Anna"),
        ('<c t="b"><v>1</v></c>', "1"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"),
        ('<c t="d"><v>2024-07-20T21:00:00</v></c>', "2024-07-20"),
        ('<c s="1"><v>45493.9</v></c>', "2024-07-20"),
        ('<c s="1"><v>1E99</v></c>', "#VALUE!"),
        ('<c s="77"><v>3.05E3</v></c>', "3050"),
        ("<c><f>B2+5</f><v/></c>", "=B2+5"),
        ('<c><f t="shared" si="0"/></c>', "="),
        ('<c t="str"><f>""</f><v></v></c>', ""),
        ('<x:c xmlns:x="main"><x:v>7</x:v></x:c>', "7"),
    ],
)
def test_a_cell_is_read_as_excel_shows_it(cell, text):
    assert cells_of(f'{cell}<c r="C2"><v>5</v></c>') == (text, "", "5")


def test_a_date_follows_the_workbooks_own_formats_and_epoch():
    formats = (
        '<numFmt numFmtId="164" formatCode="d/m"/><numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/>'
    )
    parts = {"formats": formats, "styles": '<xf numFmtId="164"/><xf numFmtId="165"/>'}
    cells = '<c s="2"><v>1</v></c><c s="3"><v>1</v></c>'
    assert cells_of(cells, book='<workbookPr date1904="1"/>', **parts) == ("1904-01-02", "1")


def test_a_strict_workbook_is_read():
    assert games(read(xlsx(main="http://purl.oclc.org/ooxml/spreadsheetml/main"))) == GAME


def test_a_row_keeps_its_number_after_a_gap():
    assert read(xlsx(f'<row r="1048576">{CELLS}</row>')).games[0].row == 1_048_576


@pytest.mark.parametrize("cell", ['<c t="s"><v>9</v></c>', "<c><v>abc</v></c>", '<c r="?1"/>', "<c>"])
def test_a_broken_cell_is_a_damaged_file(cell):
    with pytest.raises(SpreadsheetError, match="damaged"):
        cells_of(cell)
