"""The games that other tables play, from a first start."""

import re

import pytest

from tools.drivers.reference_round import answer_round, begin, enter_board, key_name, save, type_total
from tools.tours.whole import starting

pytestmark = pytest.mark.slow


def test_a_first_games_rules_are_changed_after_round_1(serve, visit):
    phone = visit(serve().url)
    phone.new_game()
    begin(phone)
    answer_round(phone, "Us")
    enter_board(phone, ("3H 10H", "8S AS+", "JK 10S", "4C 6C", "JK 5C", "10D KD", "QS QH"))
    phone.tap("Next", then="The biribaki")
    phone.keys(["King", "7", "4"])
    phone.tap("Next", then="Them this round: 0")
    phone.taps(["Options", "Total only"])
    type_total(phone, 380)
    save(phone)
    phone.see("Us: 1030.")
    phone.taps(["Menu", "Rules", "Change the rules", "Usual Greek"])
    phone.see("Us: from 1030 to 820", "Round 1 has a score that was typed as a total.")
    phone.tap("Use these rules", then="Us: 820.")
    phone.reload().see("Us: 820.", "Them: 380.", "Usual Greek")


def test_three_play_to_a_win_with_another_lone_player_each_round(serve, visit):
    phone = visit(serve().url)
    phone.new_game("3 players", "One against two", "1005")
    for number, (alone, pair) in enumerate([(610, 425), (300, -45), (900, 200)], 1):
        begin(phone)
        phone.taps(["Total only", f"Alone: Player {number}"])
        partners = f"Player {number % 3 + 1} & Player {(number + 1) % 3 + 1}"
        type_total(phone, alone)
        type_total(phone, pair)
        phone.taps(["Options", "Receipt"])
        phone.see(f"{partners}: ", starting("Half each"))
        save(phone, number)
    # 610 − 20 + 100, 215 + 300 + 100, and 215 − 20 + 900.
    phone.see("Winner: Player 3", "Player 1: 690.", "Player 2: 615.", "Player 3: 1095.")


def test_a_burraco_round_with_a_semi_clean_meld_in_italian(serve, visit):
    phone = visit(serve().url, language="it")
    phone.new_game("Burraco")
    phone.see("2005")
    begin(phone)
    phone.tap("Noi", then=key_name(phone.t, "3S"))
    phone.pause()
    enter_board(phone, ("3S 10S", "JK 10S"))
    phone.see("75 + 150 semipulito")
    phone.tap("Avanti", then="Il pozzetto")
    phone.tap("Avanti", then=key_name(phone.t, "3S"))
    enter_board(phone, ("4H 6H",))
    phone.tap("Avanti", then="Il pozzetto")
    phone.taps([phone.t("Not taken"), "Avanti"])
    phone.see("Burraco semipulito: +150", "Pozzetto non preso: −100")
    assert not re.search("(?i)birib|atout", phone.words())
    save(phone)
    phone.see("Noi: 325.", f"{phone.t('Them')}: −85.")
