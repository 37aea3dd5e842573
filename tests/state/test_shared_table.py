from app.state.entry_flow import RECEIPT
from app.state.entry_flow import Step
from app.session.session import WATCHING
from scoring import Suit


def ready(guest, total):
    guest.refresh()
    guest.enter_totals(total)


def test_sides_entered_at_once_both_arrive_and_everyone_gets_the_receipt(player):
    us, them, watcher = player.guest(0), player.guest(1), player.guest(WATCHING)
    us.enter_totals(100)
    them.enter_totals(50)
    for screen in (player, us, them, watcher):
        screen.refresh()
        assert (screen.session.screen, screen.flow.step, screen.flow.score.scores) == (
            "entry",
            RECEIPT,
            (100, 50),
        )
    watcher.do(watcher.rounds.save)
    assert watcher.game.rounds == ()
    us.do(us.rounds.save)
    them.do(them.rounds.save)
    for screen in (player, us, them, watcher):
        screen.refresh()
        assert (screen.session.screen, screen.totals) == ("board", (100, 50))


def test_no_round_is_saved_while_a_side_is_counting(player):
    us = player.guest(0)
    ready(us, 100)
    us.do(us.rounds.save, even_untouched=True)
    assert (us.flow.waiting_for, us.game.rounds) == ([1], ())


def test_a_save_does_not_pass_over_a_change_that_its_receipt_did_not_show(player):
    us, them = player.guest(0), player.guest(1)
    ready(us, 100)
    ready(them, 50)
    us.refresh()
    them.do(them.flow.go, Step("board", 1))
    them.type_total(0)
    us.do(us.rounds.save)
    assert (us.game.rounds, us.session.notice.is_error, us.flow.score.scores) == ((), True, (100, 500))


def test_the_host_enters_the_side_that_has_no_phone(player):
    ready(player.guest(0), 100)
    player.refresh()
    player.play(50)
    assert player.totals == (100, 50)


def test_a_second_phone_on_a_side_must_take_over_first(player):
    first, second = player.guest(0), player.guest(0)
    first.do(first.flow.begin)
    first.do(first.flow.go, Step("board", 0))
    first.keys((Suit.SPADES, 3), (Suit.SPADES, 5))
    second.refresh()
    second.do(second.flow.begin)
    second.keys((Suit.CLUBS, 3), (Suit.CLUBS, 5))
    assert (second.flow.held_elsewhere(0), second.flow.side.melds) == (True, ("3-5S",))
    second.do(second.flow.take_over)
    second.keys((Suit.CLUBS, 3), (Suit.CLUBS, 5))
    first.refresh()
    assert (first.flow.held_elsewhere(0), first.flow.side.melds) == (True, ("3-5S", "3-5C"))


def test_a_guest_reaches_only_its_own_side(player):
    guest = player.guest(0)
    guest.do(guest.flow.begin)
    guest.do(guest.flow.go, Step("board", 1))
    assert not guest.flow.step.has_side


def test_everyone_follows_one_rematch(player):
    player.play(600, 0)
    old = player.session.current.id
    us, them = player.guest(0), player.guest(1)
    us.do(us.games.rematch, old)
    them.do(them.games.rematch, old)
    for screen in (player, them):
        screen.refresh()
        assert screen.session.current.id == us.session.current.id != old


def test_guests_stay_with_their_game_when_the_host_starts_another(player):
    guest = player.guest(0)
    shared = player.session.current.id
    player.do(player.session.go, "home")
    player.new_game()
    for screen in (guest, player):
        screen.refresh()
    assert guest.session.current.id == shared != player.session.current.id


def test_an_undo_does_not_outlive_its_game(player):
    us, them = player.guest(0), player.guest(1)
    ready(them, 0)
    ready(us, 600)
    us.do(us.rounds.save)
    undo, old = us.session.notice.undo, us.session.current.id
    them.refresh()
    them.do(them.games.rematch, old)
    us.refresh()
    assert us.session.notice is None
    us.do(undo)
    player.do(player.games.open, old)
    assert player.totals == (600, 0)


def test_a_guests_undo_leaves_the_hosts_correction_alone(player):
    player.play(10, 5)
    us = player.guest(0)
    ready(player.guest(1), 0)
    ready(us, 100)
    us.do(us.rounds.save)
    player.refresh()
    player.do(player.rounds.correct, 0)
    us.refresh()
    us.do(us.session.notice.undo)
    player.refresh()
    assert (player.flow.entry.corrects, player.totals, us.session.notice.is_error) == (0, (110, 5), True)


def test_guests_are_told_when_the_host_clears_the_round(player):
    us = player.guest(0)
    ready(us, 100)
    player.refresh()
    player.do(player.rounds.discard)
    us.refresh()
    assert (us.session.screen, us.session.notice.text) == ("board", "The entry was cleared.")


def test_an_entry_is_left_when_a_correction_ends_the_game(player):
    player.play(60, 0)
    us = player.guest(0)
    ready(us, 100)
    player.refresh()
    player.do(player.rounds.correct, 0)
    player.do(player.flow.go, Step("board", 0))
    player.type_total(0)
    player.do(player.flow.go, RECEIPT)
    player.do(player.rounds.save)
    us.refresh()
    assert (us.session.screen, us.totals) == ("board", (600, 0))


def test_new_partners_choose_their_sides_again(start):
    player = start().new_game(names="ΑΒΓΔ")
    player.play(600, 0)
    guest = player.guest(0)
    player.do(player.games.rematch, player.session.current.id, swap=True)
    guest.refresh()
    assert guest.session.screen == "seat"


def test_deleting_the_shared_game_ends_the_sharing(player):
    player.guest(0)
    player.do(player.games.delete_game)
    assert player.host.table.url == ""
