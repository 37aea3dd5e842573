import io
import json
import re
from dataclasses import replace

from PIL import Image

from scoring import Side
from tests.support import encoded, reference
from tools.reference_round import answer_round, begin, enter_board, save, with_cards, with_totals
from tools.sample_games import sample_game
from tools.served import store
from tools.tour import LONG_NAMES


def test_a_house_rule_scores_its_games_and_editing_it_leaves_them_alone(serve, visit):
    phone = visit(serve().url)
    phone.tap("New game")
    phone.tap("Make your own rules", then="Save the rules")
    phone.fill("Name of these rules", "Granny's")
    phone.fill("Closing", "250")
    phone.see("45 + 200 + 250 = 495")
    phone.tap("Save the rules", then="Start the game")
    phone.tap("Start the game", then="Game to 3005")
    with_cards(phone)
    save(phone)
    phone.see("Us: 1215.")

    phone.taps(["Back", "Rules and house rules", re.compile("^Granny's")])
    phone.tap("Less: Closing", then="45 + 200 + 200 = 445")
    phone.tap("Save the rules", then="saved.")
    phone.tap("Back")
    phone.tap(re.compile("^Us 1215, Them 380"), then="Us: 1215.")
    phone.tap("Menu")
    phone.tap("Rules", then="Closing: +250")


def test_pro_offers_no_sets(serve, visit):
    phone = visit(serve().url)
    phone.new_game("Mpirimpa Pro")
    begin(phone)
    answer_round(phone, "Us")
    enter_board(phone, ("KS KH",))
    phone.see("These rules allow no sets.")
    phone.tap("Options")
    phone.tap("Sums", then="Trump biriba, clean: 0")
    assert "one rank" not in phone.words()


def test_three_players_play_to_the_end(serve, visit):
    phone = visit(serve().url)
    phone.tap("New game")
    phone.taps(["3 players", "1005"])
    for number, name in enumerate(("Άννα", "Βάσω", "Γιάννης"), 1):
        phone.fill(f"Player {number}", name)
    phone.tap("Βάσω")
    phone.tap("Start the game", then="Dealer: Βάσω")
    with_totals(phone, (500, 300, 700))
    save(phone)
    phone.see("Dealer: Γιάννης")
    with_totals(phone, (505, -20, 305), choosing=False)
    save(phone, 2)
    phone.see("Level at the target", "Dealer: Άννα")
    with_totals(phone, (10, 900, 200), choosing=False)
    save(phone, 3)
    phone.see("Winner: Γιάννης", "Βάσω: 1180")
    phone.pause()
    phone.tap("Rematch", then="Γιάννης: 0. needs 1005")
    phone.taps(["Back", "Statistics"])
    phone.see("Γιάννης: 1 win in 1 game")
    phone.tap(re.compile("^Best round: 900. Βάσω"), then="Winner: Γιάννης")


def test_a_finished_game_is_shared_as_a_picture_and_as_text(serve, visit, data):
    document = sample_game(3)
    store(
        data,
        replace(
            document, game=replace(document.game, sides=(Side("", LONG_NAMES[:2]), Side("", LONG_NAMES[2:])))
        ),
    )
    phone = visit(
        serve().url, script="navigator.clipboard.writeText = async text => { window.copied = text }"
    )
    phone.tap(re.compile("Winner"), then="Share")
    phone.tap("Share", then="Save the picture")
    picture = Image.open(io.BytesIO(phone.download("Save the picture")))
    assert (picture.format, round(picture.width, -1)) == ("PNG", 1080)
    assert picture.convert("RGB").getpixel((5, 5)) == (0x17, 0x51, 0x3F)
    phone.tap("Copy as text", then="Copied.")
    assert f"{LONG_NAMES[0]} & {LONG_NAMES[1]}: " in phone.page.evaluate("window.copied")


def test_backups_go_out_and_come_in_through_the_file_picker(serve, visit):
    phone = visit(serve().url)
    phone.tap("Backup", then="No backup yet.")
    phone.import_file(encoded(reference(trget=1)), then="unknown field “trget”")
    phone.import_file(json.dumps(reference()).encode("utf-16"), then="1 game added.")
    backup = phone.download("Save a backup")
    assert json.loads(backup)["games"][0]["sides"] == reference()["sides"]
    phone.import_file(backup, then="0 games added. Already here: 1.")
    assert ",1065,1065" in phone.download("Save as a spreadsheet").decode("utf-8-sig")


def test_history_is_searched_without_accents_and_a_deleted_game_comes_back(serve, visit, data):
    store(data, *map(sample_game, range(4)))
    played = sum("Γιώργος" in side.players for seed in range(4) for side in sample_game(seed).game.sides)
    phone = visit(serve().url)
    phone.tap("History", then="4 games")
    phone.fill("Search by player", "ΓΙΩΡΓΟΣ")
    phone.see(f"History {played} game")
    phone.tap(re.compile("Winner"), then="Rematch")
    phone.taps(["Menu", "Delete this game", "Deleted games (1)"])
    phone.tap(re.compile("Deleted \\d"), then="Game restored.")


def test_a_game_of_200_rounds_still_works(serve, visit, data):
    document = sample_game(5, rounds=200)
    losses = replace(
        document.game.rounds[0], tallies=(replace(document.game.rounds[0].tallies[0], hand_points=20000),) * 2
    )
    rounds = (losses,) * 10 + document.game.rounds[10:]
    store(data, replace(document, game=replace(document.game, rounds=rounds)))
    phone = visit(serve().url)
    phone.see("Round 201")
    with_totals(phone)
    save(phone, 201)
    phone.tap(re.compile("^Show more"))
    phone.pause()
    phone.tap(re.compile("^Round 180:"), then="Correct")
    phone.tap("Delete", then="Round 180 deleted.")
    phone.tap("Menu")
    phone.tap("The race", then="over 200 rounds")
