"""Finding a table's rules, editing the rare ones, and changing those of a game under way."""

import re
from dataclasses import replace

import pytest

from scoring import PRESETS, OpeningStep
from tests.rig.moves import (
    RULES,
    at_the_pad,
    begin,
    choose,
    keys,
    new_game,
    play,
    starting,
    stored_totals,
    to_scoreboard,
)
from tests.support import CLASSIC, DISPUTED_SIDE, game, read, reference, totals

GREEK = "Usual Greek"
_ASKED = ("How many jokers", "What is a joker", "And a clean biriba", "And seven of a rank")


def answer(window, *answers):
    named = (re.compile(f"^{asked}.* {said}$") for asked, said in zip(_ASKED, answers, strict=True) if said)
    return window.tap("Find your rules", *named)


@pytest.fixture
def played(room):
    """On the scoreboard after 1030 to 380, the second typed as a total."""
    round = {"trump": "hearts", "closed_by": 0, "tallies": [DISPUTED_SIDE, {"total": 380}]}
    room.store(read(reference(rounds=[round])).game)
    return room.start()


def other_rules(window):
    return window.tap("Menu", "Rules", "Change the rules")


def test_a_new_game_still_takes_two_taps_and_the_names_come_first(room, home):
    words = home.tap("New game").words
    assert words.index("Us, player 1") < words.index("Change the rules: Biriba, 2 jokers. 2 jokers")
    assert (home.tap("Start the game").taps, room.record.game.rules) == (2, CLASSIC)


@pytest.mark.parametrize(
    ("answers", "preset", "name"),
    [
        ((4, 20, 400, 300), "greek", GREEK),
        ((4, 20, 400, 200), "doubled", "Double trump"),
        ((2, 25, 500, 200), "classic", "Biriba, 2 jokers"),
        ((2, 25, 500, "No sets"), "pro", "Mpirimpa Pro"),
        ((None, None, "No trump", None), "burraco", "Burraco"),
        ((4, None, None, None), "greek", GREEK),
    ],
)
def test_a_few_answers_end_on_a_preset(room, home, answers, preset, name):
    answer(home.tap("New game", RULES), *answers).tap(f"Ours are: {name}", "Start the game")
    assert room.record.game.rules == PRESETS[preset]


def test_or_on_house_rules_that_fit_them_all(room, home):
    answer(home.tap("New game", RULES), 4, 50, 600, 300).tap(
        "Make these our house rules", "Save the rules", "Start the game"
    )
    rules = room.record.game.rules
    assert (rules.preset, rules.card_values["JK"], rules.bonuses["trump_run", True]) == ("greek", 50, 600)
    assert room.record.document.rules_name == "Our rules"


def test_rules_bring_their_usual_target_unless_one_was_chosen(home):
    def target(*taps):
        return home.tap(*taps).chosen[0]

    assert [
        target("New game", RULES, "Burraco"),
        target(RULES, "Biriba, 2 jokers"),
        target("5005", RULES, "Burraco"),
    ] == [
        "2005",
        "3005",
        "5005",
    ]


def test_three_who_play_alone_may_choose_three_decks_and_keep_them(room, home):
    new_game(home, "3 players", "Three decks")
    other_rules(home).tap(GREEK, "Use these rules")
    assert (room.record.game.rules.decks, room.record.game.rules.jokers) == (3, 6)
    choose(home.tap("Back", "New game"), "2 v 2").tap("Start the game")
    assert room.record.game.rules == PRESETS["greek"]


def test_the_rare_values_are_folded_away_and_named_once_they_are_changed(room, home):
    assert "Decks" not in home.tap("New game", RULES, "Make your own rules").words
    home.fill("Name of these rules", "Ours").tap(starting("More rules"), "2s can make a set: Yes")
    home.fill("Biriba of 2s, dirty", "750").see("= 895").tap("There is a trump: No", "Save the rules")
    home.tap(RULES, "Make your own rules").see("Biriba of 2s, dirty: 750", "There is a trump: No").back()
    home.tap("Start the game")
    assert room.record.game.rules == replace(CLASSIC, trump=False, set_of_twos={"clean": 2000, "dirty": 750})


def test_a_half_typed_value_goes_with_its_rule(home):
    home.tap("New game", RULES, "Make your own rules", starting("More rules")).fill(
        "Name of these rules", "Ours"
    )
    home.tap(re.compile("^One penalty.*Yes")).fill("Nothing laid down", "-").tap(
        re.compile("^One penalty.*No")
    )
    home.tap("Save the rules").see("“Ours” saved.")


def test_an_opening_schedule_is_a_start_and_a_half_typed_step_is_not_saved(room, home):
    home.tap("New game", RULES, "Make your own rules", starting("More rules")).fill(
        "Name of these rules", "Ours"
    )
    home.tap("75 from 1000 · 90 from 1500").fill("From total", "1500").tap("Save the rules").see(
        "a total of its own"
    )
    home.fill("From total", "").tap("Add a step", "Save the rules", "Start the game")
    assert room.record.game.rules.opening == ((None, 75), (1500, 90), (2500, 115))


def test_the_opening_minimum_is_under_each_total_and_in_the_big_view_until_the_end(room):
    room.store(game(totals(1500, 400), rules=replace(CLASSIC, opening=(OpeningStep(1500, 75),))))
    window = room.start().see("Us: 1500. needs 1505. Open with 75")
    assert window.words.count("Open with") == 1
    window.tap("Big score").see("Us: 1500 (Open with 75), Them: 400.").back()
    assert "Open with" not in play(window, 1600, 0).words


