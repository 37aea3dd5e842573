"""Two processes add rounds to one game at once."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier
from typing import NamedTuple

from app.model.record import ConflictError
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from scoring import Round, Tally
from tools.samples.games import sample_game


class Race(NamedTuple):
    """Rounds as (writer, number): those that each writer saw saved, and those in the game afterwards."""

    acknowledged: list[list[tuple[int, int]]]
    stored: list[tuple[int | None, ...]]

    @property
    def sound(self) -> bool:
        by_writer = [[one for one in self.stored if one[0] == writer] for writer in range(2)]
        return by_writer == self.acknowledged


def race(folder: Path, changes: int) -> Race:
    repository = Repository(DiskBackend(folder))
    game_id = asyncio.run(repository.create(sample_game(0, rounds=0))).id
    context = multiprocessing.get_context("forkserver")
    with context.Manager() as manager, ProcessPoolExecutor(2, context) as pool:
        start = manager.Barrier(2)
        writers = [pool.submit(_add_rounds, folder, game_id, writer, changes, start) for writer in range(2)]
        acknowledged = [writer.result() for writer in writers]
    record = asyncio.run(repository.load(game_id))
    assert record
    return Race(acknowledged, [tuple(tally.total for tally in round.tallies) for round in record.game.rounds])


def _add_rounds(
    folder: Path, game_id: str, writer: int, changes: int, start: Barrier
) -> list[tuple[int, int]]:
    async def run() -> list[tuple[int, int]]:
        repository, kept = Repository(DiskBackend(folder)), []
        for number in range(changes):
            record = await repository.load(game_id)
            assert record
            round = Round(tallies=(Tally(total=writer), Tally(total=number)))
            # Leaves the other writer room to get in between the reading and the saving.
            await asyncio.sleep(0.003)
            with suppress(ConflictError):
                await repository.commit(record, record.with_game(rounds=(*record.game.rounds, round)))
                kept.append((writer, number))
        return kept

    start.wait(60)
    return asyncio.run(run())


def report(folder: Path) -> bool:
    result = race(folder, 200)
    kept = sum(map(len, result.acknowledged))
    print(f"  2 × 200 changes: {kept} acknowledged, {400 - kept} refused, {len(result.stored)} stored")
    return result.sound
