"""A round's points under each preset, and its problems."""

from dataclasses import replace

import pytest

from scoring import PRESETS, Biriba, Biribaki, Code, Kind, Reason, Round, Tally, parse_cards, score_round
from scoring.cards import RANKS
from tests.support import CLASSIC, REFERENCE_GAME, REFERENCE_SCORES, game, read, tally

CLEAN, DIRTY = Biriba(Kind.RUN, clean=True), Biriba(Kind.RUN, clean=False)
DOUBLED = PRESETS["doubled"]


def scored(us, them=Tally(total=0), *, closed=False, **table):  # noqa: B008 - frozen
    return score_round(Round(tallies=(us, them), closed_by=0 if closed else None), game(**table))


def codes(*args, **kwargs):
    return [problem.code for problem in scored(*args, **kwargs).problems]


def sums(*biribas, biribaki="played", card_points=200, **more):
    return tally(card_points=card_points, biribas=biribas, biribaki=biribaki, **more)


def test_the_reference_round():
    table = read(REFERENCE_GAME).game
    score = score_round(table.rounds[0], table)
    assert (score.scores, score.problems) == (REFERENCE_SCORES, ())
    lines = score.sides[0].lines
    assert sum(line.points for line in lines if line.reason is Reason.MELD) == 285
    assert [line.points for line in lines if line.reason is not Reason.MELD] == [500, 100, 100, 100, -20]


@pytest.mark.parametrize(
    ("preset", "joker", "two"), [("classic", 25, 20), ("pro", 25, 20), ("doubled", 20, 10)]
)
def test_card_values(preset, joker, two):
    values = [PRESETS[preset].points(parse_cards(rank)) for rank in ("JK", *RANKS)]
    assert values == [joker, 15, two, *[5] * 5, *[10] * 6]


@pytest.mark.parametrize(
    ("preset", "bonuses"),
    [
        ("classic", [200, 100, 500, 300, 500, 100, 1000, 300, 200, 100]),
        ("pro", [200, 100, 500, 300, 500, 100, 1000, 300]),
        ("doubled", [200, 100, 400, 200, 1000, 500, 2000, 1000, 200, 100]),
    ],
)
def test_biriba_bonuses(preset, bonuses):
    rules = PRESETS[preset]
    types = rules.biriba_types
    score = scored(Tally(biribas=types), rules=rules)
    assert [line.points for line in score.sides[0].lines if line.reason is Reason.BIRIBA] == bonuses


@pytest.mark.parametrize(("rules", "points"), [(CLASSIC, [100, 0, 0]), (DOUBLED, [0, 0, -100])])
def test_biribaki_played_unplayed_and_not_taken(rules, points):
    assert [scored(Tally(biribaki=state), rules=rules).scores[0] for state in Biribaki] == points


def test_closing_earns_100_for_the_closer_alone():
    assert scored(sums(CLEAN), sums(CLEAN), closed=True).scores == (600, 500)


def test_held_cards_count_against_and_a_round_can_be_negative():
    assert scored(tally("3-5S", hand="JK 2 A K", hand_points=30)).scores[0] == 15 - 70 - 30


def test_melds_and_sums_add_up():
    assert scored(tally("3-9S", card_points=50, biribas=(DIRTY,))).scores[0] == 45 + 200 + 50 + 100


def test_a_total_stands_alone_even_for_the_closer():
    score = scored(Tally(total=-45), closed=True, rules=DOUBLED)
    assert (score.scores, score.problems) == ((-45, 0), ())


def test_presets_cannot_be_changed_through_a_game():
    with pytest.raises(TypeError):
        CLASSIC.card_values["JK"] = 50
    assert len({game(), game(), game(rules=replace(CLASSIC, card_values=DOUBLED.card_values))}) == 2


def test_illegal_meld_is_an_error_and_all_problems_come_at_once():
    score = scored(tally("5S 6S", "5H 6S 7H", card_points=193), sums(), closed=True)
    assert score.scores is None
    assert [(one.code, one.severity, one.side) for one in score.problems] == [
        (Code.ILLEGAL_MELD, "error", 0),
        (Code.ILLEGAL_MELD, "error", 0),
        (Code.IMPOSSIBLE_SUM, "warning", 0),
        (Code.CLOSED_WITHOUT_BIRIBAKI, "warning", 0),
        (Code.BIRIBAKI_WITHOUT_BIRIBA, "warning", 1),
    ]


