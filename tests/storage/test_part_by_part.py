"""Two phones change one game apart, and exchange."""

import asyncio
from dataclasses import replace

import pytest

from app.features.game.changes import with_round_restored, without_round
from app.versions.record import restored
from scoring import PRESETS, Adjustment, Round, Tally, edits, score_game
from tests.storage.contract import points_of
from tests.storage.phones import Phone, adding, correcting, every_version, noting, penalising, swap
from tests.support import REFERENCE_GAME, REFERENCE_SCORES, read, totals


@pytest.fixture
def phones():
    """Both have a game of the rounds 10, 20, 30 and 40."""
    one, other = Phone(), Phone()
    one.plays(10, 20, 30, 40)
    other.takes(one)
    return one, other


def finishing(record):
    return record.with_game(ended=True)


def whole(change):
    return lambda record: record.with_whole_game(change(record.game))


def result(phone):
    game = phone.newest().game
    return score_game(game).totals[0], game.ended, len(phone.questions())


def test_corrections_of_different_rounds_are_both_kept(phones):
    one, other = phones
    one.changes(correcting(11, at=0))
    other.changes(correcting(33, at=2))
    swap(one, other)
    assert (points_of(one.newest()), one.questions()) == ([11, 20, 33, 40], [])


def test_every_field_is_a_part(phones):
    one, other = phones
    one.changes(noting("Syros"))
    one.changes(whole(lambda game: edits.with_substitute(game, 0, 0, "Ζωή")))
    other.changes(lambda now: now.with_game(target=505, rules=PRESETS["greek"]))
    other.changes(
        whole(lambda game: replace(game, sides=(game.sides[0].with_player(1, "Λένα"), game.sides[1])))
    )
    swap(one, other)
    document = one.newest().document
    assert (document.notes, document.game.target, document.game.rules.preset) == ("Syros", 505, "greek")
    assert (document.game.sides[0].players, one.questions()) == (("Ζωή", "Λένα"), [])
    assert document.game.sides_in(0)[0].players == ("Γιώργος", "Λένα")


EQUAL = {
    "penalty": (penalising(100), (0, False, 0)),
    "round": (adding(50), (150, False, 0)),
    "finish": (finishing, (100, True, 0)),
    "correction": (correcting(45), (105, False, 0)),
}


@pytest.mark.parametrize(("change", "once"), EQUAL.values(), ids=EQUAL)
class TestEqualChanges:
    def test_count_once(self, phones, change, once):
        for phone in phones:
            phone.changes(change)
        swap(*phones)
        assert result(phones[0]) == once

    def test_stand_while_one_phone_has_not_undone_its_own(self, phones, change, once):
        one, other = phones
        one.changes(change)
        one.takes_back()
        other.changes(change)
        swap(one, other)
        assert result(one) == once

    def test_go_once_both_have(self, phones, change, once):
        sent = []
        for phone in phones:
            phone.changes(change)
            sent.append(phone.backup())
            phone.takes_back()
        for phone, backup in zip(phones, reversed(sent), strict=True):
            phone.imports_file(backup)
            assert result(phone) == once
        swap(*phones)
        assert result(phones[0]) == (100, False, 0)


def test_two_entered_on_one_phone_are_two(phones):
    one, other = phones
    for change in (penalising(100), penalising(100), adding(50), adding(50)):
        one.changes(change)
    for change in (penalising(100, note="Ποινή"), adding(50)):
        other.changes(change)
    swap(one, other)
    assert result(one) == (100 - 200 + 100, False, 0)


def test_equal_penalties_after_different_rounds_stay_two_when_the_round_between_them_goes(phones):
    one, other = phones
    one.changes(penalising(100))
    other.changes(adding(50))
    other.changes(penalising(100))
    swap(one, other)
    one.changes(lambda now: without_round(now, 4))
    swap(one, other)
    assert result(other) == (100 - 200, False, 0)


