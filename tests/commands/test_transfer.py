import errno
import json
import os
from pathlib import Path

import pytest

from tests.support import REFERENCE_GAME, reference
from tools.sample_games import sample_backup


def games_in(name):
    return json.loads(Path(name).read_bytes())["games"]


def test_import_says_what_it_added(biriba):
    assert biriba("import", REFERENCE_GAME) == (0, "1.json: 1 game added.\n", "")
    assert biriba("import", REFERENCE_GAME).out == "1.json: 0 games added. Already here: 1.\n"


def test_export_import_export_is_identical(biriba):
    Path("in.json").write_bytes(sample_backup(10))
    biriba("import", "in.json", REFERENCE_GAME)
    assert biriba("export", "first.json")[:2] == (0, "first.json: 11 games\n")
    biriba("import", "first.json", "--data-dir", "other")
    biriba("export", "second.json", "--data-dir", "other")
    assert Path("first.json").read_bytes() == Path("second.json").read_bytes()


@pytest.mark.parametrize("at", [0, 1, 2])
def test_data_dir_goes_anywhere(biriba, at):
    arguments = ["import", REFERENCE_GAME]
    arguments[at:at] = ["--data-dir", "τα χαρτιά/μας"]
    assert biriba(*arguments).status == 0
    assert len(list(Path("τα χαρτιά/μας/games").glob("*.json"))) == 1
    assert not Path("default").exists()


def test_one_bad_file_stops_the_whole_import(biriba):
    status, _, err = biriba("import", REFERENCE_GAME, reference(target=5))
    assert (status, err) == (2, "biriba: 2.json: target: 5 is outside 505 to 5005\n")
    assert not Path("default").exists()


def test_an_empty_history_exports_an_empty_backup(biriba):
    assert biriba("export", "out.json").status == 0
    assert games_in("out.json") == []


def test_a_name_ending_in_csv_exports_a_spreadsheet(biriba):
    biriba("import", REFERENCE_GAME)
    assert biriba("export", "Games.CSV").status == 0
    assert Path("Games.CSV").read_text("utf-8-sig").splitlines()[1].endswith(",1065,1065")


def test_an_export_that_misses_a_damaged_game_says_so_and_exits_with_1(biriba):
    biriba("import", reference(id="a" * 32), REFERENCE_GAME)
    for path in Path("default/games").glob("a" * 32 + "*"):
        path.write_bytes(b"")
    status, _, err = biriba("export", "out.json")
    assert (status, err) == (1, "biriba: 1 game could not be read and is not included.\n")
    assert len(games_in("out.json")) == 1


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_export_keeps_the_backup_that_was_there(biriba, monkeypatch, owner, name):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.json").write_text("the old backup")
    monkeypatch.setattr(owner, name, fail)
    assert biriba("export", "out.json") == (
        2,
        "",
        "biriba: out.json: cannot be written: No space left on device\n",
    )
    assert Path("out.json").read_text() == "the old backup"
    assert not list(Path().glob(".biriba*"))


def test_an_export_into_a_missing_folder_names_the_cause(biriba):
    assert (
        biriba("export", "no/out.json").err
        == "biriba: no/out.json: cannot be written: no such file or folder\n"
    )


@pytest.mark.parametrize("command", [("import", REFERENCE_GAME), ("export", "out.json")])
def test_a_data_dir_that_is_a_file_gets_one_line(biriba, command):
    Path("file").touch()
    status, _, err = biriba(*command, "--data-dir", "file")
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("biriba: file (")