def test_a_counted_set_is_illegal_in_pro():
    assert codes(sums(Biriba(Kind.SET, clean=True)), rules=PRESETS["pro"]) == [Code.ILLEGAL_MELD]


@pytest.mark.parametrize(
    ("ours", "theirs", "card", "found", "expected"),
    [("7H 7H", "7H", "7H", 3, 2), ("K K K K KS", "K K KH KH", "K", 9, 8), ("JK", "JK JK", "JK", 3, 2)],
)
def test_too_many_copies_over_all_sides(ours, theirs, card, found, expected):
    (problem,) = scored(tally(hand=ours, card_points=5), tally(hand=theirs, card_points=5)).problems
    assert (problem.code, problem.side, problem.cards) == (Code.TOO_MANY_COPIES, 1, parse_cards(card))
    assert (problem.found, problem.expected) == (found, expected)


def test_the_pack_follows_the_rules():
    assert codes(tally(hand="JK JK JK JK", card_points=5), rules=DOUBLED) == []
    assert codes(tally(hand="7H 7H 7H" + " JK" * 6, card_points=5), rules=CLASSIC.for_players(6)) == []
    assert CLASSIC.for_players(4) == CLASSIC


@pytest.mark.parametrize(
    ("side", "players", "expected"),
    [
        (tally("3-9S", hand="3 4 5"), 1, [11]),
        (tally("3-9S", hand="3 4 5 6"), 1, []),
        (tally("3-9S", hand="3 4 5 6"), 2, [22]),
        (tally("2-AS", "3-JH", biribaki="unplayed"), 1, []),
        (tally("2-AS", "3-JH", biribaki="played"), 2, [33]),
        (tally("3-9S", hand_points=5), 2, []),
    ],
)
def test_too_few_cards_counts_eleven_a_player_and_the_biribaki(side, players, expected):
    problems = scored(side, players=players).problems
    assert [(one.code, one.expected) for one in problems] == [(Code.TOO_FEW_CARDS, n) for n in expected]


def test_a_side_with_nothing_entered_draws_no_too_few_cards():
    assert codes(Tally()) == []


def test_closed_without_biriba_asks_for_a_clean_one_unless_doubled():
    assert codes(sums(DIRTY), closed=True) == [Code.CLOSED_WITHOUT_BIRIBA]
    assert codes(sums(DIRTY), closed=True, rules=DOUBLED) == []
    assert Code.CLOSED_WITHOUT_BIRIBA in codes(sums(), closed=True, rules=DOUBLED)


def test_closed_without_biribaki():
    assert codes(sums(CLEAN, biribaki="not_taken"), closed=True) == [Code.CLOSED_WITHOUT_BIRIBAKI]


def test_biribaki_without_biriba():
    assert codes(sums(biribaki="unplayed")) == [Code.BIRIBAKI_WITHOUT_BIRIBA]


def test_closer_holds_cards_only_when_playing_alone():
    assert codes(sums(CLEAN, hand="K"), closed=True, players=1) == [Code.CLOSER_HOLDS_CARDS]
    assert codes(sums(CLEAN, hand="K"), closed=True, players=2) == []


@pytest.mark.parametrize(
    "side", [Tally(card_points=193), Tally(card_points=-5), Tally(hand_points=3), Tally(total=193)]
)
def test_impossible_sum_warns_but_still_scores(side):
    assert codes(side) == [Code.IMPOSSIBLE_SUM]
    assert scored(side).scores is not None


def test_impossible_sum_follows_the_card_values():
    rules = replace(CLASSIC, card_values={**CLASSIC.card_values, "A": 11})
    possible = [n for n in range(1, 28) if not codes(Tally(card_points=n), rules=rules)]
    assert possible == [5, 10, 11, 15, 16, 20, 21, 22, 25, 26, 27]
    assert codes(Tally(total=193), rules=rules) == []
