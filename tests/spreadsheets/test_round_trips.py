"""Our two spreadsheets, imported into another history."""

import asyncio
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.files.spreadsheet.export import game_csv, history_spreadsheet
from app.model import limits
from app.model.game import GameDocument
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from app.words.translator import LANGUAGES, translator
from scoring import Adjustment, Game, Round, Side, Suit, score_game
from tests.spreadsheets.reading_rig import planned
from tests.support import CLASSIC, game, one_against_the_others, tally, totals

NAMES = ["", "", "Άννα", "Anna-Maria", "=1+1", "007", "3 Jan", 'Zoe "Z", Jr', "D'Angelo", "Total", "X", "-"]
points = st.integers(-400, 1500)


@st.composite
def documents(draw):
    count, changing = draw(st.sampled_from([(2, False), (2, False), (3, False), (3, True), (5, True)]))
    size = 1 if changing else draw(st.integers(1, 2))
    names = iter(draw(st.permutations([*NAMES, "Bo", "Cy", "Di"])))
    sides = tuple(
        Side("" if changing or draw(st.booleans()) else next(names), tuple(next(names) for _ in range(size)))
        for _ in range(count)
    )
    ending = draw(st.sampled_from([{"target": 1005}, {"target": 3005, "ended": True}, {"ended": True}]))
    table = Game(rules=CLASSIC, sides=sides, partners="changing" if changing else "fixed", **ending)
    rounds = []
    for _ in range(draw(st.integers(0, 3))):
        alone = draw(st.none() | st.integers(0, count - 1)) if changing else None
        scores = [draw(points) for _ in table.teams(alone)]
        closer = draw(st.none() | st.integers(0, len(scores) - 1))
        rounds.append(
            totals(*scores, alone=alone, closed_by=closer, trump=draw(st.sampled_from([None, *Suit])))
        )
    notes = st.sampled_from(["", "", "-50, a misdeal", "'tis", "two\nlines"])
    adjustment = st.builds(Adjustment, st.integers(0, count - 1), points, st.integers(0, len(rounds)), notes)
    played = replace(table, rounds=tuple(rounds), adjustments=tuple(draw(st.lists(adjustment, max_size=3))))
    return GameDocument(
        game=played, played=draw(st.sampled_from(["2019-08-02", "2024-12-31"])), notes=draw(notes)
    )


def outcome(document):
    score = score_game(document.game)
    return document.played, score.totals, score.finished, document.game.target or 0, document.notes


@pytest.mark.parametrize("per_game", [False, True])
@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(documents(), min_size=1, max_size=3), st.sampled_from(list(LANGUAGES)))
def test_they_come_back_with_the_same_totals_and_are_known_where_they_were_saved(per_game, games, language):
    async def there_and_back():
        repository = Repository(MemoryBackend())
        for document in games:
            await repository.create(document)
        (data,) = (await history_spreadsheet(translator(language), repository, per_game=per_game)).files
        plan = await planned(data)
        assert (plan.unreadable, plan.assumed) == ([], {})
        assert sorted(map(outcome, plan.new)) == sorted(map(outcome, games))
        assert len((await planned(data, repository)).already_here) == len(games)

    asyncio.run(there_and_back())


def back(original):
    plan = asyncio.run(
        planned(game_csv(translator("it"), GameDocument(game=original, played="2019-08-02"), {}))
    )
    (document,) = plan.new
    return document.game, list(plan.assumed)


def test_rounds_and_adjustments_come_back_in_their_places():
    rounds = (totals(300, 400, alone=1, closed_by=1, trump=Suit.CLUBS), totals(5, 10, 15, closed_by=2))
    original = replace(
        one_against_the_others(*rounds),
        adjustments=(Adjustment(0, 500), Adjustment(2, -100, 1, "Misdeal"), Adjustment(1, 20, 2)),
    )
    assert back(original) == (original, [])


def test_shares_that_our_rules_would_round_keep_their_totals():
    original = one_against_the_others(totals(300, 245, alone=0), rules=replace(CLASSIC, half_step=1))
    assert score_game(back(original)[0]).totals == (300, 123, 123)


def test_what_an_earlier_releases_csv_cannot_hold_is_said():
    wrong = Round(tallies=(tally("5S 6S"), tally()))
    long_reason = Adjustment(0, 5, 2, "x" * (limits.REASON + 1))
    original = game(wrong, totals(10, 20), target=None, deals=4, adjustments=(long_reason,))
    data = game_csv(translator("en"), GameDocument(game=original, played="2019-08-02"), {})
    # As earlier releases wrote it.
    plan = asyncio.run(planned(data.replace(b"Biriba data", b"")))
    came, assumed = plan.new[0].game, list(plan.assumed)
    assert plan.new[0].unknown_dealers
    assert assumed == ["highest_target", "round_dropped", "note_cut"]
    assert (score_game(came).totals, came.target, came.adjustments[0].after) == ((15, 20), 5005, 1)


def test_what_a_game_file_cannot_hold_is_named_or_cut():
    rows = f"Ann,Bo,Cy,Di,Ed,Notes\n3010,850,1200,1500,,\n3100,905,1010,1715,2000,{'é' * 3000}\n"
    plan = asyncio.run(planned(rows.encode()))
    assert [(row.row, row.reason) for row in plan.unreadable] == [(2, "too_many_sides")]
    assert list(plan.assumed) == ["dated_today", "note_cut"]
    (document,) = plan.new
    assert (document.game.partners_change, len(document.notes)) == (True, limits.NOTES)


def test_a_row_keeps_its_id_from_release_to_release():
    (planned_game,) = asyncio.run(planned(b"Date,Ann,Zoe\n2019-08-02,3215,1870\n")).games
    assert planned_game.document.id == "990711d1658a835202dac32c34b38dba"
