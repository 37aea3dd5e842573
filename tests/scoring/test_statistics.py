"""A season of four finished games and one open game, all to 1005. Rounds are (first side, second side).

1  Άννα & Βασίλης  v  Γιώργος & Δήμητρα   sums    (100, 500) (1200, 100)   1300 – 600
2  Άννα & Βασίλης  v  ΓΙΩΡΓΟΣ & Δήμητρα   totals  (1100, 200)              1100 – 200
3  Άννα & γιωργος  v  Βασίλης & Δήμητρα   mixed   (300, 400) (-50, 700)     250 – 1100
4  Άννα  v  Γιώργος  v  Βασίλης           totals  (1500, 0, 90)            1500 – 0 – 90
5  Άννα  v  Δήμητρα                       totals  (900, 0)                 open: counts nowhere
"""

import asyncio
from dataclasses import replace

import pytest

from app.model.dates import timestamp
from app.model.game import GameDocument
from app.model.record import Record, Status
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from scoring import Biriba, Game, Kind, Round, Side, Tally
from scoring.digest import digest
from scoring.people import renaming
from scoring.statistics import Duel, Statistics
from tests.support import CLASSIC, totals

RUN, DIRTY, WHOLE = Biriba(Kind.RUN, True), Biriba(Kind.RUN, False), Biriba(Kind.WHOLE, True)


def sums(points, *biribas):
    return Tally(card_points=points, biribas=biribas)


def played(sides, *rounds):
    table = tuple(Side("", tuple(side.split("&"))) for side in sides.split(" v "))
    return Game(rules=CLASSIC, target=1005, sides=table, rounds=rounds)


SEASON = [
    played(
        "Άννα&Βασίλης v Γιώργος&Δήμητρα",
        # 100, against 200 + 200 + 100 for closing.
        Round(tallies=(sums(100), sums(200, RUN)), closed_by=1),
        # 500 + 500 + 100 + 100 for closing, against 100.
        Round(tallies=(sums(500, WHOLE, DIRTY), sums(100)), closed_by=0),
    ),
    played("Άννα&Βασίλης v ΓΙΩΡΓΟΣ&Δήμητρα", totals(1100, 200)),
    played(
        "Άννα&γιωργος  v Βασίλης&Δήμητρα",
        Round(tallies=(sums(100, RUN), Tally(total=400))),
        totals(-50, 700, closed_by=1),
    ),
    played("Άννα v Γιώργος v Βασίλης", totals(1500, 0, 90)),
    played("Άννα v Δήμητρα", totals(900, 0)),
]


def statistics(games=SEASON, people=None):
    # Newest first, as the history gives them.
    digests = [digest(game, str(day), f"2025-03-0{day}") for day, game in enumerate(games, 1)]
    return Statistics(digests[::-1], people or {})


@pytest.fixture
def season():
    return statistics()


def standing(season, *names):
    return next(one for one in (*season.players, *season.partnerships) if one.names == names)


def test_games_and_wins(season):
    # Άννα won 1, 2 and 4; Βασίλης 1, 2 and 3; Δήμητρα 3, and she sat out 4.
    table = [(*one.names, one.games, one.wins) for one in season.players]
    assert table == [("Άννα", 4, 3), ("Βασίλης", 4, 3), ("Δήμητρα", 3, 1), ("Γιώργος", 4, 0)]
    assert season.games == 4


def test_streaks(season):
    # Άννα: won, won, lost, won. Βασίλης: won, won, won, lost.
    assert [(one.longest_streak, one.current_streak) for one in season.players[:2]] == [(2, 1), (3, 0)]


def test_average_round(season):
    # (1300 + 1100 + 250 + 1500) / 6 = 691.7
    assert (standing(season, "Άννα").average_round, standing(season, "Άννα").rounds) == (692, (6, 4))


def test_partnerships_and_the_best_partner(season):
    pair = standing(season, "Άννα", "Βασίλης")
    assert (pair.games, pair.wins, pair.average_round) == (2, 2, 800)  # 2400 / 3
    assert season.best_partner("Βασίλης").names == ("Άννα", "Βασίλης")
    assert season.best_partner("Γιώργος") is None


def test_head_to_head(season):
    # Γιώργος met Βασίλης in all four, but Άννα won the fourth.
    duels = season.head_to_head(standing(season, "Γιώργος"))
    assert duels == [Duel("Βασίλης", 4, 0, 3), Duel("Άννα", 3, 0, 3), Duel("Δήμητρα", 1, 0, 1)]
    assert season.head_to_head(standing(season, "Άννα", "Βασίλης")) == [Duel("Γιώργος & Δήμητρα", 2, 2, 0)]


def test_closings_rest_on_rounds_whose_closer_is_known(season):
    # Βασίλης closed once in game 1 and once in game 3; games 2 and 4 do not say.
    assert standing(season, "Βασίλης").closings == (2, 4, 2)


def test_a_bare_total_is_unknown_for_biribas_not_zero(season):
    # Άννα's side was itemised in both rounds of game 1 and in one of game 3; Βασίλης's only in game 1.
    assert standing(season, "Άννα").biribas == ({RUN: 1, DIRTY: 1, WHOLE: 1}, 3, 2)
    assert standing(season, "Βασίλης").biribas == ({DIRTY: 1, WHOLE: 1}, 2, 1)
    assert statistics(SEASON[1:2]).players[0].biribas == ({}, 0, 0)
    assert season.itemised_games == 2


def test_each_record_names_its_game(season):
    # The winners of game 1 were 400 behind after its first round.
    records = [season.best_round, season.biggest_comeback, *season.whole_biribas]
    assert [(one.value, one.held_by.game.id) for one in records] == [(1500, "4"), (400, "1"), (1, "1")]


def test_no_games_give_no_figures():
    empty = statistics([])
    assert (empty.players, empty.best_round, empty.biggest_comeback) == ([], None, None)


def test_a_renamed_player_keeps_every_game():
    assert standing(statistics(people=renaming(["γιωργοσ"], "Παππούς", {})), "Παππούς").games == 4


def test_nobody_is_their_own_rival():
    season = statistics([played("Νίκος&Άννα v ΝΙΚΟΣ&Δήμητρα", totals(1100, 0))])
    assert [duel.rival for duel in season.head_to_head(standing(season, "Νίκος"))] == ["Άννα", "Δήμητρα"]


def test_corrections_and_deletions_flow_through():
    repository = Repository(MemoryBackend())

    async def figures():
        season = Statistics((await repository.history()).games, {})
        return season.games, standing(season, "Άννα").wins, season.best_round.value

    async def run():
        records = [
            await repository.games.change(
                str(n), lambda _, n=n: Record.of(GameDocument(game=SEASON[n], id=str(n)))
            )
            for n in range(len(SEASON))
        ]
        assert await figures() == (4, 3, 1500)
        await repository.commit(records[1], records[1].with_game(rounds=(totals(200, 1100),)))
        assert await figures() == (4, 2, 1500)
        await repository.commit(records[3], replace(records[3], status=Status(deleted=timestamp())))
        assert await figures() == (3, 1, 1200)

    asyncio.run(run())
