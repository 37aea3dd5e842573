import asyncio
import io
from dataclasses import replace

from pypdf import PdfReader

from app.files.pdf.score_pages import game_pdf
from app.model.game import GameDocument
from app.session.shell import Shell
from app.words.translator import translator
from scoring import Adjustment, DealerChange, Round, Side, Substitution, Suit
from tests.support import game, one_against_the_others, tally, totals


def printed(game, **fields):
    document = GameDocument(game=game, played="2025-08-15", **fields)
    pdf = game_pdf(translator("en"), document, asyncio.run(Shell().pdf_fonts()))
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def test_an_evening_with_its_adjustments_in_their_places():
    evening = replace(
        game(totals(600, -45, trump=Suit.HEARTS, closed_by=1), totals(100, 200, closed_by=1), ended=True),
        sides=(Side("Λέοντες", ("Άννα", "Νίκος")), Side("", ("Ελένη", "Άρης"))),
        adjustments=(Adjustment(0, 500), Adjustment(1, 250), Adjustment(1, -100, 1, "Misdeal")),
        substitutions=(Substitution(1, 0, "Ζωή", 1),),
        dealers=(DealerChange(3, 1),),
    )
    assert printed(evening, notes="<b>Rain</b>") == (
        "Λέοντες – Ελένη & Άρης 15 Aug 2025 · Game to 3005 · Biriba, 2 jokers "
        "Λέοντες: Άννα & Νίκος <b>Rain</b> "
        "Λέοντες Ελένη & Άρης Starting score 500 250 "
        "Round 1 · ♥ Hearts Dealt by: Άννα Closed by: Ζωή & Άρης 1100 +600 205 −45 "
        "Misdeal 1100 105 −100 Ελένη came in for Ζωή "
        "Round 2 Dealt by: Άρης Closed by: Ελένη & Άρης 1200 +100 305 +200 "
        "Totals 1200 305 Winner: Λέοντες 1 / 1"
    )


def test_five_players_with_one_alone_and_a_round_with_an_error():
    wrong = Round(tallies=(tally("5S 6S"), tally(), tally()), alone=0)
    text = printed(one_against_the_others(totals(300, 400, 500, alone=1, closed_by=2), wrong, names="ABCDE"))
    assert "Alone: B Closed by: D & A 250 +250 300 +300 200 +200 250 +250 200 +200" in text
    assert text.endswith("200 error Totals 250 300 200 250 200 No winner yet 1 / 1")


def test_an_old_result_claims_no_terms_and_no_rules():
    result = game(target=None, ended=True, adjustments=(Adjustment(0, 3000), Adjustment(1, 3000)))
    assert (
        printed(result) == "Us – Them 15 Aug 2025 Us Them Final score 3000 3000 Totals 3000 3000 A draw 1 / 1"
    )
