import pytest

from app.state.library import HOUSE
from app.house_rules.rule_form import Setting
from app.game.setup_form import swapped
from scoring import Code, Side
from tests.support import encoded, reference

NAMES = ("Γιώργος", "Μαρία", "Νίκος", "Ελένη")


def test_a_game_in_progress_opens_directly_and_a_finished_one_is_in_the_history(player, start):
    player.play(300, 0)
    assert start().session.screen == "board"
    player.play(300, 0)
    again = start()
    again.do(again.library.load)
    assert (again.session.screen, [game.winner for game in again.library.games]) == ("home", [0])


def test_deleting_a_round_reopens_the_game_and_can_be_undone(player):
    player.play(300, 0)
    player.play(300, 0)
    player.do(player.games.view_round, 0)
    player.do(player.games.delete_round)
    assert (player.totals, player.session.current.score.winner) == ((300, 0), None)
    player.do(player.session.notice.undo)
    assert player.session.current.score.winner == 0


def test_an_undo_does_not_take_back_what_another_window_added(player, start):
    player.play(100, 0)
    undo = player.session.notice.undo
    start().play(200, 0)
    player.do(undo)
    assert (player.totals, player.session.notice.is_error) == ((300, 0), True)


def test_a_deleted_game_is_restored_whole(player):
    player.play(100, 50)
    player.do(player.games.delete_game)
    assert (player.session.screen, player.library.games) == ("home", ())
    player.do(player.session.notice.undo)
    assert [side.total for side in player.library.games[0].sides] == [100, 50]


@pytest.mark.parametrize(("typed", "target"), [("505", 505), ("5005", 5005), ("3.005", 3005), (" 777 ", 777)])
def test_any_target_in_range_starts_a_game(start, typed, target):
    assert start().new_game(target=typed).game.target == target


@pytest.mark.parametrize("typed", ["504", "5006", "", "abc", "-600", "²²²", "60.5"])
def test_a_bad_target_is_explained(start, typed):
    player = start().new_game(target=typed)
    assert (player.session.open, "505 to 5005" in player.games.form.error) == (None, True)


def test_one_person_cannot_take_two_seats(start):
    assert "ΓΙΩΡΓΟΣ" in start().new_game(names=("ΓΙΩΡΓΟΣ", "γιώργος ")).games.form.error


def test_three_pairs_get_three_decks_and_three_players_two(start):
    pairs, alone = (start().new_game(shape=shape).game.rules for shape in ((3, 2), (3, 1)))
    assert [(rules.decks, rules.jokers) for rules in (pairs, alone)] == [(3, 6), (2, 2)]


def test_names_and_target_can_be_corrected_in_the_middle(player):
    player.play(600, 0)
    player.do(player.games.ask_for_changes)
    player.games.form.set_target("1005")
    player.games.form.set_player((1, 0), " Νίκος ")
    player.do(player.games.apply_changes)
    assert (player.session.current.score.winner, player.game.sides[1].players[0]) == (None, "Νίκος")


def test_a_rematch_is_one_game_however_often_it_is_tapped(start):
    player = start().new_game(names=NAMES)
    player.play(600, 0)
    old = player.session.current.id
    player.do(player.games.rematch, old, swap=True)
    player.do(player.games.rematch, old, swap=True)
    player.do(player.library.load)
    assert len(player.library.games) == 2
    assert (player.game.sides[0].players, player.game.first_dealer) == (("Γιώργος", "Νίκος"), 1)


def test_swapping_leads_through_every_pairing():
    sides, partners = (Side("", NAMES[:2]), Side("", NAMES[2:])), set()
    for _ in range(3):
        sides = swapped(sides)
        partners.add(sides[0].players[1])
    assert partners == set(NAMES[1:])


def test_search_ignores_accents_and_follows_a_rename(start):
    player = start().new_game(names=NAMES)
    player.new_game(names=("Σοφία", "Κώστας", "Νίκος", "Ελένη"))
    player.do(player.library.load)
    player.do(player.library.rename_player, "Γιώργος", "Τζώρτζης")
    for query, count in (("ΓΙΩΡΓ", 1), ("τζωρτζ", 1), ("νικος", 2), ("νικος σοφια", 1), ("Άννα", 0)):
        player.library.query = query
        assert len(player.library.found()) == count
    assert "Τζώρτζης" in player.library.people
    player.do(player.session.notice.undo)
    assert "Τζώρτζης" not in player.library.people


