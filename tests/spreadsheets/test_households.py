import pytest

from tests.spreadsheets.reading_rig import faults, games, read

TWO_GAMES = ["2024-07-20 Ann 3050, Zoe 1200", "2024-07-21 Ann 900, Zoe 3105"]


@pytest.mark.parametrize(
    "text",
    [
        "Summer;;\n\nDate;Ann;Zoe;;\n20/7/24;3.050;1.200;;\n21/7/24;900;3.105;;\nTOTAL;3.950;4.305",
        "1,2024,20/7/24,Ann,Zoe,3050,1200,1,0\n2,2024,21/7/24,Ann,Zoe,900,3105,1,1",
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
        "20/7/24,21:30,Ann,Zoe,3050-1200\n21/7/24,20:15,Ann,Zoe,900-3105",
        "20/7/24,Ann,Zoe,3050,1200\n21/7/24,Ann,Zoe,900,3105",
        "Date,Ann,Zoe,Finished\n20/7/24,3050,1200,yes\n21/7/24,900,3105,",
        "Date,Team A,Team B,A,B\n20/7/24,Ann,Zoe,3050,1200\n21/7/24,»,»,900,3105",
    ],
)
def test_the_same_games_however_they_are_laid_out(text):
    reading = read(text)
    assert (games(reading), faults(reading), reading.doubt) == (TWO_GAMES, [], None)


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
        ("Γιάννης Κ. Παπάς", "Γιάννης Κ. Παπάς"),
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
        ("22/7/24,Ann,ANN,3050,1200,", "same_name_twice"),
        ("22/7/24,Ann & Ann,Zoe & Bo,3050,1200,", "same_name_twice"),
        ("22/7/24,Ann,Zoe,#DIV/0!,1200,", "error"),
        ("22/7/24,Ann+Bo+Cy,Zoe,3050,1200,", "too_many_players"),
        (f"22/7/24,{'n' * 41},Zoe,3050,1200,", "name_too_long"),
        ("22/7/24,Ann,Zoe,,,Eve", "not_a_winner"),
    ],
)
def test_a_row_that_cannot_be_read_is_named(row, reason):
    above = "Date,Team A,Team B,Score A,Score B,Winner\n20/7/24,Ann,Zoe,3050,1200\n21/7/24,Ann,Zoe,900,3105\n"
    reading = read(above + row)
    assert (games(reading), faults(reading)) == (TWO_GAMES, [(4, reason)])


@pytest.mark.parametrize(
    ("other", "month", "asked"), [("7/20/24", 3, ""), ("20/7/24", 9, ""), ("4/4/24", 9, "3/9/24")]
)
def test_one_date_settles_its_column_and_otherwise_it_is_asked(other, month, asked):
    reading = read(f"Date,Ann,Zoe\n3/9/24,3050,1200\n{other},900,3105")
    assert (reading.games[0].day.month, reading.open_date) == (month, asked)


def test_the_users_choices_are_followed():
    reading = read("3/9/24,Ann,Zoe,3050,1200", "date,side1,side2,score2,score1", day_first=False)
    assert (games(reading), reading.open_date) == (["2024-03-09 Ann 1200, Zoe 3050"], "")


def test_a_side_with_no_column_is_named_by_the_heading_of_its_score():
    reading = read("Date,Rival,Ann,Theirs\n20/7/24,Zoe,3050,1200", "date,side2,score1,score2")
    assert games(reading) == TWO_GAMES[:1]


@pytest.mark.parametrize("unknown", ["", "?", "unknown"])
def test_what_a_row_does_not_say_itself_is_marked(unknown):
    reading = read(f"Date,Ann,Bo,Cy,Zoe\n20/7/24,3050,1200,,\n{unknown},3100,900,3100,900")
    assert games(reading)[1] == "2024-07-20 Ann+Cy 3100, Bo+Zoe 900"
    assert reading.games[1].assumed == ("date_from_above", "partners_by_score")


