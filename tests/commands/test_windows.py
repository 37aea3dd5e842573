"""What a Windows shell leaves to the program."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli import main
from tests.support import REFERENCE_GAME, encoded, reference
from tools.drivers.fake_camera import PHOTOS


def test_python_runs_it_as_a_module_and_passes_its_status_on(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "biriba", "score", "absent.json"], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 2
    assert done.stderr.startswith(b"biriba: absent.json: cannot be opened")


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_bytes(encoded(REFERENCE_GAME))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    out, err = (io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _ in range(2))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", err)
    main(["score", str(tmp_path / "game.json"), "Ζωή.json"])
    assert "♥".encode() in out.buffer.getvalue()
    assert "Ζωή.json".encode() in err.buffer.getvalue()


@pytest.fixture
def folder(tmp_path):
    """Two games and a note. Windows has no patterns in brackets, so these are part of the name."""
    folder = tmp_path / "games [old]"
    folder.mkdir()
    for name, day in (("b.json", "2025-03-02"), ("a.json", "2025-03-01")):
        (folder / name).write_bytes(encoded(reference(created=day)))
    (folder / "note.txt").touch()
    return Path(folder.name)


@pytest.mark.parametrize("pattern", ["*.json", "?.json"])
def test_a_pattern_stands_for_its_files_in_order(biriba, folder, pattern):
    named = biriba("score", str(folder / "a.json"), str(folder / "b.json"))
    assert (named.status, biriba("score", str(folder / pattern))) == (0, named)
    assert biriba("import", str(folder / pattern)).out.count("1 game added") == 2


def test_a_pattern_stands_for_photos_too(biriba):
    status, out, _ = biriba("read", "--json", "--cards", str(PHOTOS / "hand-?.jpg"))
    assert (status, len(out.splitlines())) == (0, 2)


def test_a_pattern_with_no_file_is_said_to_have_none(biriba):
    assert biriba("score", "*.json") == (2, "", "biriba: *.json: cannot be opened: no such file or folder\n")


def test_a_folder_is_said_to_be_one(biriba, folder):
    assert biriba("score", str(folder)).err == f"biriba: {folder}: cannot be opened: it is a folder\n"
