"""A game that two phones changed differently, before anyone has chosen."""

from dataclasses import replace

import pytest

from tests.rig.moves import starting
from tests.storage.contract import points_of
from tests.storage.phones import Phone, adding
from tests.support import game, totals


@pytest.fixture
def phones(room):
    room.store(game(totals(10, 0), totals(20, 0)))
    ours, theirs = Phone(room.repository.backend), Phone()
    theirs.takes(ours)
    return ours, theirs


def test_a_disputed_round_is_chosen_before_it_is_deleted(room, phones):
    for phone, points in zip(phones, (40, 45), strict=True):
        phone.changes(adding(points))
    phones[0].takes(phones[1])
    room.start().tap(starting("Round 3:"), "Delete").see("Choose between them first.", "Keep the left")
    assert len(points_of(phones[0].newest())) == 3


def test_rules_of_one_name_are_told_apart_by_their_values(room, phones):
    for phone, closing in zip(phones, (150, 250), strict=True):
        phone.changes(
            lambda now, closing=closing: now.with_game(rules=replace(now.game.rules, closing=closing))
        )
    phones[0].takes(phones[1])
    room.start().tap("Compare").see("Closing: 150", "Closing: 250")
