from typing import NamedTuple

import pytest

from app.cli import main
from tests.support import encoded


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def biriba(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. A dict among the arguments becomes a file."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path / "default"))

    def run(*arguments):
        names = [f"{n}.json" if isinstance(one, dict) else one for n, one in enumerate(arguments)]
        for name, one in zip(names, arguments, strict=True):
            if isinstance(one, dict):
                (tmp_path / name).write_bytes(encoded(one))
        return Result(main(names), *capsys.readouterr())

    return run