def test_chips_offer_those_not_yet_seated(start):
    form = start().new_game(names=NAMES).games.form
    form.clear_names()
    form.pick("Μαρία")
    assert form.offered(NAMES) == ["Γιώργος", "Νίκος", "Ελένη"]
    form.focus = (1, 0)
    form.set_player((1, 0), "ΕΛ")
    assert form.offered(NAMES) == ["Ελένη"]


def save_rules(player, key, closing):
    player.do(player.library.edit_rules, key)
    player.library.rule_form.set_name("Ours")
    player.library.rule_form.set(Setting("closing"), closing)
    player.do(player.games.save_rules)


def test_a_game_keeps_the_house_rules_that_it_began_with(start):
    player = start()
    save_rules(player, "classic", 250)
    player.new_game(rules=HOUSE + "Ours")
    save_rules(player, HOUSE + "Ours", 50)
    assert (start().game.rules.closing, player.library.house_rules["Ours"].closing) == (250, 50)


def test_a_half_typed_value_stops_the_rules_from_being_saved(start):
    player = start()
    player.do(player.library.edit_rules, "classic")
    player.library.rule_form.set_name("Ours")
    player.library.rule_form.type(Setting("decks"), "0")
    player.do(player.games.save_rules)
    assert (player.library.house_rules, "from 1 to 8" in player.library.rule_form.error) == ({}, True)


def test_the_example_shows_what_the_last_change_does(start):
    form = start().library.rule_form
    form.set(Setting("closing"), 250)
    assert (form.example().score.total, form.example().preset_total) == (495, 345)
    form.set(Setting("sets"), False)
    assert [problem.code for problem in form.example().problems] == [Code.ILLEGAL_MELD]


def test_games_played_since_the_last_backup_are_counted_but_not_imported_ones(player):
    player.play(100, 0)
    player.do(player.library.import_bytes, "old.json", encoded(reference()))
    assert (len(player.library.games), player.library.games_without_backup) == (2, 1)
    player.do(player.session.remember, backed_up="2999")
    assert player.library.games_without_backup == 0


def test_a_damaged_game_opens_from_its_last_good_copy_and_says_so(player, start, tmp_path):
    player.play(100, 50)
    (tmp_path / "games" / f"{player.session.current.id}.json").write_bytes(b"")
    again = start()
    assert (again.session.current.record.status.recovered, again.flow.score.scores) == (True, (100, 50))
    again.do(again.games.acknowledge_recovery)
    assert not start().session.current.record.status.recovered


def test_people_who_met_at_one_table_are_never_merged_and_a_merge_can_be_separated(start):
    player = start().new_game(names=NAMES)
    player.new_game(names=("Giorgos",))
    player.do(player.library.load)
    player.do(player.library.rename_player, "Ελένη", "ΜΑΡΙΑ")
    assert (player.session.notice.is_error, len(player.library.people)) == (True, 5)
    player.do(player.library.rename_player, "Giorgos", "Γιώργος")
    assert (player.library.other_names("Γιώργος"), len(player.library.people)) == (["Giorgos"], 4)
    player.do(player.library.separate_player, "Giorgos")
    assert len(player.library.people) == 5


def test_the_next_new_game_starts_from_corrected_names(start):
    player = start().new_game(names=NAMES)
    player.do(player.games.ask_for_changes)
    player.games.form.set_player((0, 0), "Γιώργος Π.")
    player.do(player.games.apply_changes)
    player.do(player.games.ask_for_new)
    assert player.games.form.sides[0].players[0] == "Γιώργος Π."


def test_unsaved_house_rules_survive_back_and_a_change_of_preset(start):
    player = start()
    player.do(player.library.edit_rules, "classic")
    player.library.rule_form.set(Setting("closing"), 150)
    player.do(player.games.back)
    player.do(player.library.edit_rules, "classic")
    player.do(player.library.start_rules_from, "pro")
    player.do(player.session.notice.undo)
    assert player.library.rule_form.rules.closing == 150
