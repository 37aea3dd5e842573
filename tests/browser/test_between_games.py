from tools.drivers import evening
from tools.drivers.phone import Phone, device
from tools.drivers.served import Served


def test_the_taps_between_games(browser, tmp_path):
    with Served(tmp_path / "data") as served, browser.new_context(**device()) as context:
        counts = evening.count_taps(Phone(context).open(served.url))
    assert counts == {"taps_new_game": 6, "taps_play_again": 1}