@pytest.mark.parametrize("step", [1, -1])
def test_of_equal_scores_the_more_detailed_entry_is_kept(phones, step):
    (cards,) = read(REFERENCE_GAME).game.rounds
    for phone, round in zip(phones[::step], (cards, totals(*REFERENCE_SCORES)), strict=True):
        phone.changes(lambda now, round=round: now.with_game(rounds=(*now.game.rounds, round)))
    swap(*phones)
    assert (phones[0].newest().game.rounds[4:], phones[0].questions()) == ((cards,), [])
    phones[0].changes(lambda now: now.with_game(rules=PRESETS["doubled"]))
    assert (phones[0].newest().game.rounds[4:], phones[0].questions()) == ((cards,), [])


def test_what_lies_between_rounds_is_tied_to_its_round(phones):
    one, other = phones
    one.changes(penalising(100))
    one.changes(whole(lambda game: edits.with_dealer(game, 3)))
    other.changes(lambda now: without_round(now, 0))
    other.changes(adding(50))
    swap(one, other)
    game = one.newest().game
    assert (points_of(one.newest()), game.adjustments) == (
        [20, 30, 40, 50],
        (Adjustment(0, -100, 3, "Penalty"),),
    )
    assert game.dealer(3) == game.seats[3]


def test_a_missed_round_and_a_further_one_are_both_kept(phones):
    one, other = phones
    one.changes(whole(lambda game: edits.with_round_at(game, 1, totals(15, 0))))
    other.changes(adding(50))
    swap(one, other)
    assert (points_of(one.newest()), one.questions()) == ([10, 15, 20, 30, 40, 50], [])


def test_a_round_that_was_deleted_and_entered_again_is_still_the_other_phones_round(phones):
    one, other = phones
    for change in (adding(55), lambda now: without_round(now, 4), adding(50)):
        one.changes(change)
    other.changes(adding(50))
    swap(one, other)
    assert result(one) == (150, False, 0)


@pytest.mark.parametrize(
    ("answer", "points"), [("this", [50, 60]), ("that", [55, 60]), ("both", [50, 55, 60])]
)
def test_two_rounds_after_one_are_never_added_up_unasked(phones, answer, points):
    one, other = phones
    one.changes(adding(50))
    one.changes(adding(60))
    other.changes(adding(55))
    assert one.takes(other) == other.takes(one) == {"kept_both": 1}
    assert (every_version(other), other.history().disputed) == ([210, 215], {other.newest().id})
    old = one.backup()
    other.answers(answer)
    swap(one, other)
    one.imports_file(old)
    assert (points_of(one.newest())[4:], one.questions(), one.history().disputed) == (points, [], set())


@pytest.mark.parametrize(("answer", "points"), [("this", [50, 60]), ("that", [60])])
def test_a_round_that_one_phone_missed_doubles_no_other(phones, answer, points):
    one, other = phones
    one.changes(adding(50))
    for phone in phones:
        phone.changes(adding(60))
    swap(one, other)
    assert (one.questions()[0].both, points_of(one.answers(answer))[4:]) == (None, points)


@pytest.mark.parametrize(
    ("answers", "asked"), [(("both", "both"), 0), (("that", "that"), 0), (("this", "that"), 1)]
)
def test_an_answer_on_each_phone_doubles_nothing_and_loses_nothing(phones, answers, asked):
    for phone, points in zip(phones, (50, 55), strict=True):
        phone.changes(adding(points))
    swap(*phones)
    for phone, answer in zip(phones, answers, strict=True):
        phone.answers(answer)
    swap(*phones)
    assert (len(phones[0].newest().game.rounds), len(phones[0].questions())) == (
        5 + ("both" in answers),
        asked,
    )


def test_different_penalties_for_one_side_are_asked_about_and_for_two_sides_are_not(phones):
    one, other = phones
    one.changes(penalising(100))
    other.changes(penalising(50))
    other.changes(penalising(30, side=1))
    swap(one, other)
    assert (len(one.newest().game.adjustments), len(one.questions())) == (2, 1)
    assert score_game(one.answers("both").game).totals == (100 - 150, -30)


@pytest.mark.parametrize(("answer", "after"), [("this", (150, False, 0)), ("that", (100, True, 0))])
def test_finish_now_against_a_further_round(phones, answer, after):
    one, other = phones
    one.changes(finishing)
    other.changes(adding(50))
    swap(one, other)
    assert result(one) == (150, False, 1)
    one.answers(answer)
    swap(one, other)
    assert result(other) == after