def test_the_totals_are_shown_before_and_after_and_the_change_can_be_undone(room, played):
    other_rules(played).tap(GREEK).see(
        "Us: from 1030 to 820", "Them: from 380 to 380", "Round 1 has a score that was typed"
    )
    assert stored_totals(room) == (1030, 380)
    played.tap("Use these rules").see("Us: 820.", "The rules are now: Usual Greek.")
    assert stored_totals(room) == (820, 380)
    played.tap("Undo").see("Us: 1030.")
    assert room.record.game.rules == CLASSIC


def test_rules_that_forbid_a_saved_meld_are_refused_with_the_way_to_it(room, played):
    other_rules(played).tap("Mpirimpa Pro").see(
        "These rules forbid a meld", "Q Q Q: These rules allow no sets."
    )
    assert "Use these rules" not in played.buttons
    played.tap(starting("Round 1 · Us")).see("Correct")


def test_a_change_that_reopens_the_game_says_so(room, played):
    played.tap("Menu", "Names and target", "1005", "Save changes").see("Winner: Us")
    other_rules(played).tap(GREEK).see("the game is not over yet").tap("Use these rules").see(
        "Score the round"
    )


def test_new_house_rules_lead_to_the_preview_too(room, played):
    other_rules(played).tap("Make your own rules").fill("Name of these rules", "Ours").fill("Closing", "50")
    played.tap("Save the rules").see("Us: from 1030 to 980").tap("Undo")
    assert "Use these rules" not in played.buttons
    answer(played, 4, 20, 400, 300).tap(f"Ours are: {GREEK}", "Use these rules")
    assert stored_totals(room) == (820, 380)


def test_the_next_new_game_follows_the_change_and_its_undoing(room, home):
    other_rules(new_game(home)).tap(GREEK, "Use these rules")
    assert room.settings.rules == "greek"
    home.tap("Undo")
    assert room.settings.rules == "classic"


def test_a_half_entered_round_follows_and_its_illegal_meld_cannot_be_saved(room, window):
    keys(at_the_pad(window), "KS KH").tap(
        "Options", "More", "Rules", "Change the rules", "Mpirimpa Pro", "Use these rules"
    )
    begin(window).tap("Receipt").see("These rules allow no sets.", "Fix the meld")


def test_a_preview_that_another_window_has_overtaken_is_not_applied(room, played):
    other_rules(played).tap(GREEK)
    play(room.start(), 5, 5)
    played.tap("Use these rules").see("just changed on another screen", "Us: from 1035 to 825")
    assert room.record.game.rules == CLASSIC


def test_a_guest_cannot_change_the_rules_and_hears_when_the_host_does(room, played):
    guest = room.join(played, "Them")
    assert "Change the rules" not in guest.tap("Menu", "Rules").buttons
    other_rules(played).tap(GREEK, "Use these rules")
    guest.back().see("Us: 820.")


def test_a_set_of_twos_on_the_pad_and_in_sums(room):
    room.store(
        game(rules=replace(PRESETS["greek"], set_of_twos={"clean": 2000, "dirty": 1000}, no_meld=-300))
    )
    window = at_the_pad(room.start(), "Nobody").see("Nothing laid down −300")
    keys(window, "2S 2H").tap(*["One card more"] * 4).see("7 × 2: 70 + 2000 clean")
    window.tap("Options", "Biribas + card points").see("Biriba of 2s, clean: 1").tap("Biriba of 2s, dirty: 0")
    room.restart(window).see("Biriba of 2s, dirty: 1", "Us this round: 2970")


def test_a_burraco_game_never_speaks_of_biriba_or_trump(room, home):
    seen = [new_game(home, "Burraco").words, home.tap("Menu", "Rules").words, begin(home.back()).words]
    seen += [keys(home.tap("Us"), "3S 9S JK 10S").see("75 + 150 semi-clean").words, home.tap("Next").words]
    seen += [
        home.tap("Next", "Options").words,
        home.tap("Burracos + card points", "2", "0").words,
        home.tap("Next").words,
    ]
    # With no burraco they may still have taken the pozzetto, so they are asked.
    seen += [home.tap("Next").see("Choose what happened with the pozzetto.").words]
    seen += [home.tap("Not taken", "Next").see("Semi-clean burraco: +150", "Pozzetto not taken: −100").words]
    seen += [home.tap("Save round", starting("Round 1:")).words]
    assert re.findall("(?i).*(?:birib|trump).*", "\n".join(seen)) == []
    assert stored_totals(room) == (325, -80)


def test_in_burraco_fourteen_cards_are_entered_as_thirteen_and_a_wild(home):
    keys(begin(new_game(home, "Burraco")).tap("Us"), "AS AS+").see("Enter its 13 cards, then the wild")
    keys(home, "KS JK AS+").see("150 + 150 semi-clean")


def test_counted_trump_biribas_can_still_be_taken_away_once_there_is_no_trump(room, window):
    to_scoreboard(begin(window).tap("Hearts", "Biribas + card points", "Nobody", "Trump biriba, clean: 0"))
    begin(other_rules(window).tap("Burraco", "Use these rules")).see("Burraco, clean: 1")
    window.tap("One fewer: Burraco, clean").see("Burraco, clean: 0")


def test_the_home_screen_offers_every_other_language(home):
    home.tap("Italiano").see("Nuova partita", "Ελληνικά").tap("Ελληνικά").see(
        "Νέα παρτίδα", "Italiano", "English"
    )


def test_five_players_keep_their_three_decks_in_rules_of_their_own(home, room):
    choose(home.tap("New game"), "5 players", "Find your rules")
    assert "two decks" not in home.words
    home.tap("What is a joker worth? 50", "Make these our house rules", "Usual Greek", "Save the rules")
    home.tap("Start the game")
    assert (room.record.game.rules.decks, room.record.game.rules.jokers) == (3, 6)
