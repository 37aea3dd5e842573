"""Spreadsheets in and a score sheet out, in the built site: Pyodide, and the browser's own storage."""

import io
import re

import openpyxl
import pytest
from pypdf import PdfReader

from tools import site
from tools.drivers.installed import Installed
from tools.drivers.static_server import StaticServer
from tools.samples.spreadsheets import sample_xlsx

CSV = "Ημερομηνία;Άννα;Ζωή\r\n23/9/2024;3.010;-45\r\n4/9/2024;3.100;βροχή\r\n".encode("windows-1253")


def libraries(server):
    return [path.split("/")[1] for path, _ in server.served if path.startswith("libraries/")]


@pytest.mark.slow
def test_a_csv_and_an_xlsx_are_imported_and_a_result_is_printed(playwright, tmp_path):
    with (
        StaticServer(site.build(tmp_path / "site")) as server,
        Installed(playwright, tmp_path / "profile") as app,
    ):
        phone = app.start().open(server.url)
        phone.from_menu("Backup", then="Import a spreadsheet")
        phone.import_file(CSV, name="old.csv", then="1 game found.")
        phone.see("1 row cannot be read", "23 Sep 2024")
        phone.tap("Add 1 game", then="1 game added.")
        phone.tap("Done", then="Import a spreadsheet")
        assert libraries(server) == ["club"]

        phone.import_file(
            sample_xlsx(30), name="old.xlsx", then="30 games found.", button="Import a spreadsheet"
        )
        phone.tap("Add 30 games", then="30 games added.")
        phone.tap("Done", then="Import a spreadsheet")
        book = openpyxl.load_workbook(io.BytesIO(phone.download("Save as an Excel file")))
        assert book.active["B2"].is_date
        phone.tap("Back", then="Statistics")
        phone.tap(re.compile("^Άννα 3010, Ζωή −45"), then="Play again")
        phone.open_more()
        (page,) = PdfReader(io.BytesIO(phone.download("Score sheet to print"))).pages
        assert "Άννα Ζωή Final score 3010 −45" in " ".join(page.extract_text().split())
        assert (libraries(server), phone.outside) == (["club", "xlsx", "pdf"], [])
