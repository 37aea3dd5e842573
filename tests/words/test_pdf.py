import asyncio
import io
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from app.files.pdf import writing as pdf
from app.files.pdf.writing import write_pdf
from app.session.shell import Shell
from app.words.listing import Listing, Row
from tests.support import ROOT

FONTS = asyncio.run(Shell().pdf_fonts())
WIDTH, HEIGHT = 595.2756, 841.8898
HEAD = ("Γύρος", "Εμείς", "Εσείς", "Σημειώσεις")


def listing(*rows, title="Τίτλος", head=HEAD, lines=(), foot=(), **columns):
    return Listing(title, lines, head, rows, foot, **columns)


def read(*listings):
    return PdfReader(io.BytesIO(write_pdf(listings, FONTS, "el")), strict=True)


def pages(*listings):
    return [" ".join(page.extract_text().split()) for page in read(*listings).pages]


def placed(listing):
    """Each page's lines, as (text, left, right, baseline, size), without the page's number."""
    fonts = {"Regular": pdf._font(FONTS.regular), "Bold": pdf._font(FONTS.bold)}

    def lines(page):
        found = []

        def visit(text, outer, inner, font, size):
            if font and (text := text.strip()):
                left, baseline = outer[4] + inner[4], outer[5] + inner[5]
                width = fonts[font["/BaseFont"].rpartition("-")[2]].stringWidth(text, size)
                found.append((text, left, left + width, baseline, size))

        del page["/Resources"]["/XObject"]
        page.extract_text(visitor_text=visit)
        return found

    return [lines(page) for page in read(listing).pages]


def assert_is_inside_the_margins(listing):
    for page in placed(listing):
        for _, left, right, baseline, _ in page:
            assert 39.9 <= left <= right <= WIDTH - 39.9
            assert 60 < baseline < HEIGHT - 40


def test_a_sheet_reads_back_in_order():
    rows = Row(("1", "1065", "−380", "♠♥♦♣"), ("", "+1065")), Row(("Σύνολο", "1065"), is_bold=True)
    assert pages(listing(*rows, lines=("Дмитрий, Zoë",), foot=("Νίκη",))) == [
        "Τίτλος Дмитрий, Zoë Γύρος Εμείς Εσείς Σημειώσεις 1 1065 +1065 −380 ♠♥♦♣ Σύνολο 1065 Νίκη 1 / 1"
    ]


def test_it_is_a4_in_the_apps_fonts_and_names_its_language_and_title():
    document = read(listing())
    (page,) = document.pages
    fonts = [font["/BaseFont"].partition("+")[2] for font in page["/Resources"]["/Font"].values()]
    assert sorted(fonts) == ["SourceSans3-Bold", "SourceSans3-Regular"]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    assert (document.root_object["/Lang"], document.metadata.title) == ("el", "Τίτλος")


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("<b>a</b> &amp; **b** {nb} %s", "<b>a</b> &amp; **b** {nb} %s"),
        (") Tj ET \\( \\101", ") Tj ET \\( \\101"),
        ("a\0b\x1bc\u202ed\te\r\nf", "abcd e f"),
        ("漢 😀 🤖 \ud800 \uffff", "□ □ □ □ □"),
        ("♥\ufe0f α\u0301", "♥ ά"),
    ],
    ids=["markup", "operators", "controls", "missing", "composed"],
)
def test_text_stays_text_in_every_place(text, printed):
    everywhere = Listing(text, (text,), (text,), (Row((text,), (text,)),), (text,))
    assert pages(everywhere) == [f"{printed} " * 6 + "1 / 1"]


def test_more_letters_than_one_subset_of_a_font_holds_read_back():
    letters = "".join(map(chr, [*range(0x100, 0x180), *range(0x3B1, 0x3CA), *range(0x400, 0x460)]))
    assert letters in pages(listing(lines=(letters,)))[0].replace(" ", "")


def test_each_listing_starts_a_page_and_the_numbers_run_through():
    assert pages(listing(title="Α", head=()), listing(title="Β", head=())) == ["Α 1 / 2", "Β 2 / 2"]