@pytest.mark.parametrize("names", [("Νίκη", "Μηνάς"), ("Nota", "Mano"), ("Ann", "Nota")])
def test_a_heading_over_scores_is_a_name_even_if_it_is_also_a_word(names):
    reading = read(f"Data;{';'.join(names)}\n20/7/24;3050;1200")
    assert (games(reading), reading.doubt) == ([f"2024-07-20 {names[0]} 3050, {names[1]} 1200"], None)


def test_winners_are_partners_and_so_are_losers():
    reading = read("Winner 1,Winner 2,Loser 1,Loser 2,Loser score,Winner score\nAnn,Bo,Cy,Di,900,3105")
    assert (games(reading), reading.doubt) == (["None Ann+Bo 3105, Cy+Di 900"], None)


@pytest.mark.parametrize(
    "text",
    [
        "Round,Ann,Zoe\n1,1500,700\n2,1550,500\n,3050,1200\n1,400,1605\n2,500,1500",
        "Game,Ann,Zoe\n1,1500,700\n1,1550,500\n2,400,1605\n2,500,1500",
        "Game,Us,Them,Score A,Score B\n1,Ann,Zoe,1500,700\n,,,1550,500\n2,Ann,Zoe,400,1605\n,,,500,1500",
        "Game,Round,Ann,Total,Zoe,Total\n1,1,1500,1500,700,700\n1,2,1550,3050,500,1200\n"
        "2,1,400,400,1605,1605\n2,2,500,900,1500,3105",
    ],
)
def test_a_row_for_each_round(text):
    reading = read(text)
    assert (games(reading), faults(reading)) == (["None Ann 3050, Zoe 1200", "None Ann 900, Zoe 3105"], [])
    assert ([one.scores for one in reading.games[1].lines], reading.doubt) == (
        [(400, 1605), (500, 1500)],
        None,
    )


@pytest.mark.parametrize("second", ["3,1550,500", "2,rain,500"])
def test_a_game_that_has_lost_a_round_is_left_out_whole(second):
    reading = read(f"Round,Ann,Zoe\n1,1500,700\n{second}")
    assert (games(reading), faults(reading)) == ([], [(3, "broken_game")])


@pytest.mark.parametrize("winner", ["Cy & Di", "di + cy", "Cy", "B", "2", "Them"])
def test_only_a_winner(winner):
    reading = read(f"Date,Team A,Team B,Winner\n20/7/24,Ann & Bo,Cy & Di,{winner}")
    assert ([(one.totals, one.winner) for one in reading.games], reading.doubt) == ([((), 1)], None)


def test_nil_all_is_a_game():
    assert read("Date,Ann,Zoe\n20/7/24,3050,1200\n21/7/24,0,0").games[1].totals == (0, 0)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("day,n,s,w,o,x,y\n20/7/24,ann,bo,cy,di,3050,1200", "unexplained"),
        ("Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\nAnn,Bo,Cy,Di,3050,1200", "unexplained"),
        ("20/7/24,Athens,Ann,Zoe,3050-1200", "unexplained"),
        ("Date,Item,Price,Paid\n20/7/24,Sofa,900,850", "incomplete"),
        ("Date,Item,List,Given\n20/7/24,Sofa,900,850", "unexplained"),
        ("Date,Us,Them,Score A,Score B\n20/7/24,Ann,Zoe,10,7", "incomplete"),
        ("Date,Us,Them,Score A,Score B\n20/7/24,Ann,Zoe,310,205", "low_scores"),
        ("Leg,Ann,Zoe\n1,900,600\n2,800,700\n1,900,100", "unexplained"),
        ("Date,Ann,Zoe\n20/7/24,900,600\n,800,700\n,1400,100", "maybe_rounds"),
        ("Round,Ann,Zoe\n1,3050,1200\n2,900,3105", "maybe_games"),
    ],
)
def test_what_is_not_certain_is_asked(text, doubt):
    assert read(text).doubt == doubt


@pytest.mark.parametrize("day", [("Date,", "20/7/24,"), ("", "")])
def test_a_repeated_header_hides_no_game_that_has_only_a_winner(day):
    assert len(read(f"{day[0]}Team A,Team B,Winner\n{day[1]}Ann,Zoe,Ann\n" * 2).games) == 2
