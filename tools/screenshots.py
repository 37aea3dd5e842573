"""Draws every screen in every setting into dist/screenshots, with one overview for each setting.

An argument keeps only the settings whose name contains it, such as `320x568`.
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tools.drivers.phone import launch
from tools.tours.questions import touring_questions
from tools.tours.whole import Setting, touring

ROOT = Path(__file__).resolve().parents[1]
OUT = ROOT / "dist" / "screenshots"
SETTINGS = (
    Setting(language="en"),
    Setting(),
    Setting(dark=True, text_percent=200),
    Setting((360, 640), dark=True, extreme=True),
    Setting((360, 512)),
    Setting((360, 512), "en", text_percent=200, extreme=True),
    Setting((320, 568)),
    Setting((320, 568), "en", dark=True),
    Setting((320, 568), text_percent=200, extreme=True),
    Setting((844, 390), "en"),
    Setting((568, 320), dark=True, text_percent=200, extreme=True),
    Setting((1280, 800), "en", dark=True),
    Setting((1280, 800), text_percent=200, extreme=True),
)
_IN_README = ("scoreboard", "entry-sums", "entry-pad", "game-over")
_GAP = 12


def overview(pictures: list[Path], across: int, target: Path) -> None:
    images = [Image.open(path) for path in pictures]
    width, height = images[0].width + _GAP, images[0].height + _GAP
    board = Image.new("RGB", (across * width + _GAP, -(-len(images) // across) * height + _GAP), "#8C8A7C")
    for index, image in enumerate(images):
        board.paste(image, (_GAP + index % across * width, _GAP + index // across * height))
    board.save(target, optimize=True)


def main() -> None:
    wanted = sys.argv[1:] or [""]
    with sync_playwright() as playwright, launch(playwright) as browser:
        for setting in (one for one in SETTINGS if any(word in str(one) for word in wanted)):
            folder = OUT / str(setting)
            folder.mkdir(parents=True, exist_ok=True)
            pictures: dict[str, Path] = {}
            for tour in (touring, touring_questions):
                with tempfile.TemporaryDirectory() as scratch, tour(browser, Path(scratch), setting) as stops:
                    for name, phone in stops:
                        pictures[name] = folder / f"{len(pictures):02}-{name}.png"
                        phone.screenshot(pictures[name])
            overview(list(pictures.values()), max(2, 2400 // setting.size[0]), OUT / f"{setting}.png")
            if setting == SETTINGS[0]:
                overview([pictures[name] for name in _IN_README], 4, ROOT / "docs" / "screens.png")
            print(f"{folder.relative_to(ROOT)}: {len(pictures)} screens", flush=True)


if __name__ == "__main__":
    main()
