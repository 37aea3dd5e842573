"""People's names, and house rules."""

import pytest

from tests.rig.moves import new_game, starting, with_cards

NAMES = ("Γιώργος", "Μαρία", "Νίκος", "Ελένη")


def to_players(window):
    return window.tap("Back", "Statistics", "Rename or merge players")


def rename(window, old, new):
    return window.tap(old).fill("New name", new).tap("Rename")


def people(window):
    return [name for name in window.buttons if name not in ("Back", "Undo")]


def test_search_ignores_accents_and_follows_a_rename(home):
    new_game(new_game(home, names=NAMES).back(), names=("Σοφία", "Κώστας", "Νίκος", "Ελένη"))
    rename(to_players(home), "Γιώργος", "Τζώρτζης")
    for search, count in (("ΓΙΩΡΓ", 1), ("τζωρτζ", 1), ("νικος", 2), ("νικος σοφια", 1), ("Άννα", 0)):
        assert len(home.ui.features.game_list.found(search)) == count
    assert "Τζώρτζης" in people(home)
    assert "Τζώρτζης" not in people(home.tap("Undo"))


def test_people_who_met_at_one_table_are_never_merged_and_a_merge_can_be_separated(home):
    new_game(new_game(home, names=NAMES).back(), names=("Giorgos",))
    rename(to_players(home), "Ελένη", "ΜΑΡΙΑ").see("so they are two people.")
    assert len(people(home)) == 5
    assert len(people(rename(home, "Giorgos", "Γιώργος"))) == 4
    assert len(people(home.tap("Γιώργος", "Separate “Giorgos”"))) == 5


def test_a_blank_name_is_refused_with_a_word(home):
    rename(to_players(new_game(home, names=NAMES)), "Μαρία", " ").see("A name cannot be empty.", "Μαρία")


@pytest.fixture
def editor(home):
    return home.tap("Rules and house rules", "Make your own rules").fill("Name of these rules", "Ours")


def test_a_house_rule_scores_its_games_and_editing_it_leaves_them_alone(home, room):
    home.tap("New game", "Make your own rules").fill("Name of these rules", "Granny's")
    home.fill("Closing", "250").see("45 + 200 + 250 = 495")
    with_cards(home.tap("Save the rules", "Start the game").see("Game to 3005"))
    home.tap("Save round").see("Us: 1215.").tap("Back", "Rules and house rules", starting("Granny's"))
    home.tap("Less: Closing").see("45 + 200 + 200 = 445").tap("Save the rules").see("saved.")
    assert home.ui.session.household.house_rules["Granny's"].closing == 200
    room.restart(home).see("Us: 1215.").tap("Menu", "Rules").see("Closing: +250")


def test_a_half_typed_value_stops_the_rules_from_being_saved(editor):
    editor.fill("Decks", "0").tap("Save the rules").see("from 1 to 8")
    assert "Ours" not in editor.back().words


def test_the_example_shows_what_the_last_change_does(editor):
    editor.fill("Closing", "250").see("= 495  (Mpirimpa: 345)")
    editor.tap("Not allowed").see("K K K: These rules allow no sets.")


def test_unsaved_house_rules_survive_back_and_a_change_of_preset(editor):
    editor.fill("Closing", "150").back().tap("Make your own rules", "Mpirimpa Pro")
    assert (editor.field("Closing").value, editor.tap("Undo").field("Closing").value) == ("100", "150")


def test_deleted_house_rules_can_be_brought_back(editor):
    editor.tap("Save the rules", starting("Ours"), "Delete these rules").see("“Ours” deleted.")
    editor.tap("Undo").see("Ours. Based on Mpirimpa")
