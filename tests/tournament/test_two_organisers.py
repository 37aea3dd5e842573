"""One tournament, changed on two phones. Its pairs are called A, B, C and so on."""

import asyncio
from dataclasses import replace

from app.model.tournament import TournamentDocument
from app.storage.tournaments import StoredTournament
from scoring.tournament import edits
from scoring.tournament.model import Match
from tests.storage.phones import Phone, swap
from tests.support import CLASSIC
from tools.samples.tournaments import sample_tournament

ID = "a" * 32


def change(phone, how):
    return asyncio.run(phone.repository.tournaments.change(ID, how))


def after_exchange(ours, theirs):
    seating = tuple(Match((at, at + 1)) for at in range(0, 8, 2))
    start = replace(sample_tournament(8, 1), pairs=tuple("ABCDEFGH"), rounds=(seating,), absent=frozenset())
    phones = Phone(), Phone()
    change(phones[0], lambda _: StoredTournament.unknown(ID).begun(TournamentDocument(start, CLASSIC)))
    phones[1].takes(phones[0])
    for phone, steps in zip(phones, (ours, theirs), strict=True):
        for step in steps:
            change(
                phone,
                lambda kept, step=step: kept.revised(
                    replace(kept.value, tournament=step(kept.value.tournament))
                ),
            )
    swap(*phones)
    return change(phones[0], lambda kept: kept)


def result(table, points):
    return lambda one: edits.with_match(one, 0, table, replace(one.rounds[0][table], scores=(points, 0)))


def exchanging(first, second):
    return lambda one: edits.swapped(one, one.pairs.index(first), one.pairs.index(second))


def tables(document):
    one = document.tournament
    return {"".join(one.pairs[at] for at in match.pairs): match.scores for match in one.rounds[0]}


def test_a_change_of_seats_keeps_the_results_of_the_other_tables():
    kept = after_exchange([result(1, 200)], [exchanging("E", "G"), result(0, 100)])
    assert tables(kept.value) == {"AB": (100, 0), "CD": (200, 0), "GF": (), "EH": ()}
    assert not kept.conflicts


def test_two_different_changes_of_seats_are_a_question():
    kept = after_exchange([exchanging("C", "E")], [exchanging("E", "G"), result(0, 100)])
    (conflict,) = kept.conflicts
    seatings = [list(tables(one)) for one in (kept.value, kept.kind.value_of(conflict.other))]
    assert sorted(seatings) == [["AB", "CD", "GF", "EH"], ["AB", "ED", "CF", "GH"]]


def test_a_pair_can_be_renamed_on_one_phone_and_leave_on_the_other():
    kept = after_exchange(
        [lambda one: replace(one, pairs=("Z", *one.pairs[1:]))], [lambda one: edits.moved(one, 0, "leaves")]
    )
    assert (kept.value.tournament.pairs[0], kept.value.tournament.absent) == ("Z", {0})
    assert not kept.conflicts
