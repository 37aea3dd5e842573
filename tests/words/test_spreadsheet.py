import codecs
import csv
import io

import pytest

from app.files.spreadsheet.export import game_csv
from app.words.translator import Translator
from tests.support import read, reference

ROUNDS = [
    {"trump": "hearts", "closed_by": 0, "tallies": [{"total": 600}, {"total": -45}]},
    {"tallies": [{"melds": ["5S 6S"]}, {"total": 10}]},
]


def sheet(name="Εμείς", rounds=ROUNDS, language="en"):
    t = Translator("en")
    t.language = language
    sides = [{"name": name, "players": ["Ζωή", "Άρης"]}, {"players": ["Ann"]}]
    return game_csv(t, read(reference(sides=sides, rounds=rounds, target=505)), {})


def rows(data, delimiter=","):
    """Unquoted cells come back as numbers."""
    text = io.StringIO(data.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC))


def test_a_row_for_each_side_in_each_round_with_numbers_as_numbers():
    assert sheet().startswith(codecs.BOM_UTF8)
    assert [row[:11] for row in rows(sheet())[1:]] == [
        [1, "", 505, "Εμείς", "Ζωή & Άρης", 1, 1, "Hearts", 1, 600, 600],
        [1, "", 505, "Ann", "Ann", 0, 1, "Hearts", 0, -45, -45],
        [1, "", 505, "Εμείς", "Ζωή & Άρης", 1, 2, "", 0, "", 600],
        [1, "", 505, "Ann", "Ann", 0, 2, "", 0, "", -45],
    ]


def test_greek_excel_gets_semicolons():
    assert rows(sheet(language="el"), delimiter=";") == rows(sheet())


def test_a_game_with_no_rounds_still_has_its_sides():
    assert [len(row) for row in rows(sheet(rounds=[]))] == [11, 11, 11]


@pytest.mark.parametrize(
    "name", ["=1+1", "+30", "-5", "@SUM(A1)", "＝1+1", "1/2", "007", "1E5", "3 Jan", "5 Μαΐου", "9 pm"]
)
def test_a_name_never_becomes_a_formula_a_number_or_a_date(name):
    assert rows(sheet(name))[1][3] == f"'{name}"


@pytest.mark.parametrize("name", ["3 Χάριτες", "2 Marias", "1η ομάδα"])
def test_a_name_that_only_starts_with_a_digit_is_left_alone(name):
    assert rows(sheet(name))[1][3] == name


def test_closed_is_empty_where_nobody_was_asked():
    assert [row[8] for row in rows(sheet(rounds=[{"tallies": [{"total": 5}, {"total": 10}]}]))[1:]] == [
        "",
        "",
    ]


def test_nor_does_the_rest_of_a_name_where_excel_splits_on_the_other_separator():
    assert rows(sheet("a;=1+1"))[1][3] == "a;'=1+1"


def test_quotes_separators_and_line_breaks_stay_in_their_cell():
    assert rows(sheet('Ann "A", b;\nc'))[1][3] == 'Ann "A", b;\nc'


def test_adjustments_have_rows_and_the_later_columns_come_only_with_them():
    adjustments = [{"side": 1, "points": 250}, {"side": 0, "points": -100, "after": 1, "note": "=misdeal"}]
    document = read(reference(format=2, rounds=ROUNDS[:1], adjustments=adjustments, ended=True))
    assert [[row[3], row[6], *row[9:]] for row in rows(game_csv(Translator("en"), document, {}))] == [
        ["Side", "Round", "Score", "Running total", "Finished", "Note"],
        ["Us", "", "", 0, 1, ""],
        ["Them", "", "", 0, 1, ""],
        ["Them", "", 250, 250, 1, ""],
        ["Us", 1, 600, 600, 1, ""],
        ["Them", 1, -45, 205, 1, ""],
        ["Us", "", -100, 500, 1, "'=misdeal"],
    ]
