"""Short windows, large text and long names, as far as they can be told without drawing."""

from dataclasses import replace

import flet as ft
import pytest

from app.features.counting.views.pad_layout import LOW_MELD, PadLayout
from app.widgets import theme
from scoring import Round, Side, Suit
from tests.rig.moves import at_the_pad, keys, starting
from tests.rig.window import descendants
from tests.support import game, tally


def texts(control):
    return [one for one in descendants(control) if isinstance(one, ft.Text)]


@pytest.mark.parametrize("scale", [1, 1.5, 2])
@pytest.mark.parametrize("size", [(360, 512), (320, 568), (360, 640), (390, 664), (390, 844), (568, 320)])
def test_the_pad_leaves_room_for_a_meld(size, scale):
    assert PadLayout.of(theme.Look("el", theme.LIGHT, *size, scale=scale)).space >= LOW_MELD


@pytest.mark.parametrize("size", [(360, 512), (360, 640), (844, 390)])
def test_the_hint_about_a_low_ace_hides_no_meld(room, size):
    room.store(game())
    keys(at_the_pad(room.start(size=size)), "AD QD").see("Q-K-A", "Ace of diamonds to Queen of diamonds")


def test_hints_captions_and_tabs_grow_with_the_text(window):
    def sizes():
        hint = next(part.control for part in window.parts if part.words.startswith("Enter the next meld"))
        caption = texts(window.button(starting("3 of clubs to")).control)[-1]
        return hint.size, caption.size, *(text.size for text in texts(window.button("Us 215").control))

    keys(at_the_pad(window), "3C 5C")
    normal = sizes()
    window.tap(
        "Options",
        starting("Scoreboard"),
        "Menu",
        "More",
        "Settings",
        "Very large",
        "Back",
        "Carry on scoring",
    )
    assert all(large >= 1.4 * small for small, large in zip(normal, sizes(), strict=True))


@pytest.mark.parametrize(
    "names",
    [
        ("Παπαδόπουλος Κωνσταντίνος του Νίκου", "Παπαδόπουλος Κωνσταντίνος του Άρη"),
        ("Χατζηκωνσταντινόπουλοι", "Χατζηκωνσταντινίδηδες"),
    ],
)
def test_similar_long_names_differ_in_the_tabs_from_their_first_letters(room, names):
    room.store(replace(game(), sides=tuple(map(Side, names))))
    window = room.start().tap("Score the round")
    first, second = (texts(window.button(f"{name} –").control)[0].value for name in names)
    assert first[:8] != second[:8]


def test_a_red_trump_is_red_in_the_list_of_rounds(room):
    room.store(game(Round(tallies=(tally(total=5), tally(total=5)), trump=Suit.HEARTS)))
    (heart,) = (
        text for text in texts(room.start().button(starting("Round 1:")).control) if "♥" in text.value
    )
    assert heart.color == theme.LIGHT.danger


@pytest.mark.parametrize("name", ["Them", "Χατζηκωνσταντινόπουλοι και Παπαδόπουλοι"])
def test_in_a_short_window_a_move_is_said_in_the_hints_line_beside_the_melds(room, name):
    room.store(replace(game(), sides=(Side("Us"), Side(name))))
    window = keys(at_the_pad(room.start(size=(360, 512))), "3C 5C").tap("Options", starting("These cards"))
    window.see("The cards were moved", "3 of clubs to 5 of clubs")
    assert [part.words for part in window.parts if "messages" in part.within] == []
    window.tap("Undo").see("Round 1 · Us", "3 of clubs to 5 of clubs")


def test_a_refused_next_scrolls_to_the_answers_about_the_biribaki(window):
    keys(at_the_pad(window, "Nobody"), "3S 9S").tap("Next").wait(1)
    window.client.requests.clear()
    window.tap("Next").wait(1)
    assert [str(request["scroll_key"]) for request in window.asked("scroll_to")] == ["biribaki"]
