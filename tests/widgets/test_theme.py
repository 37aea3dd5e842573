import pytest

from app.features.counting.views.meld_pad import Geometry
from app.widgets import theme
from scoring import Suit


def contrast(first, second):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def text_on_ground(palette):
    for ground in (palette.background, palette.surface):
        yield from (
            (ink, ground)
            for ink in (palette.ink, palette.soft, palette.danger, palette.primary, *palette.sides)
        )
    for ground in (palette.warning_surface, palette.danger_surface):
        yield from ((palette.ink, ground), (palette.soft, ground))
    yield palette.on_primary, palette.primary


ON_CARDS_AND_FELT = [
    *((ink, card) for ink in (theme.CARD_BLACK, theme.CARD_RED) for card in (theme.CARD, theme.CARD_LIT)),
    *((ink, felt) for ink in (theme.ON_FELT, theme.ON_FELT_SOFT) for felt in (theme.FELT, theme.FELT_BUTTON)),
    (theme.CARD_BLACK, theme.GOLD),
    (theme.GOLD, theme.FELT),
]


@pytest.mark.parametrize(
    ("ink", "ground"), [*text_on_ground(theme.LIGHT), *text_on_ground(theme.DARK), *ON_CARDS_AND_FELT]
)
def test_text_meets_wcag_aa(ink, ground):
    assert contrast(ink, ground) >= 4.5


def test_a_finger_is_on_the_nearest_key():
    upright, flat = (Geometry.of(theme.Look("en", theme.LIGHT, *size)) for size in ((390, 844), (844, 390)))
    assert upright.key_at(-30, -30) == (Suit.SPADES, 1)
    assert upright.key_at(2.5 * upright.key_width, 2.5 * upright.key_height + upright.gap) == (Suit.HEARTS, 3)
    assert upright.key_at(900, 900) == flat.key_at(900, 900) == (Suit.DIAMONDS, 14)
    assert flat.key_at(7.5 * flat.key_width + flat.gap, 10) == (Suit.HEARTS, 1)
