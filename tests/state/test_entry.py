import errno
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from app.round import sums as counting
from app.round import keyboard
from app.round import pad
from app.session import session
from app.round import tallying
from app.state.entry_flow import RECEIPT
from app.state.entry_flow import ROUND
from app.state.entry_flow import Step
from app.storage.backends import disk
from scoring import PRESETS, Biriba, Biribaki, Kind, Round, Suit
from tests.support import CLASSIC, game, read, reference, tally

BIRIBA = ((Suit.SPADES, 3), (Suit.SPADES, 9))


def at_the_pad(player, closer=0):
    player.do(player.flow.begin)
    player.do(player.flow.set_trump, Suit.HEARTS)
    player.do(player.flow.set_closer, closer)


@pytest.fixture
def full_disk(monkeypatch):
    def fail(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    working = disk.write_durably
    return lambda is_full: monkeypatch.setattr(disk, "write_durably", fail if is_full else working)


def test_the_first_step_is_left_only_when_answered(player):
    player.do(player.flow.begin)
    player.do(player.flow.next)
    assert (player.flow.step, player.flow.refusal) == (ROUND, "Choose who closed first.")
    player.do(player.flow.set_closer, 1)
    assert player.flow.step == ROUND
    player.do(player.flow.set_trump, None)
    assert player.flow.step == Step("board", 0)


def test_a_side_with_a_biriba_must_say_what_became_of_its_biribaki(player):
    at_the_pad(player, closer=1)
    player.keys(*BIRIBA)
    player.do(player.flow.go, RECEIPT)
    player.do(player.rounds.save, even_untouched=True)
    assert (player.flow.step, player.game.rounds) == (Step("hand", 0), ())


def test_an_untouched_side_is_saved_only_on_request(player):
    at_the_pad(player)
    player.keys(*BIRIBA)
    player.do(player.flow.go, RECEIPT)
    player.do(player.rounds.save)
    assert player.game.rounds == ()
    player.do(player.rounds.save, even_untouched=True)
    assert player.totals == (445, 0)


def test_a_double_tap_on_save_adds_one_round_and_opens_no_other(player, monkeypatch):
    player.enter_totals(100, 50)
    monkeypatch.setattr(session, "DOUBLE_TAP_SECONDS", 3600)
    for action in (player.rounds.save, player.rounds.save, player.flow.begin):
        player.do(action)
    assert (player.totals, player.session.screen) == ((100, 50), "board")
    assert player.session.notice.undo


def test_undo_takes_back_a_whole_meld_at_a_time(player):
    at_the_pad(player)
    player.keys(*BIRIBA, (Suit.CLUBS, 4), (Suit.CLUBS, 6), (Suit.CLUBS, 9))
    for melds in (("3-9S", "4-6C"), ("3-9S",), ()):
        player.do(player.flow.undo)
        assert (player.flow.side.melds, player.flow.side.anchor) == (melds, None)


def test_undoing_a_save_brings_the_entry_back(player):
    player.play(100, 50)
    player.do(player.session.notice.undo)
    player.do(player.flow.begin)
    assert (player.game.rounds, player.flow.step, player.flow.score.scores) == ((), RECEIPT, (100, 50))


def test_a_cleared_entry_can_be_brought_back(player):
    player.enter_totals(100, 50)
    player.do(player.rounds.discard)
    assert not tallying.is_started(player.flow.entry)
    player.do(player.session.notice.undo)
    assert player.flow.score.scores == (100, 50)


def test_every_tap_survives_a_restart(player, start):
    at_the_pad(player)
    player.keys(*BIRIBA, (Suit.CLUBS, 4))
    again = start()
    assert (again.session.screen, again.flow.step) == ("entry", Step("board", 0))
    assert (again.flow.side.melds, again.flow.side.anchor) == (("3-9S",), (Suit.CLUBS, 4))


def test_switching_to_sums_carries_the_cards_over_and_back(player):
    at_the_pad(player)
    player.keys(*BIRIBA)
    player.do(player.flow.set_method, "sums")
    assert (player.flow.side.board_sum, player.flow.side.biribas) == ("45", (Biriba(Kind.RUN, True),))
    player.do(player.flow.set_method, "cards")
    assert player.flow.side.melds == ("3-9S",)


def test_the_way_of_counting_is_remembered_for_each_side(player, start):
    at_the_pad(player)
    player.do(player.flow.set_method, "sums")
    assert [start().flow.method(side) for side in (0, 1)] == ["sums", "cards"]


def test_a_failed_write_keeps_the_taps_and_can_be_retried(player, start, full_disk):
    at_the_pad(player)
    full_disk(True)
    player.keys(*BIRIBA)
    assert (player.flow.side.melds, player.session.current.unsaved.cause) == (("3-9S",), "full")
    assert start().flow.side.melds == ()
    full_disk(False)
    player.do(player.games.retry)
    assert (player.session.current.unsaved, start().flow.side.melds) == (None, ("3-9S",))


def test_a_failed_save_stays_on_the_receipt(player, full_disk):
    player.enter_totals(100, 50)
    full_disk(True)
    player.do(player.rounds.save)
    assert (player.session.screen, player.totals, player.session.notice.is_error) == ("entry", (0, 0), True)
    full_disk(False)
    player.do(player.session.notice.retry)
    assert (player.session.screen, player.totals) == ("board", (100, 50))


def test_a_second_window_never_overwrites_the_first(player, start):
    at_the_pad(player)
    other = start()
    player.keys(*BIRIBA)
    other.keys((Suit.CLUBS, 4))
    assert other.session.notice.is_error
    assert other.flow.side.melds == ("3-9S",)


def test_two_windows_saving_the_same_entry_add_one_round(player, start):
    player.enter_totals(100, 50)
    other = start()
    player.do(player.rounds.save)
    other.do(other.rounds.save)
    assert (other.totals, other.session.notice.is_error) == ((100, 50), False)


def test_a_correction_leaves_the_next_rounds_entry_alone(player, start):
    player.play(100, 50)
    player.enter_totals(7, 8)
    player.do(player.rounds.correct, 0)
    player.do(player.flow.go, Step("board", 0))
    player.edit(counting.press, field="total_sum", key="erase")
    again = start()
    again.do(again.flow.go, RECEIPT)
    again.do(again.rounds.save)
    assert (again.totals, again.flow.score.scores) == ((10, 50), (7, 8))


def test_correcting_a_mixed_tally_from_a_file_keeps_the_side_that_was_not_changed():
    mixed = tally("3-9H", card_points=50, hand="K", biribaki="played")
    played = game(Round(tallies=(mixed, tally(total=5)), trump=Suit.HEARTS))
    entry = tallying.entry_of(played, 0)
    entry = changed(entry, sides=(entry.sides[0], changed(entry.sides[1], total_sum="15")))
    assert tallying.round_of(entry, played).tallies == (mixed, tally(total=15))


def test_a_bonus_of_zero_is_not_asked_about():
    bonuses = {**CLASSIC.bonuses, Biriba(Kind.RUN, False): 0}
    rules = replace(CLASSIC, closing=0, biribaki=dict.fromkeys(Biribaki, 0), bonuses=bonuses)
    played = game(Round(tallies=(tally("3-9S"), tally("3-9C")), trump=Suit.HEARTS), rules=rules)
    entry = tallying.entry_of(played, 0)
    entry = changed(entry, closer=None, sides=tuple(changed(side, biribaki=None) for side in entry.sides))
    assert list(tallying.open_questions(entry, played)) == []
    assert Biriba(Kind.RUN, False) not in tallying.counted_biribas(rules)
    assert all(one.kind is not Kind.SET for one in tallying.counted_biribas(PRESETS["pro"]))


@pytest.mark.parametrize("hearts", ["H", "Η"])
def test_the_reference_round_from_the_keyboard(player, hearts):
    lines = ["", f"{hearts}13-9{hearts}"]
    us, them = reference()["rounds"][0]["tallies"]
    lines += [*us["melds"][1:], "", us["hand"], "", *them["melds"], "", f"P{them['hand']}", "", ""]
    for line in lines:
        for label in (*line, "Enter"):
            player.do(keyboard.type_key, player.games, keyboard.key_of(label))
    assert player.game.rounds == read(reference()).game.rounds


def test_mistyped_notation_is_explained_and_kept(player):
    at_the_pad(player)
    for label in (*"3-9", "Enter"):
        player.do(keyboard.type_key, player.games, keyboard.key_of(label))
    assert ("3-9" in player.flow.refusal, player.flow.side.typed) == (True, "3-9")


def test_a_total_corrected_into_cards_is_asked_for_its_trump(player):
    player.play(100, 50)
    player.do(player.rounds.correct, 0)
    player.do(player.flow.go, Step("board", 0))
    player.do(player.flow.set_method, "cards")
    player.keys(*BIRIBA)
    assert [question.about for question in player.flow.questions] == ["trump", "closer", "biribaki"]
    player.do(player.flow.set_method, "sums")
    assert (player.flow.step, player.flow.method(0)) == (ROUND, "cards")


def test_switching_to_cards_and_back_keeps_typed_sums_and_renews_carried_ones(player):
    at_the_pad(player)
    player.keys(*BIRIBA)
    for method in ("sums", "cards"):
        player.do(player.flow.set_method, method)
    player.keys((Suit.CLUBS, 4), (Suit.CLUBS, 6))
    player.do(player.flow.set_method, "sums")
    player.edit(counting.press, field="board_sum", key="0")
    for method in ("cards", "sums"):
        player.do(player.flow.set_method, method)
    assert player.flow.side.board_sum == "600"


def test_the_suit_of_a_two_that_could_go_home_must_be_answered(player):
    at_the_pad(player)
    player.keys((Suit.HEARTS, 3), (Suit.HEARTS, 8))
    player.edit(pad.arm_wild, wild="2", rules=CLASSIC)
    player.keys((Suit.HEARTS, 9), (Suit.CLUBS, 4))
    player.do(player.flow.next)
    assert (player.flow.step.kind, player.flow.side.asks_suit, player.flow.side.anchor) == (
        "board",
        True,
        None,
    )


def test_correcting_the_closer_reopens_its_biribaki(player):
    at_the_pad(player)
    player.keys(*BIRIBA)
    player.do(player.flow.go, RECEIPT)
    player.do(player.rounds.save, even_untouched=True)
    player.do(player.rounds.correct, 0)
    player.do(player.flow.set_closer, "nobody")
    assert player.flow.questions == [tallying.Question("biribaki", 0)]


def test_a_correction_pushed_aside_by_another_can_be_brought_back(player):
    player.play(100, 50)
    player.play(10, 5)
    player.do(player.rounds.correct, 0)
    player.do(player.flow.go, Step("board", 0))
    player.type_total(5)
    player.do(player.rounds.correct, 1)
    player.do(player.session.notice.undo)
    assert player.flow.score.scores == (1005, 50)


def test_a_minus_typed_after_the_total_stops_the_step(player):
    player.enter_totals("50-")
    assert (player.flow.step, "before the number" in player.flow.refusal) == (Step("board", 0), True)


def test_a_meld_left_half_done_stops_next_once(player):
    at_the_pad(player)
    player.keys((Suit.CLUBS, 4))
    for kind in ("board", "hand"):
        player.do(player.flow.next)
        assert player.flow.step.kind == kind


def test_cards_entered_for_the_wrong_side_move_to_the_right_one(player):
    at_the_pad(player, closer="nobody")
    player.keys(*BIRIBA)
    player.do(player.rounds.exchange, 1)
    assert (player.flow.score.scores, player.flow.step) == ((0, 245), Step("board", 1))


def test_an_untouched_total_is_zero_even_where_a_missed_biribaki_costs(start):
    player = start().new_game(rules="doubled")
    player.enter_totals(600)
    assert (player.flow.score.scores, player.rounds.if_saved.winner) == ((600, 0), 0)
