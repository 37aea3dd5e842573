"""What the semantics tree can tell about every screen."""

import re

import pytest

from tools.tours.questions import touring_questions
from tools.tours.whole import Setting, touring

CONTROLS = """() => [...document.querySelectorAll('[role=button], flt-semantics input')].map(node => {
  const box = (node.tagName == 'INPUT' ? node.parentElement : node).getBoundingClientRect();
  const clips = overflow => ['scroll', 'hidden'].includes(overflow);
  let scrolls = false;
  for (let up = node.parentElement; up; up = up.parentElement)
    scrolls ||= (clips(up.style.overflowX) || clips(up.style.overflowY)) && {
      sideways: up.scrollWidth > up.clientWidth && up.clientHeight < 100,
      ...up.getBoundingClientRect().toJSON()};
  return {name: (node.getAttribute('aria-label') ?? node.textContent).trim(), scrolls, ...box.toJSON()};
})"""
# Names that are the same in every language.
LATIN_IN_GREEK = {"English", "Italiano", "Pro", "Excel", "JK", "PDF", "QR"}


def faults(control, setting):
    width, height = setting.size
    view = control["scrolls"]
    if not control["name"]:
        yield "has no name"
    if setting.language == "el" and set(re.findall("[A-Za-z]{2,}", control["name"])) - LATIN_IN_GREEK:
        yield "is not in Greek"
    # Flutter reports only the visible part of a control at the edge of a scrolling list.
    at_edge = view and any(abs(control[edge] - view[edge]) < 1 for edge in ("top", "bottom", "left", "right"))
    fourteen_across = width / 14 < 44 < height < width
    if not at_edge and (control["height"] < 43.5 or (control["width"] < 43.5 and not fourteen_across)):
        yield f"is only {control['width']:.0f}×{control['height']:.0f}"
    if not (view and view["sideways"]) and (control["left"] < -0.5 or control["right"] > width + 0.5):
        yield "is cut off at the side"
    if not view and (control["top"] < -0.5 or control["bottom"] > height + 0.5):
        yield "is out of reach"


@pytest.mark.long
@pytest.mark.parametrize(
    "setting",
    [
        Setting((320, 568), text_percent=200, extreme=True),
        Setting((360, 512)),
        Setting((360, 640), "en", dark=True),
        Setting((844, 390), extreme=True),
        Setting((1280, 800), "en"),
    ],
    ids=str,
)
def test_every_control_is_named_large_enough_and_in_reach(browser, tmp_path, setting):
    check(touring, browser, tmp_path, setting)


@pytest.mark.long
def test_so_is_every_control_of_the_rare_questions(browser, tmp_path):
    check(touring_questions, browser, tmp_path, Setting((320, 568), text_percent=200))


def check(tour, browser, tmp_path, setting):
    found = []
    with tour(browser, tmp_path, setting) as stops:
        for screen, phone in stops:
            phone.pause()
            controls = phone.page.evaluate(CONTROLS)
            assert controls, screen
            found += [
                f"{screen}: “{one['name']}” {fault}" for one in controls for fault in faults(one, setting)
            ]
            assert phone.outside == []
    assert not found, "\n".join(found)
