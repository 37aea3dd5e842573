"""A 360×640 phone in a browser tab, which leaves 360×512, and larger text."""

import re

from tools.reference_round import answer_round, begin, enter_board

SHORT = (360, 512)
LARGE_TEXT = (
    "addEventListener('readystatechange', () => document.documentElement.style.fontSize = '200%', true)"
)
# Flutter reports only the part of a control that is not scrolled away or cut off.
IS_WHOLE = """([node, least]) => {
  const box = node.getBoundingClientRect();
  return box.height >= least && box.width >= 44 && box.top >= 0 && box.bottom <= innerHeight && box.left >= 0;
}"""


def is_in_sight(phone, control, least=43.5):
    phone.page.wait_for_function(IS_WHOLE, arg=[control.element_handle(), least], timeout=10_000)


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
    phone.page.mouse.move(180, 70)
    phone.page.mouse.wheel(400, 0)
    enter_board(phone, ("KS KH",))
    for name in (re.compile("^3 × King"), "One card more", "Joker"):
        is_in_sight(phone, phone.button(name))


def test_with_large_text_next_scrolls_to_who_closed_and_a_new_meld_comes_into_sight(served, visit):
    phone = visit(served.url, size=(360, 720), script=LARGE_TEXT)
    begin(phone)
    phone.tap("Hearts")
    phone.tap("Next", then="Choose who closed first.")
    is_in_sight(phone, phone.button("Nobody"))
    phone.tap("Nobody", then="3 of hearts")
    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.see("Tap a run's first and last card")
    phone.pause()
    enter_board(phone, ("3H 9H", "3S 9S", "3C 9C", "3D 9D", "10D KD"))
    is_in_sight(phone, phone.button(re.compile("^10 of diamonds to King")), least=60)
