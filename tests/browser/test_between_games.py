from tools.drivers import evening


def test_the_taps_between_games(serve, visit):
    assert evening.count_taps(visit(serve().url)) == {"taps_new_game": 6, "taps_play_again": 1}
