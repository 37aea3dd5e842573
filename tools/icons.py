"""Draws the app's icons: three fanned cards on the felt. Run it again after changing the drawing."""

from PIL import Image, ImageDraw, ImageFont

from app.resources import ASSETS, BOLD_FONT, FONTS

FELT = "#17513F"
IVORY = "#FFFDF5"
GOLD = "#F2C14E"
RED = "#B3261E"

# Drawn large and scaled down, which smooths the edges.
_SIDE = 2048
_CARD = (634, 470, 1414, 1590)
_PIVOT = (1024, 1900)
_FAN_DEGREES = 17


def _card(colour: str, *, face: bool) -> Image.Image:
    layer = Image.new("RGBA", (_SIDE, _SIDE), f"{FELT}00")
    draw = ImageDraw.Draw(layer)
    draw.rounded_rectangle(_CARD, radius=110, fill=colour, outline=FELT, width=24)
    if face:
        font = ImageFont.truetype(ASSETS / FONTS[BOLD_FONT], 880)
        left, top, right, bottom = draw.textbbox((0, 0), "♥", font=font)
        middle_x, middle_y = (_CARD[0] + _CARD[2]) / 2, (_CARD[1] + _CARD[3]) / 2
        draw.text((middle_x - (left + right) / 2, middle_y - (top + bottom) / 2), "♥", font=font, fill=RED)
    return layer


def _fan() -> Image.Image:
    fan = Image.new("RGBA", (_SIDE, _SIDE))
    for degrees in (_FAN_DEGREES, -_FAN_DEGREES):
        fan.alpha_composite(_card(GOLD, face=False).rotate(degrees, Image.Resampling.BICUBIC, center=_PIVOT))
    fan.alpha_composite(_card(IVORY, face=True))
    return fan.crop(fan.getchannel("A").getbbox())


def icon(side: int, *, share: float, rounded: bool) -> Image.Image:
    """A square icon whose cards take `share` of its width."""
    image = Image.new("RGBA", (_SIDE, _SIDE), f"{FELT}00")
    ImageDraw.Draw(image).rounded_rectangle((0, 0, _SIDE, _SIDE), radius=440 if rounded else 0, fill=FELT)
    fan = _fan()
    width = round(_SIDE * share)
    fan = fan.resize((width, round(fan.height * width / fan.width)), Image.Resampling.LANCZOS)
    image.alpha_composite(fan, ((_SIDE - fan.width) // 2, (_SIDE - fan.height) // 2))
    small = image.resize((side, side), Image.Resampling.LANCZOS)
    return small if rounded else small.convert("RGB")


def main() -> None:
    # Android may crop a maskable icon to a circle of 80% of its width; iOS rounds the corners itself.
    icons = {
        "icons/favicon.png": icon(64, share=0.9, rounded=True),
        "icons/icon-192.png": icon(192, share=0.8, rounded=True),
        "icons/icon-512.png": icon(512, share=0.8, rounded=True),
        "icons/maskable-192.png": icon(192, share=0.66, rounded=False),
        "icons/maskable-512.png": icon(512, share=0.66, rounded=False),
        "icons/apple-180.png": icon(180, share=0.78, rounded=False),
        "icon.png": icon(1024, share=0.66, rounded=False),
    }
    for name, image in icons.items():
        # The site's are in every first download, and have few colours.
        small = image.quantize() if name.startswith("icons/") else image
        small.save(ASSETS / name, optimize=True)


if __name__ == "__main__":
    main()
