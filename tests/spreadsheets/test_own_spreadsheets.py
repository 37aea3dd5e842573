import pytest

from app.files.spreadsheet.export import game_csv
from app.files.spreadsheet.results import FoundRound
from app.words.translator import Translator
from scoring import Adjustment, Side, Suit
from tests import support
from tests.spreadsheets.reading_rig import faults, games, read

ITALIAN = """\
Partita;Data;Traguardo;Squadra;Giocatori;Vinta;Smazzata;Atout;Chiusura;Punti;\
Totale progressivo;Da solo;Finita;Nota
1;20/07/2024;;Ann;Ann;0;;;;;0;;1;
1;20/07/2024;;Ugo;Ugo;1;;;;;0;;1;
1;20/07/2024;;Zoe;Zoe;0;;;;;0;;1;
1;20/07/2024;;Ugo;Ugo;1;;;;15000;15000;;1;'+bonus
1;20/07/2024;;Ann;Ann;0;1;Cuori;0;100;100;1;1;
1;20/07/2024;;Ugo;Ugo;1;1;Cuori;1;6000;21000;0;1;
1;20/07/2024;;Zoe;Zoe;0;1;Cuori;1;6000;6000;0;1;
2;;3005;Noi;;0;;;;;0;;0;
2;;3005;Loro;;0;;;;;0;;0;
"""


@pytest.mark.parametrize("language", ["en", "el", "it"])
def test_our_csv_comes_back_with_its_rounds(language):
    sides = [{"name": "=1;+2", "players": ["Ζωή", "Άρης"]}, {"players": ["Ann", "Nick"]}]
    rounds = [
        {"trump": "hearts", "closed_by": 0, "tallies": [{"total": 600}, {"total": -45}]},
        {"tallies": [{"melds": ["5S 6S"]}, {"total": 10}]},
    ]
    document = support.read(support.reference(sides=sides, rounds=rounds, target=505))
    (game,) = read(game_csv(Translator(language), document, {})).games
    assert game.sides == (Side("=1;+2", ("Ζωή", "Άρης")), Side("", ("Ann", "Nick")))
    assert (game.totals, game.target, game.is_finished) == ((600, -45), 505, True)
    assert game.lines == (
        FoundRound((600, -45), Suit.HEARTS, (0,)),
        FoundRound(None, details=game.lines[1].details),
    )


def test_adjustments_changing_partners_and_a_game_with_no_rounds():
    first, second = read(ITALIAN).games
    assert first.lines == (
        Adjustment(1, 15000, note="+bonus"),
        FoundRound((100, 6000, 6000), Suit.HEARTS, (1, 2), alone=(0,)),
    )
    assert (first.totals, first.target, first.has_changing_partners) == ((100, 21000, 6000), None, True)
    assert (second.day, second.lines, second.is_finished) == (None, (), False)


def test_a_game_whose_totals_disagree_is_named():
    reading = read(ITALIAN.replace("21000", "21005"))
    assert (len(reading.games), faults(reading)) == (1, [(7, "totals_disagree")])


def test_a_game_that_has_lost_a_row_is_named():
    rows = ITALIAN.splitlines()
    assert faults(read("\n".join(rows[:6] + rows[7:]))) == [(6, "broken_game")]


@pytest.mark.parametrize(
    ("words", "last"),
    [
        ("Date Side Players Score", "Winner,Finished,Target,Rounds,Note"),
        ("Ημερομηνία Ομάδα Παίκτες Πόντοι", "Κέρδισε,Τελείωσε,Στόχος,Γύροι,Σημείωση"),
        ("Data Squadra Giocatori Punti", "Vince,Finita,Traguardo,Smazzate,Nota"),
    ],
)
def test_our_spreadsheet_with_a_row_for_each_game(words, last):
    date, *of_side = words.split()
    header = ",".join([date, *(f"{word} {side}" for side in range(1, 6) for word in of_side), last])
    reading = read(
        f"{header}\n2024-07-20,Lions,Ann & Bo,3050,Tigers,,1200,,,,,,,,,,Lions,1,3005,7,'=x\n"
        ",Ann,Ann,3100,Bo,Bo,5,Cy,Cy,10,Di,Di,15,Ed,Ed,20,Ann,1,,9,\n"
        "2024-07-21,Us,,120,Them,,85,,,,,,,,,,,0,3005,1,\n"
    )
    assert games(reading) == [
        "2024-07-20 [Lions]Ann+Bo 3050, [Tigers] 1200",
        "None Ann 3100, Bo 5, Cy 10, Di 15, Ed 20",
        "2024-07-21 [Us] 120, [Them] 85",
    ]
    assert [game.is_finished for game in reading.games] == [True, True, False]
    assert (reading.games[0].note, reading.games[0].target) == ("=x", 3005)
    assert faults(reading) == []
