"""The summaries are made again when the code that makes them has changed, and only then."""

import asyncio
import shutil
from pathlib import Path

import pytest

import scoring
from app.storage import index
from app.storage.backends.memory import MemoryBackend


@pytest.mark.parametrize("suffix", [".py", ".pyc"])
def test_a_change_to_the_scoring_makes_the_index_stale(tmp_path, monkeypatch, request, suffix):
    for source in Path(scoring.__file__).parent.glob("*.py"):
        shutil.copy(source, tmp_path / f"{source.stem}{suffix}")
    monkeypatch.setattr(scoring, "__file__", str(tmp_path / f"__init__{suffix}"))
    request.addfinalizer(index._version.cache_clear)
    backend, summaries = MemoryBackend(), {"a": index.Summary("stamp")}

    def after_a_restart(coroutine):
        index._version.cache_clear()
        return asyncio.run(coroutine)

    after_a_restart(index.write_index(backend, summaries))
    assert after_a_restart(index.read_index(backend)) == summaries
    (tmp_path / f"round{suffix}").write_bytes(b"another way to score")
    assert after_a_restart(index.read_index(backend)) == {}
