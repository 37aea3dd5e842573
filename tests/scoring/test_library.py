"""The values behave as Python programmers expect, and a mistaken argument is never scored."""

import copy
import dataclasses
import inspect
import pickle

import pytest

import scoring
from scoring import Biriba, Card, Code, Kind, Round, Suit, Tally, read_meld, score_game
from tests.support import CLASSIC, game, read, reference, tally

GAME = read(reference()).game


@pytest.mark.parametrize("value", [GAME, CLASSIC, score_game(GAME)], ids=["game", "rules", "score"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copy_is_equal(value, clone):
    assert clone(value) == value


def test_a_game_becomes_plain_data():
    assert dataclasses.asdict(GAME)["rules"]["bonuses"][Biriba(Kind.RUN, clean=True)] == 200


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.update(JK=1),
        lambda table: table.pop("JK"),
        lambda table: table.clear(),
        lambda table: table.__delitem__("JK"),
    ],
)
def test_a_copys_tables_cannot_be_changed_either(change):
    with pytest.raises(TypeError):
        change(copy.deepcopy(CLASSIC).card_values)


@pytest.mark.parametrize("hearts", [Suit.HEARTS, "hearts", "Hearts", "H", "h", "♥"])
def test_a_suit_may_be_given_by_its_name_letter_or_symbol(hearts):
    assert score_game(game(Round(tallies=(tally("3-9H"), tally()), trump=hearts))).totals == (545, 0)
    meld = read_meld(tuple(Card(rank, hearts) for rank in "3456789"), CLASSIC)
    assert (
        meld.biriba(hearts, CLASSIC)
        == meld.biriba(Suit.HEARTS, CLASSIC)
        == Biriba(Kind.TRUMP_RUN, clean=True)
    )


@pytest.mark.parametrize("mistake", [{"trump": "X"}, {"trump": 1}, {"closed_by": 2}, {"closed_by": -1}])
def test_a_trump_or_a_closer_that_does_not_exist_is_refused(mistake):
    with pytest.raises(ValueError, match=str(*mistake.values())):
        Round(tallies=(tally(), tally()), **mistake)


def test_a_biribaki_may_be_given_by_its_name():
    (round,) = score_game(game(Round(tallies=(Tally(biribaki="not_taken"), tally()), closed_by=0))).rounds
    assert {one.code for one in round.problems} == {Code.CLOSED_WITHOUT_BIRIBA, Code.CLOSED_WITHOUT_BIRIBAKI}


@pytest.mark.parametrize("name", sorted(set(scoring.__all__) - {"PRESETS"}))
def test_every_public_name_has_a_docstring_of_its_own(name):
    public = getattr(scoring, name)
    assert public.__doc__ and public.__doc__.splitlines()[0] in inspect.getsource(public)
