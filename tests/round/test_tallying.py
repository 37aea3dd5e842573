from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from app.features.round import tallying
from app.features.round.blockers import blockers
from app.features.round.draft import Draft
from app.features.round.routes import RECEIPT, Entering
from app.model.game import GameDocument
from app.model.record import Record
from scoring import PRESETS, Biriba, Biribaki, Kind, Round, Suit
from tests.support import CLASSIC, game, tally
from tools.samples.games import sample_game


def test_correcting_a_mixed_tally_from_a_file_keeps_the_side_that_was_not_changed():
    mixed = tally("3-9H", card_points=50, hand="K", biribaki="played")
    played = game(Round(tallies=(mixed, tally(total=5)), trump=Suit.HEARTS))
    entry = tallying.entry_of(played, 0)
    entry = structs.replace(entry, sides=(entry.sides[0], structs.replace(entry.sides[1], total_sum="15")))
    assert tallying.round_of(entry, CLASSIC).tallies == (mixed, tally(total=15))


@given(
    melds=st.lists(st.sampled_from(["3-9H", "4-6C", "K K K", "3S 5S 9S", "K K K K K K JK"]), max_size=3),
    card_points=st.sampled_from([0, 45, -30]),
    biribas=st.lists(st.sampled_from(CLASSIC.biriba_types), max_size=2).map(tuple),
    hand=st.sampled_from(["", "K 4"]),
    hand_points=st.sampled_from([0, 15]),
    biribaki=st.sampled_from(list(Biribaki)),
    closed_by=st.sampled_from([None, 0, 1]),
)
def test_any_round_that_a_file_can_hold_opens_for_correction_unchanged(melds, closed_by, **fields):
    round = Round(tallies=(tally(*melds, **fields), tally()), trump=Suit.HEARTS, closed_by=closed_by)
    assert tallying.round_of(tallying.entry_of(game(round), 0), CLASSIC) == round


@pytest.mark.parametrize("seed", range(5))
def test_a_saved_round_opens_with_nothing_to_answer(seed):
    document = sample_game(seed)
    for index, round in enumerate(document.game.rounds):
        draft = Draft(Record.of(document), Entering(index, RECEIPT, round), (0, 1), ("cards",) * 2, "")
        assert (draft.round, blockers(draft)) == (round, [])


def test_a_bonus_of_zero_is_not_asked_about():
    bonuses = {**CLASSIC.bonuses, Biriba(Kind.RUN, False): 0}
    rules = replace(CLASSIC, closing=0, biribaki=dict.fromkeys(Biribaki, 0), bonuses=bonuses)
    played = game(Round(tallies=(tally("3-9S"), tally("3-9C")), trump=Suit.HEARTS), rules=rules)
    entry = tallying.entry_of(played, 0)
    sides = tuple(structs.replace(side, biribaki=None) for side in entry.sides)
    record = Record(
        GameDocument(game=played), structs.replace(entry, closer=None, sides=sides, corrects=None)
    )
    assert blockers(Draft(record, Entering(1, RECEIPT), (0, 1), ("cards",) * 2, "")) == []
    assert Biriba(Kind.RUN, False) not in tallying.counted_biribas(rules)
    assert all(one.kind is not Kind.SET for one in tallying.counted_biribas(PRESETS["pro"]))
