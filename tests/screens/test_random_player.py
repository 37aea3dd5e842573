"""Nothing raises, a saved round is the receipt last shown, and no round is lost or doubled."""

import pytest

from tests.rig.random_player import play


def test_a_short_evening():
    assert play(seed=1, taps=1_000)["saves"] > 0


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2, 12))
def test_ten_long_evenings_make_twenty_thousand_taps(seed):
    assert play(seed, taps=2_000)["saves"] > 0


@pytest.mark.parametrize("seed", [-1, *(pytest.param(-seed, marks=pytest.mark.long) for seed in range(2, 6))])
def test_an_evening_of_photos(seed):
    counts = play(seed, taps=600 if seed == -1 else 2_000)
    assert counts["photos"] > 0 and counts["saves"] > 0
