import asyncio
from typing import get_args

from app.platform.web.client import WEB
from app.session.shell import Library, Shell
from tools.site.output import download_size, library_size, write_site


def test_a_library_is_no_part_of_a_first_visit(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "libraries/pdf/a": b"1" * 50, "libraries/xlsx/a": b"1" * 70})
    assert download_size(tmp_path, "full") == (tmp_path / "sw.js").stat().st_size + 1
    assert (library_size(tmp_path, "pdf"), library_size(tmp_path, "xlsx")) == (50, 70)


def test_the_service_worker_knows_every_library_that_comes_later():
    worker = (WEB / "sw.js").read_text("utf-8")
    assert [name for name in get_args(Library) if f'"libraries/{name}"' not in worker] == ["club"]


def test_what_a_tournament_needs_is_part_of_a_first_visit(tmp_path):
    write_site(tmp_path, {"libraries/club/a": b"1" * 50, "scanner/a": b"1" * 70})
    assert download_size(tmp_path, "full") == (tmp_path / "sw.js").stat().st_size + 120


def test_off_the_site_there_is_nothing_to_load():
    for name in get_args(Library):
        assert asyncio.run(Shell().load_library(name)) is None
