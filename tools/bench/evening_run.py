"""The taps that it takes to begin a game."""

from tools.bench.site_runs import Bench, Figures
from tools.drivers import evening


def evening_counts(bench: Bench) -> Figures:
    installed, url = bench.install("evening")
    with installed:
        phone = installed.start().open(url)
        phone.tap("Back", then="New game")
        return dict(evening.count_taps(phone))
