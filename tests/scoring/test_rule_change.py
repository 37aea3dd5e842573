from dataclasses import replace

from scoring import PRESETS, Biriba, Illegal, Kind, Round, Tally
from scoring.rule_change import rule_change
from tests.support import CLASSIC, game, tally, totals

GREEK, BURRACO = PRESETS["greek"], PRESETS["burraco"]


def alone_on_the_table(side, **fields):
    return Round(tallies=(side, tally()), **fields)


def test_it_names_the_rounds_that_cannot_follow():
    cards = alone_on_the_table(tally("3-9H", biribaki="played"), trump="H")
    sums = alone_on_the_table(tally(card_points=50, biribas=(Biriba(Kind.RUN, True),), biribaki="played"))
    change = rule_change(
        game(cards, totals(5, 5), sums, Round(tallies=(tally("3-5S"), Tally(total=5)))), GREEK
    )
    assert (change.totals, change.sums, change.unasked, change.illegal) == ((1, 3), (2,), (), ())
    assert [score.rounds[0].scores for score in (change.before, change.after)] == [(645, 0), (445, -100)]


def test_sums_follow_where_the_cards_keep_their_values():
    assert (
        rule_change(game(alone_on_the_table(tally(card_points=50))), replace(CLASSIC, closing=50)).sums == ()
    )


def test_it_names_a_meld_that_becomes_illegal_but_not_one_that_already_is():
    rounds = [alone_on_the_table(tally(meld)) for meld in ("3S 9S KS", "K K K")]
    ((index, problem),) = rule_change(game(*rounds), PRESETS["pro"]).illegal
    assert (index, problem.reason) == (1, Illegal.SETS_NOT_ALLOWED)


def test_it_names_the_rounds_that_were_asked_other_questions():
    def unasked(old, new, side):
        return rule_change(game(alone_on_the_table(side), rules=old), new).unasked

    assert unasked(BURRACO, GREEK, tally("3-9H", biribaki="played")) == (0,)
    assert unasked(CLASSIC, BURRACO, tally("3-5H")) == (0,)
    assert unasked(CLASSIC, GREEK, tally("3-9H", biribaki="unplayed")) == (0,)
    assert unasked(CLASSIC, GREEK, tally("3-9H")) == unasked(CLASSIC, GREEK, tally("3-5H")) == ()