def test_neither_notes_nor_an_undone_save_outrank_the_winning_round(phones):
    one, other = phones
    for change in (noting("a"), noting("b"), adding(5)):
        one.changes(change)
    one.takes_back()
    other.changes(adding(3000))
    swap(one, other)
    assert (one.games()[0].winner, one.newest().document.notes, one.questions()) == (0, "b", [])


@pytest.mark.parametrize("step", [1, -1])
def test_of_two_corrections_the_one_that_was_played_on_counts_and_goes_on_counting(phones, step):
    one, other = phones[::step]
    for points in (11, 12, 13):
        one.changes(correcting(points, at=0))
    other.changes(correcting(19, at=0))
    other.changes(adding(50))
    swap(one, other)
    one.changes(adding(60))
    assert every_version(one) == [219, 213]


def test_a_correction_beats_the_deletion_of_its_round_and_both_are_told(phones):
    one, other = phones
    one.changes(lambda now: without_round(now, 1))
    other.changes(correcting(25, at=1))
    deletion = one.backup()
    assert one.takes(other) == {"updated": 1, "line_stays": 1}
    assert other.imports_file(deletion) == {"unchanged": 1, "line_stays": 1}
    assert points_of(one.newest()) == points_of(other.newest()) == [10, 25, 30, 40]


def test_a_change_that_was_undone_does_not_beat_a_deletion(phones):
    one, other = phones
    one.deletes()
    other.changes(adding(50))
    other.takes_back()
    assert other.takes(one) == {"deleted": 1}


def test_a_game_can_be_deleted_and_restored_again_and_again(phones):
    one, other = phones
    for _ in range(2):
        id = one.deletes().id
        assert other.takes(one) == {"deleted": 1}
        asyncio.run(other.repository.change_record(id, restored))
        assert one.takes(other) == {"restored": 1}


def test_a_backup_holds_no_erased_note_and_no_replaced_round(phones):
    one, _ = phones
    one.changes(noting("a secret"))
    one.changes(noting(""))
    one.changes(lambda now: now.with_game(rounds=(Round(tallies=(Tally(total=1234), Tally(total=0))),)))
    one.changes(correcting(5))
    assert (b"a secret" in one.backup(), b":1234" in one.backup()) == (False, False)


def test_of_two_equal_rounds_the_deleted_one_is_told_from_the_other():
    one, other = Phone(), Phone()
    one.plays(10, 10, 30)
    other.takes(one)
    one.changes(lambda record: without_round(record, 0))
    other.changes(correcting(15, 0))
    swap(one, other)
    assert points_of(one.newest()) == [15, 10, 30]


@pytest.mark.parametrize(
    ("theirs", "after"),
    [(adding(50), (150, False, 0)), (finishing, (100, True, 0)), (penalising(100), (0, False, 0))],
)
def test_a_round_that_was_deleted_and_restored_is_still_the_same_round(phones, theirs, after):
    one, other = phones
    one.changes(lambda record: without_round(record, 3))
    one.changes(lambda record: with_round_restored(record, 0))
    other.changes(theirs)
    swap(one, other)
    assert result(one) == after


@pytest.mark.parametrize(
    ("ours", "theirs", "penalties"),
    [
        ([penalising(100), penalising(50)], [penalising(50)], [-100, -50]),
        ([penalising(100), penalising(50)], [penalising(50), penalising(100)], [-100, -50]),
        ([adding(45), adding(50), penalising(100)], [adding(50), penalising(100)], [-100]),
    ],
)
def test_equal_penalties_count_once_whatever_was_entered_before_them(phones, ours, theirs, penalties):
    for phone, changes in zip(phones, (ours, theirs), strict=True):
        for change in changes:
            phone.changes(change)
    swap(*phones)
    assert sorted(one.points for one in phones[0].newest().game.adjustments) == penalties


def test_one_newcomer_in_two_seats_is_a_question(phones):
    for side, phone in enumerate(phones):
        phone.changes(whole(lambda game, side=side: edits.with_substitute(game, side, 0, "Eve")))
    swap(*phones)
    assert (len(phones[0].newest().game.substitutions), len(phones[0].questions())) == (1, 1)
