"""The libraries that the site fetches at their first use, in Pyodide in Chromium."""

import base64
import io
import json
import re
import shutil
import zipfile
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest
from openpyxl import Workbook
from pypdf import PdfReader

from tools import site
from tools.drivers.installed import Installed
from tools.drivers.static_server import StaticServer

pytestmark = pytest.mark.slow

RIG = Path(__file__).with_name("libraries_rig.py")
PDF, XLSX = "libraries/pdf/bytecode.zip", "libraries/xlsx/bytecode.zip"
PRINTED = "Μπιρίμπα Γύρος Εμείς 1 −380 ♠♥♦♣ 1 / 1"
CELLS = ["Μαρία", "-380", "2026-03-25 00:00:00"]


class App:
    def __init__(self, phone, url):
        self.page = phone.page
        self.page.goto(url)
        self.wait()

    def wait(self):
        self.page.wait_for_function("loading.hidden || !detail.hidden", timeout=120_000)
        assert self.page.locator("#detail").text_content() == ""

    def use(self, name, given):
        answer = json.loads(self.page.workers[0].evaluate("async (all) => useLibrary(...all)", [name, given]))
        print(name, "seconds to load and to use:", answer.get("seconds"))
        return answer["result"]

    def pdf(self):
        result = self.use("pdf", "Μπιρίμπα")
        if result == "refused":
            return result
        (page,) = PdfReader(io.BytesIO(base64.b64decode(result))).pages
        return " ".join(page.extract_text().split())

    def xlsx(self):
        book, file = Workbook(), io.BytesIO()
        book.active.append(["Μαρία", -380, datetime(2026, 3, 25)])
        book.save(file)
        return self.use("xlsx", base64.b64encode(file.getvalue()).decode())

    def download_update(self):
        self.page.evaluate("async () => (self.found = await navigator.serviceWorker.ready).update()")
        self.page.wait_for_function("found.waiting", polling=100)

    def apply_update(self):
        with self.page.expect_event("load"):
            self.page.evaluate("void import('./offline.js').then((offline) => offline.applyUpdate())")
        self.wait()


def fetched(server):
    """The tournaments' library is in the first download, for a club with no connection."""
    return [path for path, _ in server.served if re.match("libraries/(?!club/)", path)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return site.build(tmp_path_factory.mktemp("site"), main=RIG)


@pytest.fixture
def server(built, tmp_path):
    with StaticServer(shutil.copytree(built, tmp_path / "first"), sub_path="biriba") as server:
        yield server


@pytest.fixture
def start(playwright, tmp_path, server):
    """Opens the site in a new browser process, always with the same profile."""

    def start(**options):
        browsers.append(Installed(playwright, tmp_path / "profile", **options))
        for earlier in browsers:
            earlier.close()
        return App(browsers[-1].start(), server.url)

    browsers = []
    yield start
    browsers[-1].close()
    assert [url for browser in browsers for phone in browser.phones for url in phone.outside] == []


def test_they_are_fetched_once_at_first_use_and_then_work_offline(start, server):
    app = start()
    assert (fetched(server), app.page.workers[0].evaluate("importedLibraries()")) == ([], "")
    server.stop()
    assert (app.pdf(), app.xlsx()) == ("refused", "refused")
    server.start()
    assert (app.pdf(), app.pdf(), fetched(server)) == (PRINTED, PRINTED, [PDF])
    assert (app.xlsx(), app.xlsx(), fetched(server)) == (CELLS, CELLS, [PDF, XLSX])
    server.stop()
    app = start()
    assert (app.xlsx(), app.pdf()) == (CELLS, PRINTED)


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_a_missing_or_wrong_file_is_refused_and_a_later_try_works(start, server, built, service_workers):
    app = start(service_workers=service_workers)
    (server.folder / PDF).unlink()
    assert app.pdf() == "refused"
    # Only its hash can tell that another sound zip file is the wrong one.
    wrong = (built / XLSX).read_bytes() if service_workers == "allow" else b"<p>Log in to the Wi-Fi"
    (server.folder / PDF).write_bytes(wrong)
    assert app.pdf() == "refused"
    shutil.copy(built / PDF, server.folder / PDF)
    assert app.pdf() == PRINTED


def test_an_update_brings_only_the_libraries_in_use_that_changed(start, server, built, tmp_path):
    app = start()
    assert app.pdf() == PRINTED
    changed = {path: shutil.copy(built / path, tmp_path / Path(path).parent.name) for path in (PDF, XLSX)}
    for file in changed.values():
        with zipfile.ZipFile(file, "a") as archive:
            archive.comment = b"A new version"
    for version, downloads in (("2", [PDF]), ("3", [])):
        with patch("tools.site.library_files", return_value=changed):
            server.folder = site.build(tmp_path / version, main=RIG, version=version)
        server.served.clear()
        app.download_update()
        assert fetched(server) == downloads
        server.stop()
        app.apply_update()
        assert app.page.evaluate("async () => (await fetch('version.txt')).text()") == version
        assert (app.pdf(), app.xlsx()) == (PRINTED, "refused")
        server.start()


def test_they_are_bytecode_with_their_licences_and_no_fonts(built):
    for path in (PDF, XLSX):
        with zipfile.ZipFile(built / path) as archive:
            assert {Path(name).suffix for name in archive.namelist()} == {".pyc"}
    licences = {path.name for path in (built / "licences").iterdir()}
    assert licences >= {"reportlab", "openpyxl", "et_xmlfile", "defusedxml"}