def test_no_listings_make_one_empty_page():
    assert pages() == ["1 / 1"]


def test_a_thousand_rows_are_whole_and_under_a_head():
    found = pages(listing(*(Row((f"r{number}",), (f"d{number}",)) for number in range(1000))))
    bodies = [page.partition(" ".join(HEAD))[2].split()[:-3] for page in found]
    assert all(body[0].startswith("r") for body in bodies)
    assert [word for body in bodies for word in body] == [f"{kind}{n}" for n in range(1000) for kind in "rd"]


@pytest.mark.parametrize("note", ["ξ" * 2000, "ξξξ " * 500, "ξ\n" * 1000], ids=["word", "words", "lines"])
def test_a_long_name_wraps_and_a_note_runs_over_pages(note):
    long = listing(Row(("1", "2", "3", note)), Row(("last",)), head=("", "W" * 40, "", "Notes"))
    found = pages(long)
    assert len(found) > 1
    assert all(page.count("W") == 40 for page in found)
    assert "".join(found).count("ξ") == note.count("ξ")
    assert "last" in found[-1]
    assert_is_inside_the_margins(long)


def test_a_head_too_tall_to_repeat_is_printed_once():
    found = "".join(pages(listing(Row(("last",)), head=("ξ " * 3000,))))
    assert (found.count("ξ"), found.count("last")) == (3000, 1)


@pytest.mark.parametrize("count", range(28, 36))
def test_a_head_is_never_left_alone_at_the_foot_of_a_page(count):
    found = pages(listing(Row(("first",)), lines=("line",) * count))
    assert [page for page in found if ("Γύρος" in page) != ("first" in page)] == []


def test_type_shrinks_rather_than_break_a_name():
    (page,) = placed(listing(title="", head=("Κωνσταντίνος", "Ζωή", "", "", "", "")))
    assert [(text, size < 16) for text, *_, size in page] == [("Κωνσταντίνος", True), ("Ζωή", False)]


def test_columns_take_their_ratios_and_alignments():
    columns = {"widths": (1, 2, 1), "aligns": ("right", "centre", "left")}
    ((first, second, third),) = placed(listing(title="", head=("a", "b", "c"), **columns))
    quarter = (WIDTH - 80) / 4
    assert (first[2], (second[1] + second[2]) / 2, third[1]) == pytest.approx(
        (40 + quarter - 5, 40 + 2 * quarter, 40 + 3 * quarter + 5)
    )


def test_columns_too_narrow_for_a_letter_lose_none():
    assert pages(listing(head=("ξξ",) * 80))[0].count("ξ") == 160


@pytest.mark.parametrize(
    "wrong", [{"widths": (1,)}, {"widths": (1, 1, 1, 0)}, {"aligns": ("left",)}, {"head": ("one",)}]
)
def test_columns_that_do_not_match_are_refused(wrong):
    with pytest.raises(ValueError, match="columns"):
        listing(Row(("1", "2")), **wrong)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.text(st.characters(), max_size=300), min_size=4, max_size=4).map(tuple))
def test_any_text_prints_inside_the_margins(texts):
    anything = listing(Row(texts, texts), title=texts[0], head=texts, lines=texts, foot=texts)
    assert pages(anything)
    assert_is_inside_the_margins(anything)


def test_threads_may_write_at_once():
    titles = ["Μπιρίμπα", "Дмитрий", "Zoë", "♠♥♦♣"] * 3
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda title: pages(listing(title=title, head=())), titles)
    assert list(found) == [[f"{title} 1 / 1"] for title in titles]


@pytest.mark.slow
def test_two_thousand_listings_take_linear_time():
    def seconds(count):
        started = time.process_time()
        write_pdf([listing(Row(("1", "1065", "380")))] * count, FONTS, "el")
        return time.process_time() - started

    assert seconds(2000) < 25 * seconds(200)


def test_the_library_is_not_imported_until_it_is_used():
    check = (
        "import sys, app.cli.exporting, app.features.tournament.sending; sys.exit('reportlab' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)
