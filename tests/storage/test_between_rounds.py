"""What a game's file holds besides its rounds."""

from dataclasses import replace

import pytest

from app.documents.fields import DocumentError
from app.model.game import GameDocument
from app.versions.arrival import overtakes
from app.versions.game import write_game
from scoring import score_game
from tests.support import game, read, reference, totals

EVERYTHING = {
    "format": 2,
    "played": "2025-08-15",
    "deals": 4,
    "ended": True,
    "adjustments": [
        {"side": 0, "points": 500, "after": 0, "note": ""},
        {"side": 1, "points": -50, "after": 1, "note": "Misdeal"},
    ],
    "dealers": [{"seat": 3, "after": 1}],
    "substitutions": [{"side": 1, "player": 0, "left": "Eve", "after": 1}],
}


def test_it_is_written_as_it_was_read():
    document = read(reference(**EVERYTHING))
    assert write_game(document).items() >= (EVERYTHING | {"format": 3}).items()
    assert score_game(document.game).totals == (1565, 330)


def test_a_result_from_a_notebook_needs_no_target_and_no_rounds():
    scores = [{"side": 0, "points": 3120}, {"side": 1, "points": 2400}]
    document = read({"format": 2, "sides": reference()["sides"], "ended": True, "adjustments": scores})
    assert (score_game(document.game).winner, "target" in write_game(document)) == (0, False)


@pytest.mark.parametrize(
    "wrong",
    [
        {"adjustments": [{"side": 2, "points": 5}]},
        {"adjustments": [{"side": 0, "points": 5, "after": 2}]},
        {"adjustments": [{"side": 0}]},
        {"dealers": [{"seat": 4, "after": 1}]},
        {"substitutions": [{"side": 0, "player": 2, "left": "Eve", "after": 1}]},
        {"deals": 0},
        {"played": "2025-02-30"},
    ],
)
def test_what_cannot_be_is_refused(wrong):
    with pytest.raises(DocumentError):
        read(reference(format=2, **wrong))


def test_a_missed_round_from_another_phone_does_not_clear_the_round_being_entered():
    first, second, other = totals(5, 0), totals(10, 0), totals(15, 0)
    here = GameDocument(game=game(first, second))
    assert not overtakes(replace(here, game=game(first, other, second)), here)
    assert overtakes(replace(here, game=game(first, second, second)), here)
    assert overtakes(replace(here, game=game(other, first, second, other)), here)
