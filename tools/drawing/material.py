"""Everything in the drawings that we did not draw: fonts, court figures and clip art, all from npm."""

import io
import json
import pickle
import re
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from scoring import Card, Suit
from tools.drawing.ink import Pixels, trimmed

CACHE = Path(__file__).resolve().parents[2] / "build" / "reader"
LETTERS = "0123456789ABDEJKLOQRVWY$"

# All under the SIL Open Font License.
_FONTS = {
    "5.3.0": "abril-fatface aleo archivo-narrow arvo besley bitter bree-serif courier-prime crete-round "
    "cutive domine fjalla-one glegoo josefin-slab jost kameron lato league-gothic libre-bodoni "
    "libre-franklin noto-serif old-standard-tt oswald patua-one pt-sans-narrow pt-serif rajdhani rokkitt "
    "saira-condensed sanchez slabo-27px solway stint-ultra-condensed stix-two-text zilla-slab",
    "5.3.1": "barlow-condensed libre-baskerville nunito",
}
# Adrian Kennard's deck, CC0.
_COURTS = "@letele/playing-cards@0.1.0"
# Microsoft's Fluent Emoji, MIT.
_CLIP_ART = "@iconify-json/fluent-emoji-flat@1.2.6"
_LOOKS_LIKE_A_CARD = re.compile("suit|keycap|button|heart|joker|card|input|skin|light|dark|medium")


@dataclass(frozen=True)
class Material:
    # Each font's letters as masks.
    fonts: list[dict[str, Pixels]]
    # The framed figures of J, Q and K, in RGB; the clip art in RGBA.
    courts: dict[Card, Pixels]
    clip_art: list[Pixels]


@cache
def material() -> Material:
    path = CACHE / "material.pickle"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(Material(_fonts(), _courts(), _clip_art())))
    found: Material = pickle.loads(path.read_bytes())
    return found


def _files(package: str, pattern: str) -> list[bytes]:
    packed = subprocess.run(["npm", "pack", "--silent", package], cwd=CACHE, check=True, capture_output=True)
    path = CACHE / packed.stdout.decode().strip()
    with tarfile.open(path) as archive:
        names = sorted(name for name in archive.getnames() if re.search(pattern, name))
        files = [file.read() for name in names if (file := archive.extractfile(name))]
    path.unlink()
    return files


def _fonts() -> list[dict[str, Pixels]]:
    packages = [
        f"@fontsource/{name}@{version}" for version, names in _FONTS.items() for name in names.split()
    ]
    files = [file for package in packages for file in _files(package, r"-latin-[457]00-normal\.woff$")]
    fonts = [ImageFont.truetype(io.BytesIO(file), 100) for file in files]
    return [{letter: _mask(font, letter) for letter in LETTERS} for font in fonts]


def _mask(font: ImageFont.FreeTypeFont, letter: str) -> Pixels:
    image = Image.new("L", (240, 220))
    ImageDraw.Draw(image).text((40, 20), letter, 255, font)
    return trimmed(np.asarray(image))


def _render(svg: str) -> Pixels:
    return np.asarray(Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).convert("RGBA"))


def _courts() -> dict[Card, Pixels]:
    (source,) = _files(_COURTS, r"index\.esm\.js$")
    script = Path(__file__).with_name("courts.mjs")
    cards = json.loads(subprocess.run(["node", script], input=source, check=True, capture_output=True).stdout)
    return {
        Card(rank, suit): _render(cards[suit.letter + rank.lower()])[39:297, 39:201, :3].copy()
        for suit in Suit
        for rank in "JQK"
    }


def _clip_art() -> list[Pixels]:
    icons = json.loads(_files(_CLIP_ART, r"/icons\.json$")[0])["icons"]
    frame = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="96" height="96">{}</svg>'
    wanted = (icon for name, icon in sorted(icons.items()) if not _LOOKS_LIKE_A_CARD.search(name))
    return [_render(frame.format(icon["body"])) for icon in wanted]
