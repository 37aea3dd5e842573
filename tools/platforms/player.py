"""What tools/drivers/reference_round.py asks of a `Phone`, over WebDriver."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from app.words.translator import translator
from tools.drivers.phone import NO_DOUBLE_TAP, WAKE, WATCH_THE_PAGE, WHERE, Name
from tools.platforms.webdriver import Driver, until

_NAME = "node => (node.getAttribute('aria-label') ?? node.textContent).replace(/\\s+/g, ' ').trim()"
_BUTTONS = "[...document.querySelectorAll('flt-semantics[role=button]')]"
_WORDS = """() => [...document.querySelectorAll('flt-semantics-host *')]
  .flatMap(node => [node.getAttribute('aria-label'), !node.children.length && node.textContent])
  .filter(Boolean).map(words => words.replace(/\\s+/g, ' ')).join('\\n')"""
# Flutter follows the scrolling of its semantics, as it does for a screen reader.
_AIM = f"""name => {{
  const button = {_BUTTONS}.find(node => ({_NAME})(node) === name);
  const place = button && ({WHERE})(button);
  if (place?.scroll) button.scrollIntoView({{block: 'center'}});
  return place?.touchable && [place.x, place.y];
}}"""
_BOX = f"""name => {{
  const box = {_BUTTONS}.find(node => ({_NAME})(node) === name).getBoundingClientRect();
  return [box.left, box.top, box.right, box.bottom];
}}"""
# WebDriver cannot answer the system's file dialog. It gives the file to the input, which must be in the page.
_CATCH_THE_PICKER = """() => {
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    HTMLInputElement.prototype.click = click;
    this.addEventListener('click', event => event.preventDefault(), {once: true});
    click.call(this);
    window.picker = this.isConnected ? this : document.body.appendChild(this);
  };
}"""


def _fits(name: Name, words: str) -> bool:
    return bool(name.search(words)) if isinstance(name, re.Pattern) else name == words


class Player:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.t = translator("en")

    def open(self, url: str) -> "Player":
        self.driver.go(url)
        self.driver.call(f"() => {{ {WATCH_THE_PAGE} }}")
        self.wait_for("() => !document.getElementById('loading')?.checkVisibility()")
        self.driver.call(WAKE)
        until(self.buttons, "the first screen")
        return self

    def wait_for(self, function: str) -> Any:
        return until(lambda: self.driver.call(function), function)

    def buttons(self) -> list[str]:
        return list(self.driver.call(f"() => {_BUTTONS}.map({_NAME})"))

    def words(self) -> str:
        return str(self.driver.call(_WORDS))

    def shows(self, words: Name) -> bool:
        return bool(re.search(re.escape(words) if isinstance(words, str) else words, self.words()))

    def see(self, *texts: Name) -> None:
        for words in texts:
            until(lambda: self.shows(words), repr(words))  # noqa: B023

    def notice(self, words: Name) -> None:
        """For what appears with no tap. The app then takes none until a player could have seen it."""
        self.see(words)
        self.driver.call("() => touchedAt = performance.now()")

    def gone(self, words: Name) -> None:
        until(lambda: not self.shows(words), f"{words!r} to go")

    def pause(self) -> None:
        self.wait_for(NO_DOUBLE_TAP)

    def _whole(self, name: Name) -> str:
        return until(lambda: next((one for one in self.buttons() if _fits(name, one)), None), repr(name))

    def keys(self, names: Sequence[Name]) -> None:
        for name in map(self._whole, names):
            self.driver.click(*until(lambda: self.driver.call(_AIM, name), f"{name!r} to be in reach"))  # noqa: B023

    def tap(self, name: Name, *, then: Name | None = None) -> None:
        self._whole(name)
        self.pause()
        self.keys([name])
        if then:
            self.see(then)

    def taps(self, names: Sequence[Name]) -> None:
        for name in names:
            self.tap(name)

    def picture_of(self, button: str) -> Image.Image:
        """As it is drawn now."""
        box = self.driver.call(_BOX, button)
        return Image.open(io.BytesIO(self.driver.screenshot())).convert("RGB").crop(box)

    def new_game(self) -> None:
        self.tap(self.t("New game"), then=self.t("Start the game"))
        self.tap(self.t("Start the game"), then=self.t("Score the round"))

    def choose_picture(self, path: Path, *, then: Name) -> None:
        self.driver.call(_CATCH_THE_PICKER)
        self.tap(self.t("Choose a picture"))
        self.driver.give_file(self.wait_for("() => window.picker"), path)
        self.notice(then)
