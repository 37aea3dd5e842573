import pytest

from app.files.spreadsheet.grid import open_spreadsheet
from app.files.spreadsheet.layout import guess_layout
from app.files.spreadsheet.reading import read_spreadsheet
from tests.spreadsheets.reading_rig import faults, games, read

TWO_GAMES = ["2024-07-20 Ann 3050, Zoe 1200", "2024-07-21 Ann 900, Zoe 3105"]


@pytest.mark.parametrize(
    "text",
    [
        "Summer;;\n\nDate;Ann;Zoe;;\n20/7/24;3.050;1.200;;\n21/7/24;900;3.105;;\nTOTAL;3.950;4.305",
        "1,2024,20/7/24,Ann,Zoe,3050,1200,1,0\n2,2024,21/7/24,ANN,ZOE,900,3105,1,1",
        "Date,Ann,Zoe,Ann,Zoe\n20/7/24,3050,1200,3050,1200\n21/7/24,900,3105,3950,4305",
        "Date,Ann,Zoe\n20/7/24,3050,1200\n21/7/24,900,3105\n,3950,4305",
        "Date,Ann,Zoe\n,3950,4305\n20/7/24,3050,1200\n21/7/24,900,3105",
        "Date,Ann,Zoe\n20/7/24,3050,1200\nDate,Ann,Zoe\n21/7/24,900,3105",
        "Data,Ann,Ugo,Zoe,Note\n20/7/24,3050,,1200,1500\n21/7/24,900,-,3105,2500",
        "2024\nΗμερομηνία;Ann;Zoe\n20 Ιουλίου;3050;1200\n21 Ιουλίου;900;3105",
        "Day,Month,Year,Ann,Zoe\n20,Jul,24,3050,1200\n21,,,900,3105",
        "Date,Ann,,Zoe,\n,Score,Total,Score,Total\n20/7/24,3050,3050,1200,1200\n21/7/24,900,3950,3105,4305",
        "Score B,Score A,Team A,Team B,Date\n1200,3050,Ann,Zoe,20/7/24\n3105,900,Ann,Zoe,21/7/24",
        "Date,Match,Result\n20/7/24,Ann vs Zoe,3050-1200\n21/7/24,Ann vs Zoe,900:3105",
        "20/7/24,21:30,Athens,Ann,Zoe,3050-1200\n21/7/24,20:15,Patra,Ann,Zoe,900-3105",
        "Date,Team A,Team B,A,B\n20/7/24,Ann,Zoe,3050,1200\n21/7/24,»,»,900,3105",
    ],
)
def test_the_same_games_however_they_are_laid_out(text):
    reading = read(text)
    assert (games(reading), faults(reading)) == (TWO_GAMES, [])


@pytest.mark.parametrize(
    "cell",
    ["20.07.2024", "7/20/24", "2024-07-20T21:30:00", "20/7/24 9:30 μμ", "45493", "20240720", "20-Lug-24",
     "Sat, July 20th, 2024", "20 ΙΟΥΛΙΟΥ 2024", "sabato 20 luglio 2024"],
)  # fmt: skip
def test_spellings_of_a_date(cell):
    assert games(read(f"Date;Ann;Zoe\n{cell};3050;1200")) == TWO_GAMES[:1]


@pytest.mark.parametrize("cell", ["3010--45", "3010 - -45", "3.010 – −45", "3,010/(45)", "3 010:-45"])
def test_spellings_of_two_scores(cell):
    assert read(f"Date;Team A;Team B;Score\n20/7/24;Ann;Zoe;{cell}").games[0].totals == (3010, -45)


@pytest.mark.parametrize(
    ("cell", "side"),
    [(f"Ann{mark}Nick", "Ann+Nick") for mark in ("&", " / ", "+", "-", ", ", " ΚΑΙ ", " and ", " e ")]
    + [
        ("Anna-Maria & Nick", "Anna-Maria+Nick"),
        ("Εμείς", "[Εμείς]"),
        ("Lions (Ann & Nick)", "[Lions]Ann+Nick"),
    ],
)
def test_spellings_of_a_side(cell, side):
    reading = read(f"Team A;Team B;Score\n{cell};Zoe & Ugo;3050-1200")
    assert games(reading) == [f"None {side} 3050, Zoe+Ugo 1200"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("31/2/24,Ann,Zoe,3050,1200,", "not_a_date"),
        ("22/7,Ann,Zoe,3050,1200,", "no_year"),
        ("22/7/24,Ann,Zoe,3.12,1200,", "decimal_score"),
        ("22/7/24,Ann,Zoe,30500,1200,", "score_too_large"),
        ("22/7/24,Ann,Zoe,lots,1200,", "not_a_score"),
        ("22/7/24,Ann,Zoe,3050,,", "no_score"),
        ("22/7/24,Ann,Zoe,3,050,", "extra_cells"),
        ("22/7/24,Ann,,3050,1200,", "no_side"),
        ("22/7/24,Ann,ANN,3050,1200,", "same_side_twice"),
        ("22/7/24,Ann+Bo+Cy,Zoe,3050,1200,", "too_many_players"),
        (f"22/7/24,{'n' * 41},Zoe,3050,1200,", "name_too_long"),
        ("22/7/24,Ann,Zoe,3050,1200,Zoe", "winner_disagrees"),
    ],
)
def test_a_row_that_cannot_be_read_is_named(row, reason):
    above = "Date,Team A,Team B,Score A,Score B,Winner\n20/7/24,Ann,Zoe,3050,1200\n21/7/24,Ann,Zoe,900,3105\n"
    reading = read(above + row)
    assert (games(reading), faults(reading)) == (TWO_GAMES, [(4, reason)])


@pytest.mark.parametrize(
    ("other", "month_first", "why", "month"),
    [("7/20/24", False, "column", 3), ("20/7/24", True, "column", 9), ("4/4/24", False, "language", 9),
     ("4/4/24", True, "language", 3)],
)  # fmt: skip
def test_an_ambiguous_date_follows_its_column_and_then_the_language(other, month_first, why, month):
    grid = open_spreadsheet(f"Date,Ann,Zoe\n3/9/24,3050,1200\n{other},900,3105".encode())
    layout = guess_layout(grid, "en", month_first=month_first)
    game = read_spreadsheet(grid, layout).games[0]
    assert (layout.day_first_reason, game.day.month, game.assumed) == (why, month, ("date_order",))


def test_the_users_corrections_are_followed():
    grid = open_spreadsheet(b"3/9/24,Ann,Zoe,3050,1200")
    layout = guess_layout(grid, "el").with_day_first(False).with_role(4, "score_0")
    assert (layout.day_first_reason, layout.problem) == ("chosen", "no_scores")
    assert games(read_spreadsheet(grid, layout.with_role(3, "score_1"))) == ["2024-03-09 Ann 1200, Zoe 3050"]


def test_what_a_row_does_not_say_itself_is_marked():
    reading = read("Date,Ann,Bo,Cy,Zoe\n20/7/24,3050,1200,,\n,3100,900,3100,900")
    assert games(reading)[1] == "2024-07-20 Ann+Cy 3100, Bo+Zoe 900"
    assert reading.games[1].assumed == ("date_from_above", "partners_by_score")


def test_rounds_are_not_taken_for_games():
    assert faults(read("Γύρος;Εμείς;Εσείς\n1;450;620\n2;800;-45")) == [
        (2, "round_not_game"),
        (3, "round_not_game"),
    ]
