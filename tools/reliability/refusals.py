"""Input past the limits must be refused within a second and 1 GB, with one line."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from app.model import limits
from app.versions.game import write_game
from tools.reliability.command import biriba
from tools.samples.games import sample_game

_LARGE = limits.FILE_BYTES - 4096
_SMALL = limits.GAME_BYTES - 4096
_GAME = b'{"format":1,"target":505,"sides":[{"players":["A"]},{"players":["B"]}],%s}'
_BACKUP = b'{"format":1,"games":[%s]}'
_ROUND = b'{"tallies":[{"total":5},{"total":0}]}'


def _many(item: bytes, size: int) -> bytes:
    return (item + b",") * (size // (len(item) + 1) - 1) + item


def _past_each_limit() -> dict[str, bytes]:
    return {
        "a name of 41 characters": _GAME.replace(b'"A"', b'"%s"' % (b"A" * 41)) % b'"rounds":[]',
        "a sum of 20,001": _GAME % b'"rounds":[%s]' % _ROUND.replace(b"5", b"20001"),
        "1,001 rounds": _GAME % b'"rounds":[%s]' % b",".join([_ROUND] * 1001),
        "lists nested 100,000 deep": _GAME % b'"rounds":%s' % (b"[" * 100_000 + b"]" * 100_000),
    }


def inputs() -> Iterator[tuple[str, bytes]]:
    yield from _past_each_limit().items()
    yield "20,001 games", _BACKUP % b",".join([_GAME % b'"rounds":[]'] * 20_001)
    yield "a file of 101 MB", b" " * (limits.FILE_BYTES + (1 << 20))

    game = msgspec.json.encode(write_game(sample_game(0, rounds=20)))
    games = _many(game, _LARGE - 300_000)
    for name, last in _past_each_limit().items():
        yield f"100 MB of games, the last with {name}", _BACKUP % b",".join((games, last))
    yield "100 MB of games, cut short", (_BACKUP % games)[:-9]
    del games

    for size, label in ((_SMALL, "8 MB"), (_LARGE, "100 MB")):
        yield f"{label} of [", b"[" * size
        yield f"{label} of nested objects", b'{"games":' * (size // 9)
        yield f"{label} of empty games", _BACKUP % _many(b"{}", size)
        yield f"{label} of numbers for games", _BACKUP % _many(b"0", size)
        yield f"{label} of rounds", _GAME % b'"rounds":[%s]' % _many(_ROUND, size)
        yield f"{label} of fractions for rounds", _GAME % b'"rounds":[%s]' % _many(b"1.5", size)
        yield (
            f"{label} of empty tallies",
            _BACKUP % _GAME % b'"rounds":[{"tallies":[%s]}]' % _many(b"{}", size),
        )
        yield f"{label} of fields", b"{%s}" % _many(b'"a":0', size)
        yield f"{label} of aliases", b'{"format":1,"games":[],"aliases":{%s}}' % _many(b'"a":"b"', size)
        yield f"{label} of digits", _GAME % b'"revision":%s' % (b"9" * size)
        yield (
            f"{label} of cards",
            _GAME % b'"rounds":[{"tallies":[{"hand":"%s"},{}]}]' % (b"K " * (size // 2)),
        )
        yield f"{label} of notes with an emoji", _GAME % b'"notes":"%s"' % (b"a" * size + "🃏".encode())
        yield f"{label} of notes in Windows-1253", _GAME % b'"notes":"%s"' % ("α".encode("cp1253") * size)
        yield (
            f"{label} of notes in UTF-16",
            ((_GAME % b'"notes":"%s"').decode() % ("α" * (size // 2))).encode("utf-16"),
        )
        yield f"{label} of zero bytes", bytes(size)


def report(folder: Path) -> bool:
    path, passed = folder / "input.json", True
    for name, data in inputs():
        path.write_bytes(data)
        # The better of two, so that another program's moment of work is not counted.
        run = min((biriba("score", path) for _ in range(2)), key=lambda run: run.seconds)
        refused = run.status == 2 and run.errors.count("\n") == 1 and run.seconds < 1
        cause = run.errors.strip().rpartition("\n")[2].removeprefix(f"biriba: {path}: ")
        print(
            f"  {'ok  ' if refused else 'FAIL'} {run.seconds:.2f} s {run.megabytes:4.0f} MB  {name}: {cause}"
        )
        passed &= refused
    return passed
