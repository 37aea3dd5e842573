"""Kills a process that is adding, editing and undoing rounds, and checks what it leaves behind."""

import asyncio
import multiprocessing
import time
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import msgspec

from app.model.record import Record
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError
from app.versions.game import write_game
from tools.samples.games import sample_game

_MOST_ROUNDS = 12


@dataclass
class Kills:
    acknowledged: int = 0
    lost: int = 0
    unreadable: int = 0
    # The change that each kill interrupted.
    during: Counter[str] = field(default_factory=Counter)


def kill_repeatedly(folder: Path, kills: int, seed: int = 0) -> Kills:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    random, result = Random(seed), Kills()
    record = asyncio.run(Repository(DiskBackend(folder)).create(sample_game(seed, rounds=3)))
    for _ in range(kills):
        ours, theirs = context.Pipe(duplex=False)
        child = context.Process(target=_change_forever, args=(folder, record.id, random.random(), theirs))
        child.start()
        theirs.close()
        messages = [ours.recv()]
        time.sleep(random.uniform(0, 0.03))
        child.kill()
        child.join()
        with ours, suppress(EOFError):
            while True:
                messages.append(ours.recv())

        saved = [state for step, state in messages if step == "saved"]
        step, in_flight = messages[-1]
        result.acknowledged += len(saved)
        result.during[step] += 1
        allowed = (saved[-1] if saved else _state(record), in_flight)
        stored = None
        with suppress(DamagedError):
            stored = asyncio.run(Repository(DiskBackend(folder)).load(record.id))
        if stored is None or stored.status.recovered:
            result.unreadable += 1
            break
        result.lost += _state(stored) not in allowed
        record = stored
    return result


def _state(record: Record) -> tuple[str, int]:
    """The note tells this change from an earlier one that gave the same rounds."""
    return record.document.notes, zlib.crc32(msgspec.json.encode(write_game(record.document)["rounds"]))


def _change_forever(folder: Path, game_id: str, seed: float, parent: Connection) -> None:
    async def run() -> None:
        random, repository = Random(seed), Repository(DiskBackend(folder))
        stock = sample_game(random.randrange(1000), rounds=8).game.rounds
        record = await repository.load(game_id)
        assert record
        before = record.game.rounds[:-1]
        while True:
            rounds = record.game.rounds
            at, new = random.randrange(len(rounds) or 1), random.choice(stock)
            changes = {"add": (*rounds, new), "edit": (*rounds[:at], new, *rounds[at + 1 :]), "undo": before}
            step = random.choice(list(changes))
            if changes[step] != rounds and len(changes[step]) <= _MOST_ROUNDS:
                mine = record.with_game(rounds=changes[step])
                mine = replace(mine, document=replace(mine.document, notes=str(random.random())))
                parent.send((step, _state(mine)))
                record, before = await repository.commit(record, mine), rounds
                parent.send(("saved", _state(record)))
            elif step == "undo":
                before = rounds[:-1]

    asyncio.run(run())


def report(folder: Path) -> bool:
    result = kill_repeatedly(folder, 500)
    between = result.during.pop("saved", 0)
    during = ", ".join(f"{count} in {step}" for step, count in sorted(result.during.items()))
    print(f"  {between + result.during.total()} kills: {during}, {between} between changes")
    print(f"  {result.acknowledged} changes acknowledged, {result.lost} lost, {result.unreadable} unreadable")
    return not (result.lost or result.unreadable)
