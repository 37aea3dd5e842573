import asyncio
from functools import partial

import pytest

from app.round import sums as counting
from app.round import pad
from app.session import session
from app.state.games import Games
from app.session.host import Host
from app.session.session import Session
from app.session.shell import Shell
from app.storage.backends.disk import DiskBackend
from app.storage.format.settings import Settings
from app.storage.repository import Repository


class FakeTable:
    url = "http://127.0.0.1/t/secret/"
    guests = 0

    def __init__(self, game):
        self.game = game

    async def stop(self):
        self.url = ""

    async def follow(self, game_id):
        self.game = game_id


class BrowserStore:
    async def read(self):
        return Settings()

    async def change(self, changes):
        pass


class Player:
    """One screen on the app's state, driven as the UI drives it."""

    def __init__(self, runner, host, guest=None):
        self._runner = runner
        self.host = host
        self.session = Session(host, guest=guest)
        self.games = Games(self.session)
        self.flow, self.library = self.games.flow, self.games.library
        self.rounds = self.games.rounds
        runner.run(self.games.start())

    def do(self, action, *args, **kwargs):
        self._runner.run(self.session.perform(partial(action, *args, **kwargs)))
        self.games.settle()

    def refresh(self):
        self._runner.run(self.games.refresh())
        self.games.settle()

    @property
    def game(self):
        return self.session.current.game

    @property
    def totals(self):
        return self.session.current.score.totals

    def new_game(self, *, rules="classic", target="505", shape=(2, 2), names=()):
        self.do(self.games.ask_for_new)
        form = self.games.form
        form.set_shape(shape)
        form.rules, form.target, form.dealer = rules, target, 0
        for seat, name in zip(sorted(form.seats), names, strict=False):
            form.set_player(seat, name)
        self.do(self.games.start_new)
        return self

    def edit(self, change, **arguments):
        self.do(self.flow.edit, self.flow.step, partial(change, **arguments))

    def keys(self, *keys):
        for key in keys:
            self.edit(pad.tap, key=key, rules=self.game.rules)

    def type_total(self, total):
        for key in str(total):
            self.edit(counting.press, field="total_sum", key=key)
        self.do(self.flow.next)

    def enter_totals(self, *totals):
        self.do(self.flow.begin)
        self.do(self.flow.set_method, "total")
        for total in totals:
            self.type_total(total)

    def play(self, *totals):
        self.enter_totals(*totals)
        self.do(self.rounds.save)

    def guest(self, seat):
        self.host.table = self.host.table or FakeTable(self.session.current.id)
        self.games.settle()
        guest = Player(self._runner, self.host, BrowserStore())
        guest.do(guest.games.take_seat, seat)
        return guest


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the app on the same folder each time, as a restart or a second process does."""
    monkeypatch.setattr(session, "DOUBLE_TAP_SECONDS", 0)
    with asyncio.Runner() as runner:
        yield lambda: Player(runner, Host(Repository(DiskBackend(tmp_path)), Shell()))


@pytest.fixture
def player(start):
    return start().new_game()
