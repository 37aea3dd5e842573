"""One data folder, the windows and phones on it, and a clock that moves only when a test waits."""

import asyncio
import logging
import re

from msgspec.structs import replace

from app.model.game import GameDocument
from app.model.settings import Settings
from app.session.host import Changes, Host
from app.session.shell import Shell
from app.storage.repository import Repository
from tests.rig.window import Window

# A window looks at the storage every two seconds.
POLL = 2.1


class _Loop(asyncio.SelectorEventLoop):
    now = 0.0

    def time(self):
        return self.now

    def run_until_idle(self):
        for _ in range(100_000):
            self.call_soon(self.stop)
            self.run_forever()
            if not (self._ready or any(timer.when() <= self.now for timer in self._scheduled)):
                return
        raise AssertionError("the app never comes to rest")


class FakeTable:
    """Sharing without a server."""

    guests = 0

    def __init__(self, changes):
        self._changes = changes
        self.url = self.game = self.first_game = ""

    def qr_png(self):
        return b"a code"

    async def share(self, game_id):
        self.url = "http://127.0.0.1/t/secret/"
        await self.follow(game_id, keeps_seats=game_id == self.game)

    async def follow(self, game_id, *, keeps_seats=False):
        self.game, self.first_game = game_id, self.first_game if keeps_seats else game_id
        self._changes.announce()

    async def new_link(self):
        self._changes.announce()

    async def stop(self):
        self.url = ""
        self._changes.announce()


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(self.format(record))


class Room:
    """Any exception, in a tap, a drawing or a task, fails the test at the tap that caused it."""

    def __init__(self, new_backend):
        self._new_backend = new_backend
        self.loop = _Loop()
        self.repository = Repository(new_backend())
        self.windows = []
        # A test of photos gives the app a reader and a camera.
        self.new_shell = Shell
        self._errors = _Errors()

    def __enter__(self):
        logging.getLogger().addHandler(self._errors)
        return self

    def __exit__(self, *_):
        logging.getLogger().removeHandler(self._errors)
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.loop.run_until_idle()
        self.loop.close()

    @property
    def now(self):
        return self.loop.now

    def run(self, work):
        task = self.loop.create_task(work)
        self._come_to_rest()
        while not task.done():
            self.wait(0.01)
        return task.result()

    def wait(self, seconds):
        if seconds > 0:
            self.loop.now += seconds
            self._come_to_rest()

    def _come_to_rest(self):
        self.loop.run_until_idle()
        crashes = [crash for window in self.windows for crash in window.client.crashes]
        assert not self._errors.found + crashes, "\n".join(self._errors.found + crashes)

    def store(self, game):
        """A game that the next start opens."""
        record = self.run(self.repository.create(GameDocument(game=game)))
        self.run(self.repository.update(Settings, lambda settings: replace(settings, open_game=record.id)))

    def start(self, **options):
        """The app in a process of its own, as after a restart or in a second `biriba`."""
        changes = Changes()
        host = Host(Repository(self._new_backend()), self.new_shell(), FakeTable(changes), changes)
        return self.open(host, **options)

    def open(self, host, **options):
        self.windows.append(Window(self, host, **options))
        return self.windows[-1]

    def close(self, window):
        window.close()
        self.windows.remove(window)

    def restart(self, window):
        """A guest's phone reloads; the host's app is stopped and started."""
        self.close(window)
        if window.is_guest:
            storage = window.client.local_storage
            return self.open(window.host, is_guest=True, local_storage=storage, size=window.size)
        return self.start(size=window.size)

    def join(self, window, seat=None, **options):
        """A guest at the window's table, which is shared first if it is not yet."""
        table = window.host.table
        if not table.url:
            self.run(table.share(self.record.id))
        guest = self.open(window.host, is_guest=True, **options)
        return guest.tap(re.compile(rf"^{re.escape(seat)}($|\. )")) if seat else guest

    def catch_up(self):
        self.wait(POLL)

    @property
    def settings(self):
        return self.run(self.repository.read(Settings))

    @property
    def record(self):
        """What is stored of the game that the host played last."""
        return self.run(self.repository.load(self.settings.open_game))

    @property
    def history(self):
        return self.run(self.repository.history())
