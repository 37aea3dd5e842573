"""What the real table keeps of its link and its seats."""

import asyncio

from app.platform.web.table import SharedTable
from app.session.host import Changes
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository


def table_in(folder):
    return SharedTable(Repository(DiskBackend(folder)), Changes(), None, lambda _: None, "127.0.0.1", 0)


def test_seats_outlive_rematches_and_a_restart_but_not_another_game(tmp_path):
    async def run():
        table = table_in(tmp_path)
        await table.share("first")
        for rematch in ("second", "third"):
            await table.follow(rematch, keeps_seats=True)
        await table.close()
        table = table_in(tmp_path)
        found = []
        for move, game in ((table.share, "third"), (table.share, "another"), (table.follow, "new")):
            await move(game)
            found.append(table.first_game)
        await table.close()
        return found

    assert asyncio.run(run()) == ["first", "another", "new"]
