import pytest
from fontTools.ttLib import TTFont

from tools.site.icon_font import FONT, icon_files, named_icons


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ('icon("UNDO")', "UNDO"),
        ('link(ui, {True: "LOCK_OPEN"}[is_open])', "LOCK_OPEN"),
        ("ft.Icon(ft.Icons.BACKSPACE_OUTLINED)", "BACKSPACE_OUTLINED"),
        ('icon("history".upper())', "HISTORY"),
        ('icon(f"FILTER_{count}")', "FILTER_3"),
    ],
)
def test_an_icon_is_found_however_it_is_named(source, name):
    assert name in named_icons([source.encode()])


def test_other_texts_name_none():
    assert named_icons([b'f"{a}_{b}", f"{a} (of {b}", "no such icon"']) == {}


def test_the_font_has_the_named_icons_and_those_of_flutters_menus():
    file = icon_files({"app/view.py": b'icon("EMOJI_EVENTS"), icon("UNDO")', "a.mo": b"\xde"})[FONT]
    # The code points of Flutter's class `Icons`.
    emoji_events, undo, more_vert, abc = 0xE22C, 0xE68C, 0xE404, 0xF04B6
    assert {emoji_events, undo, more_vert, abc} - TTFont(file).getBestCmap().keys() == {abc}
    assert file.stat().st_size < 50_000
