"""What follows from a choice of rules: the other bonuses, the pack, and the rounds that cannot follow."""

from dataclasses import replace
from itertools import product

import pytest

from app.features.house_rules.finder import QUESTIONS, found_rules
from app.features.house_rules.rule_form import RuleForm, Setting
from app.model.house_rules import HouseRules
from scoring import PRESETS, Adjustment, Suit, parse_cards, read_meld
from tests.rig.moves import RULES, begin, choose, new_game, starting, to_scoreboard
from tests.screens.test_choosing_rules import GREEK, answer, other_rules
from tests.support import CLASSIC, game, totals

DIRTY, WHOLE_DIRTY = "Plain biriba, dirty", "Whole biriba, dirty"
# With hearts as trump, the second of each must not earn less than the first.
_RISING = [
    *(("3-9S", "2-AS"), ("3-9S", "3-9H"), ("3-9H", "2-AH"), ("2-AS", "2-AH")),
    *(("3-8S JK", "3-AS JK"), ("3-8S JK", "3-8H JK"), ("3-8H JK", "3-AH JK"), ("3-AS JK", "3-AH JK")),
    ("K K K K K K K", "K K K K K K K K"),
]


def bonus(meld, rules):
    return rules.bonus(read_meld(parse_cards(meld), rules).biriba(Suit.HEARTS, rules))


def falling(rules):
    pairs = (pair for pair in _RISING if rules.sets or "K K" not in pair[0])
    return [(less, more) for less, more in pairs if bonus(more, rules) < bonus(less, rules)]


def test_every_set_of_answers_gives_rules_that_fit_it_and_pay_no_better_biriba_less():
    for answers in product(*((None, *range(len(question.answers))) for question in QUESTIONS)):
        rules = found_rules(answers)
        assert falling(rules) == [], answers
        for question, at in zip(QUESTIONS, answers, strict=True):
            assert at is None or question.of(rules) == question.answers[at], answers


def test_a_table_with_a_trump_is_not_taken_for_one_that_plays_burraco(home, room):
    answer(home.tap("New game", RULES), 4, 30, 500, None).tap(
        "Make these our house rules", "Save the rules", "Start the game"
    )
    rules = room.record.game.rules
    assert (rules.preset, bonus("3-9H", rules), bonus("2-AH", rules)) == ("classic", 500, 1000)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("kind", ["run", "set"])
def test_no_value_of_a_plain_bonus_leaves_a_better_biriba_behind(preset, kind):
    form = RuleForm.of(HouseRules("", replace(PRESETS[preset], full_set=1000)))
    for clean, points in product((True, False), (0, 50, 150, 450, 700, 2500)):
        changed = form.with_value(Setting("bonuses", ((kind, clean),)), points)
        with_trump = changed.with_value(Setting("trump"), True)
        assert changed.rules.bonuses[kind, clean] == points
        assert falling(changed.rules) == falling(with_trump.rules) == []


def test_a_dirty_run_of_13_follows_the_dirty_biriba_and_not_the_digits_on_the_way(home, room):
    home.tap("New game", RULES, "Make your own rules").fill("Name of these rules", "Ours")
    for typed in ("", "1", "15", "150", "1500", "150"):
        home.fill(DIRTY, typed)
    home.see(f"{WHOLE_DIRTY}: 150").tap("Save the rules", "Start the game")
    changed = {("run", False): 150, ("whole", False): 150}
    assert room.record.game.rules == replace(CLASSIC, bonuses={**CLASSIC.bonuses, **changed})


def test_a_table_may_choose_to_pay_less_and_is_told(home, room):
    said = f"{WHOLE_DIRTY} (120) earns less than {DIRTY} (150)."
    home.tap("New game", RULES, "Make your own rules", starting("More rules")).fill(
        "Name of these rules", "Ours"
    )
    assert "earns less" not in home.fill(WHOLE_DIRTY, "120").words
    home.fill(DIRTY, "150").see(said).tap("Save the rules").see(said).back()
    home.tap("Menu", "Rules and house rules", starting("Ours")).fill("Plain biriba, clean", "250")
    home.tap("Save the rules", "Back", "New game", "Start the game")
    assert bonus("3-AS JK", room.record.game.rules) == 120


def pack(room):
    return room.record.game.rules.decks, room.record.game.rules.jokers


@pytest.mark.parametrize("table", [("3 pairs",), ("5 players",), ("3 players", "Three decks")])
@pytest.mark.parametrize("is_begun", [False, True])
def test_the_third_deck_stays_at_its_table(home, room, table, is_begun):
    choose(home.tap("New game"), *table)
    if is_begun:
        other_rules(home.tap("Start the game"))
    choose(home, "Make your own rules").fill("Name of these rules", "Ours").fill("Closing", "50")
    home.tap("Save the rules", "Use these rules" if is_begun else "Start the game")
    assert pack(room) == (3, 6)
    assert (
        "changed"
        not in home.tap("Menu", "Rules", "Change the rules", starting("Ours"))
        .see("these rules already")
        .words
    )
    new_game(room.restart(home).back(), "2 v 2")
    assert room.record.game.rules == replace(CLASSIC, closing=50)


def test_a_rematch_of_three_pairs_keeps_its_third_deck_and_has_nothing_to_say(home, room):
    choose(home.tap("New game"), "3 pairs", "Make your own rules").fill("Name of these rules", "Ours")
    home.tap(
        "Save the rules",
        "Start the game",
        "Menu",
        starting("Penalties and changes"),
        starting("Starting scores"),
    )
    first = room.record.id
    assert "changed" not in home.fill("Points: Us", "4000").tap("Save", "Play again").words
    assert (room.record.id != first, pack(room)) == (True, (3, 6))


def test_two_sides_go_back_to_two_decks_with_a_preset(room):
    room.store(game(rules=CLASSIC.with_three_decks()))
    other_rules(room.start()).tap(GREEK).see("Decks: 3 → 2. Jokers: 4.").tap("Use these rules")
    assert room.record.game.rules == PRESETS["greek"]


def test_the_rounds_that_could_not_follow_are_named_after_the_change_too(room):
    room.store(game(totals(100, 50), totals(5, 5), adjustments=(Adjustment(0, 300),)))
    window = other_rules(room.start()).tap(GREEK).see("copied from paper stay")
    window.tap("Use these rules").see("Rounds 1, 2 could not be scored again in full.")


@pytest.mark.parametrize(
    ("way", "said"),
    [
        (("Hearts", "Biribas + card points", "Nobody"), "In round 1 the cards were typed as sums."),
        (("Total only",), "Round 1 has a score that was typed as a total."),
    ],
)
def test_so_is_a_round_that_is_half_entered(window, way, said):
    other_rules(to_scoreboard(begin(window).tap(*way, "4", "5"))).tap(GREEK).see(said)
    window.tap("Use these rules").see("Round 1 could not be scored again in full.")


def test_a_change_that_every_round_follows_warns_of_nothing(window):
    assert "could not" not in other_rules(window).tap(GREEK, "Use these rules").see("The rules are now").words
