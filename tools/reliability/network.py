"""A guest enters a board while its connection is cut, reset, stalled and dropped, at every tap."""

import os
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import TimeoutError as NotInTime

from app.model.game import GameDocument
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from scoring import PRESETS, Game, Side
from tools.drivers import reference_round as reference
from tools.drivers.flaky_proxy import FAULTS, Fault, FlakyProxy
from tools.drivers.phone import Phone, device, launch
from tools.drivers.served import Served, store, wait_for

RUNS = ("3H 9H", "4C 6C", "10D KD", "3S 5S", "9C QC", "3D 7D", "8S QS", "10H QH")
PROMISED_SECONDS = 5
ROUNDS = 4
_GAME = "c" * 32
_NO_CONNECTION = "No connection to the computer"
# A tap that has had no effect this long after the network came back was not taken.
_EFFECT_MS = 15_000
_WATCH_THE_SOCKETS = """
self.WebSocket = class extends WebSocket {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", () => (window.heardAt = Date.now()));
  }
};"""
_IS_TOLD = f"() => document.body.innerText.includes('{_NO_CONNECTION}')"
_IS_BACK = f"(mended) => window.heardAt > mended && !({_IS_TOLD})()"


@dataclass
class Trial:
    # For each fault, the seconds until the guest was told, where it lasted; and from its end until the
    # guest was back.
    told: list[tuple[Fault, float]] = field(default_factory=list)
    back: list[tuple[Fault, float]] = field(default_factory=list)
    # Taps that never showed, and were made again.
    repeated: int = 0
    # Runs that had been on screen, and after some fault were missing from it or from the game's file.
    lost: list[str] = field(default_factory=list)
    stored: tuple[str, ...] = ()
    server_output: str = ""


def notation(run: str) -> str:
    first, last = run.split()
    return f"{first[:-1]}-{last}"


def _faults(chance: random.Random) -> Iterator[tuple[Fault, bool]]:
    """Each kind both briefly and until the guest is told, in every eight."""
    while True:
        kinds = [(fault, lasts) for fault in FAULTS for lasts in (False, True)]
        yield from chance.sample(kinds, len(kinds))


class _Guest:
    def __init__(self, phone: Phone, proxy: FlakyProxy, data: Path, seed: int) -> None:
        self._phone, self._proxy, self._data = phone, proxy, data
        self._chance = random.Random(seed)
        self._faults = _faults(self._chance)
        self._shown: dict[str, str] = {}
        self.trial = Trial()

    def enter(self, run: str) -> None:
        first, last = (reference.key_name(self._phone.t, key) for key in run.split())
        self._tap(first, "Now its other end")
        self._tap(last, f"{first} to {last}")
        self._shown[notation(run)] = f"{first} to {last}"
        self._check()

    def _tap(self, key: str, effect: str) -> None:
        page, (fault, lasts) = self._phone.page, next(self._faults)
        place = self._phone.aim(key)
        # Before the tap, or while it or its answer is on the way.
        delay = self._chance.choice((None, self._chance.uniform(0, 0.15)))
        if delay is not None:
            page.touchscreen.tap(*place)
            time.sleep(delay)
        self._proxy.fail(fault)
        failed = time.time()
        if delay is None:
            page.touchscreen.tap(*place)
        if lasts:
            page.wait_for_function(_IS_TOLD, polling=50)
            self.trial.told.append((fault, time.time() - failed))
        page.wait_for_timeout(self._chance.uniform(200, 3000 if lasts else 800))
        self._proxy.mend()
        mended = time.time()
        page.wait_for_function(_IS_BACK, arg=1000 * mended, polling=50)
        self.trial.back.append((fault, time.time() - mended))
        try:
            self._phone.text(effect).wait_for(state="attached", timeout=_EFFECT_MS)
        except NotInTime:
            self.trial.repeated += 1
            self._phone.tap(key, then=effect)
        self._check()

    def _check(self) -> None:
        record = wait_for(Repository(DiskBackend(self._data)).load(_GAME))
        assert record
        self.trial.stored = record.entry.sides[0].melds
        words = self._phone.words()
        self.trial.lost += [
            run for run, name in self._shown.items() if run not in self.trial.stored or name not in words
        ]


def enter_a_board(browser: Browser, data: Path, seed: int, runs: tuple[str, ...] = RUNS) -> Trial:
    game = Game(rules=PRESETS["classic"], target=3005, sides=(Side(), Side()))
    store(data, GameDocument(game=game, id=_GAME))
    with (
        Served(data, table=True) as served,
        FlakyProxy(served.join_url) as proxy,
        browser.new_context(**device()) as context,
    ):
        context.add_init_script(_WATCH_THE_SOCKETS)
        phone = Phone(context).open(proxy.url)
        phone.tap("Us", then="Game to 3005")
        reference.begin(phone)
        reference.answer_round(phone, "Us")
        guest = _Guest(phone, proxy, data, seed)
        for run in runs:
            guest.enter(run)
        assert not phone.outside
        guest.trial.server_output = served.output
        return guest.trial


def report(folder: Path) -> bool:
    with sync_playwright() as playwright, launch(playwright) as browser:
        trials = [enter_a_board(browser, folder / str(seed), seed) for seed in range(ROUNDS)]
    told, back = [one for it in trials for one in it.told], [one for it in trials for one in it.back]
    for fault in FAULTS:
        figures = []
        for name, times in (("told", told), ("back", back)):
            seconds = [taken for kind, taken in times if kind == fault]
            figures.append(
                f"{name} in {median(seconds):.1f} s, at worst {max(seconds):.1f} s of {len(seconds)}"
            )
        print(f"  {fault:5}  {'; '.join(figures)}")
    lost, repeated = sum(len(it.lost) for it in trials), sum(it.repeated for it in trials)
    print(f"  {len(back)} taps, each with a fault: {lost} shown and lost, {repeated} not shown and repeated")
    print(f"  load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
    is_whole = all(it.stored == tuple(map(notation, RUNS)) for it in trials)
    return is_whole and not lost and max(taken for _, taken in told + back) <= PROMISED_SECONDS
