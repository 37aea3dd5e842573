import errno
import json
import os
from pathlib import Path

import pytest

from app.storage.backends.disk import DiskBackend
from tests.storage.phones import Phone, correcting, version
from tests.support import REFERENCE_GAME, reference
from tools.samples.games import sample_backup


def games_in(name):
    return json.loads(Path(name).read_bytes())["games"]


def test_import_says_what_it_added(biriba):
    named = "1.json: 1 game added.\n  Added:\n    Us – Them, 2 Mar 2025\n"
    assert biriba("import", reference(created="2025-03-02"), "--data-dir", "other") == (0, named, "")
    biriba("import", REFERENCE_GAME)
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
    assert Path("Games.CSV").read_text("utf-8-sig").splitlines()[1].rpartition(",")[0].endswith(",1065,1065")


def test_an_export_that_misses_a_damaged_game_says_so_and_exits_with_1(biriba):
    biriba("import", reference(id="a" * 32), REFERENCE_GAME)
    for path in Path("default/games").glob("a" * 32 + "*"):
        path.write_bytes(b"")
    status, _, err = biriba("export", "out.json")
    assert (status, *err.splitlines()) == (
        1,
        "biriba: 1 game could not be read and is not included.",
        f"biriba: Left out: games/{'a' * 32}.json: it is damaged.",
    )
    assert len(games_in("out.json")) == 1


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_export_keeps_the_backup_that_was_there(biriba, monkeypatch, owner, name):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.json").write_text("the old backup")
    monkeypatch.setattr(owner, name, fail)
    assert biriba("export", "out.json", "--force") == (
        2,
        "",
        "biriba: out.json: cannot be written: No space left on device\n",
    )
    assert Path("out.json").read_text() == "the old backup"
    assert not list(Path().glob(".biriba*"))


def test_an_export_into_a_missing_folder_names_the_cause(biriba):
    assert (
        biriba("export", "no/out.json").err
        == f"biriba: {Path('no/out.json')}: cannot be written: no such file or folder\n"
    )


@pytest.mark.parametrize("command", [("import", REFERENCE_GAME), ("export", "out.json")])
def test_a_data_dir_that_is_a_file_gets_one_line(biriba, command):
    Path("file").touch()
    status, _, err = biriba(*command, "--data-dir", "file")
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("biriba: file (")


@pytest.fixture
def nightly(biriba):
    biriba("import", version(10, revision=2), house_rules_and_names())
    assert biriba("export", "backup.json").status == 0
    return Path("backup.json").read_bytes()


def house_rules_and_names():
    return {"format": 1, "games": [], "house_rules": [{"name": "Ours"}], "aliases": {"north": "Nora"}}


def as_format_1(game):
    return b'{"format":1,"games":[\n%s\n]}\n' % json.dumps(game).encode()


def spoil(pattern, data=b"junk"):
    for path in Path("default").glob(pattern):
        path.write_bytes(data)


@pytest.mark.parametrize("trouble", ["mistyped folder", "games/*", "household.json*"])
def test_an_export_does_not_replace_a_backup_that_holds_more_unless_forced(biriba, nightly, trouble):
    spoil(trouble)
    folder = "typo" if trouble == "mistyped folder" else "default"
    status, out, err = biriba("export", "backup.json", "--data-dir", folder)
    assert (status, out, Path("backup.json").read_bytes()) == (2, "", nightly)
    assert ("house rules" if trouble.startswith("household") else "Us – Them") in err and "--force" in err
    assert biriba("export", "backup.json", "--data-dir", folder, "--force").status == (folder != "typo")
    assert Path("backup.json").read_bytes() != nightly


@pytest.mark.parametrize(
    "change",
    [
        lambda old: old.replace(b'"total":10', b'"total":15'),
        lambda old: old.replace(b'"format":3', b'"format":9'),
        lambda old: old[:-20],
        lambda old: json.dumps(json.loads(old), indent=2).encode(),
    ],
    ids=["another version", "newer format", "cut short", "laid out anew"],
)
def test_nor_one_that_it_cannot_vouch_for(biriba, nightly, change):
    Path("backup.json").write_bytes(change(nightly))
    assert (biriba("export", "backup.json").status, Path("backup.json").read_bytes()) == (2, change(nightly))


def test_a_nightly_export_keeps_working_through_corrections_and_deletions(biriba, nightly):
    phone = Phone(DiskBackend(Path("default")))
    Path("backup.json").write_text(as_format_1(version(15, revision=1)).decode(), newline="")
    for change in (lambda: None, lambda: phone.changes(lambda now: now.with_game(rounds=())), phone.deletes):
        change()
        assert biriba("export", "backup.json")[::2] == (0, "")
    assert games_in("backup.json") == []


def test_a_large_nightly_export_still_finds_the_one_game_that_is_new_to_it(biriba):
    Path("in.json").write_bytes(sample_backup(100))
    biriba("import", "in.json")
    assert [biriba("export", "backup.json").status for _ in range(2)] == [0, 0]
    for path in sorted(Path("default/games").iterdir())[:2]:
        path.unlink()
    assert "It holds 1 game" in biriba("export", "backup.json").err


