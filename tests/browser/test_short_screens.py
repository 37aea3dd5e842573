"""A 360×640 phone in a browser tab, which leaves 360×512, and larger text."""

import re

import pytest

from tests.support import game
from tools.drivers.reference_round import answer_round, at_the_sum, begin, enter_board

SHORT = (360, 512)
LARGE_TEXT = (
    "addEventListener('readystatechange', () => document.documentElement.style.fontSize = '200%', true)"
)
# Flutter reports only the part of a control that is not scrolled away or cut off.
IS_WHOLE = """([node, least]) => {
  const box = node.getBoundingClientRect();
  return box.height >= least && box.width >= 44 && box.top >= 0 && box.bottom <= innerHeight && box.left >= 0
    && (node.role != 'button' || node.contains(document.elementFromPoint(box.left + 20, box.bottom - 4)));
}"""


def is_in_sight(phone, control, least=43.5):
    phone.page.wait_for_function(IS_WHOLE, arg=[control.element_handle(), least], timeout=10_000)


@pytest.mark.slow
def test_the_melds_stay_in_sight_with_every_question_and_hint(served, visit):
    phone = visit(served.url, size=SHORT)
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("AD QD",))
    is_in_sight(phone, phone.text("Q-K-A"), least=16)
    is_in_sight(phone, phone.button(re.compile("^Ace of diamonds to Queen")))
    enter_board(phone, ("3H 8H", "2 9H"))
    is_in_sight(phone, phone.text("Is that 2 of the run's own suit?"), least=16)
    for name in (re.compile("^3 of hearts to 9"), "Yes, 2♥", "No, another suit", "Next"):
        is_in_sight(phone, phone.button(name))
    phone.tap("Yes, 2♥", then="55 + 500 clean trump")
    enter_board(phone, ("KS KH",))
    for name in (re.compile("^3 × King"), "One card more", "Joker"):
        is_in_sight(phone, phone.button(name))


@pytest.mark.long
@pytest.mark.parametrize(("size", "height"), [((360, 640), 43.5), ((390, 844), 55)])
def test_a_new_meld_comes_into_sight_wherever_the_melds_were_scrolled(served, visit, size, height):
    phone = visit(served.url, size=size)
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H KH", "3S KS", "3C KC", "3D KD", "3H QH"))
    phone.see("3 of hearts to Queen of hearts")
    phone.pause()
    phone.page.mouse.move(180, 130)
    phone.page.mouse.wheel(600, -600)
    phone.pause()
    enter_board(phone, ("4D QD",))
    is_in_sight(phone, phone.button(re.compile("^4 of diamonds to Queen")), least=height)


@pytest.mark.slow
def test_with_large_text_next_scrolls_to_who_closed(served, visit):
    phone = visit(served.url, size=(360, 720), script=LARGE_TEXT)
    begin(phone)
    phone.tap("Hearts")
    phone.tap("Next", then="Choose who closed first.")
    is_in_sight(phone, phone.button("Nobody"))


@pytest.mark.parametrize("language", ["en", "el"])
@pytest.mark.slow
def test_every_answer_and_moved_melds_are_in_sight_with_three_sides(seed, serve, visit, language):
    seed(game(sides=3, players=1))
    phone = visit(serve().url, size=SHORT, language=language)
    t = phone.t
    begin(phone)
    for name in ("No trump", "Nobody"):
        is_in_sight(phone, phone.button(t(name)))
    answer_round(phone, t("Nobody"))
    enter_board(phone, ("3H 9H",))
    phone.taps([t("Options"), re.compile(t("These cards belong to: {side}", side=""))])
    is_in_sight(phone, phone.text(t("The cards were moved to: {side}.", side="")[:-1]), least=16)
    is_in_sight(phone, phone.button(re.compile(r"45 \+ 500")))
    phone.taps([t("Options"), t("Biribas + card points"), t("Next")])
    at_the_sum(phone, t("Points of the cards in hand"))
    is_in_sight(phone, phone.button(t("Not taken")))
    phone.tap(t("Next"), then=t("Choose what happened with the biribaki."))
    for name in ("Taken and played", "Taken, not played", "Not taken"):
        is_in_sight(phone, phone.button(t(name)))


@pytest.mark.slow
def test_seven_long_melds_are_all_in_sight_on_a_usual_phone(served, visit):
    phone = visit(served.url, size=(390, 844))
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H 10H", "3S 10S", "3C 10C", "3D 10D", "4H JH", "4S JS", "4C JC"))
    phone.see("4 of clubs to Jack of clubs")
    melds = phone.page.get_by_role("button", name=re.compile(" to .*: ")).all()
    assert len(melds) == 7
    for meld in melds:
        is_in_sight(phone, meld, least=55)