@pytest.mark.parametrize(
    ("pattern", "data", "cause"),
    [
        ("household.json*", b"junk", "it is damaged."),
        ("household.json", b"junk", "its last change is missing."),
        ("household.json", b'{"household": {"1": {"format": 9}}}', "a newer Biriba stored it."),
    ],
)
@pytest.mark.parametrize("name", ["new.json", "new.csv"])
def test_a_household_that_is_left_out_is_named(biriba, nightly, pattern, data, cause, name):
    spoil(pattern, data)
    status, _, err = biriba("export", name)
    assert (status, "household.json" in err, err.endswith(f"{cause}\n")) == (1, True, True)


def test_an_import_names_the_rules_and_people_and_can_be_undone_once(biriba):
    biriba("import", version(10))
    biriba("export", "before.json")
    out = biriba("import", version(10, 20), house_rules_and_names()).out
    assert all(
        words in out
        for words in ("Brought up to date:\n    Us – Them", "“Ours”", "“North” now counts as “Nora”")
    )
    status, out, _ = biriba("import", "--undo")
    assert (status, "Put back as it was:\n    Us – Them" in out, "deleted: “Ours”" in out) == (0, True, True)
    biriba("export", "after.json")
    assert Path("after.json").read_bytes() == Path("before.json").read_bytes()
    assert biriba("import", "--undo") == (2, "", "biriba: There is no import to undo.\n")


def test_restore_brings_a_deleted_game_back(biriba, nightly):
    phone = Phone(DiskBackend(Path("default")))
    phone.deletes()
    assert ("(--restore)" in biriba("import", "backup.json").out, phone.totals()) == (True, [])
    assert (biriba("import", "backup.json", "--restore").status, phone.totals()) == (0, [10])


def test_a_backup_with_other_house_rules_is_not_replaced(biriba, nightly):
    spoil("household.json*")
    biriba("import", house_rules_and_names() | {"house_rules": [{"name": "Theirs"}]})
    status, _, err = biriba("export", "backup.json")
    assert (status, "not in this history: Ours\n" in err) == (2, True)


def test_a_backup_that_may_hold_more_is_kept_beside_the_new_one(biriba, nightly):
    theirs = as_format_1(version(700, revision=1))
    Path("backup.json").write_bytes(theirs)
    assert (biriba("export", "backup.json").status, Path("backup.json").read_bytes()) == (0, nightly)
    assert [path.read_bytes() for path in Path().glob("backup-before-*.json")] == [theirs]


def test_a_nightly_export_keeps_working_after_an_undone_import(biriba, nightly):
    biriba("import", "--undo")
    assert [biriba("export", "backup.json").status for _ in range(2)] == [0, 0]
    assert [path.read_bytes() for path in Path().glob("backup-before-*.json")] == [nightly]


def test_an_empty_history_does_not_empty_a_spreadsheet(biriba, nightly):
    assert [biriba("export", "games.csv").status for _ in range(2)] == [0, 0]
    assert biriba("export", "games.csv", "--data-dir", "typo").status == 2
    assert "Nora & South" in Path("games.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize("name", ["family.xls", "family.ODS", "family.zip"])
def test_an_export_never_writes_a_format_that_the_name_denies(biriba, nightly, name, force):
    Path(name).write_bytes(b"PK the family's workbook")
    status, _, err = biriba("export", name, *force)
    assert (status, ".json, .csv, .xlsx or .pdf" in err, Path(name).read_bytes()) == (
        2,
        True,
        b"PK the family's workbook",
    )


@pytest.mark.parametrize("name", ["fam.csv", "fam.xlsx", "fam.pdf", "fam.json", "fam.txt", "fam"])
def test_an_export_replaces_only_its_own_unedited_file(biriba, nightly, name):
    Path(name).write_text("Date;Us;Them")
    assert (biriba("export", name).status, Path(name).read_text()) == (2, "Date;Us;Them")
    assert biriba("export", name, "--force").status == 0
    Phone(DiskBackend(Path("default"))).changes(correcting(15))
    assert biriba("export", name).status == 0
    edited = Path(name).read_bytes() + b"my own line\n"
    Path(name).write_bytes(edited)
    assert (biriba("export", name).status, Path(name).read_bytes()) == (2, edited)


def test_a_spreadsheet_from_the_app_or_an_earlier_release_is_replaced_while_it_only_gains_rows(
    biriba, nightly
):
    biriba("export", "games.csv")
    for path in Path("default").glob("exports.json*"):
        path.unlink()
    biriba("import", REFERENCE_GAME)
    assert (biriba("export", "games.csv").status, "1065" in Path("games.csv").read_text("utf-8")) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_an_export_keeps_the_files_permissions(biriba, nightly, mode):
    Path("backup.json").chmod(mode)
    biriba("import", "--undo")
    assert biriba("export", "backup.json").status == 0
    assert [path.stat().st_mode & 0o777 for path in Path().glob("backup*.json")] == [mode, mode]


def test_house_rules_that_would_pass_the_limit_together_are_refused_before_anything_is_written(biriba):
    first, second = (
        {
            "format": 2,
            "games": [version(10) | {"id": word}],
            "house_rules": [{"name": f"{word} {n}"} for n in range(600)],
        }
        for word in ("A", "B")
    )
    assert (biriba("import", first, second).status, biriba("import", first).status) == (2, 0)
    status, _, err = biriba("import", second)
    assert (status, err.count("\n"), "more house rules or people" in err) == (2, 1, True)
    phone = Phone(DiskBackend(Path("default")))
    assert (len(phone.household.house_rules), phone.totals(), Path("default/damaged").exists()) == (
        600,
        [10],
        False,
    )
