"""The photo, with an outline and a number on all that was found in it."""

from collections.abc import Sequence
from itertools import product
from math import dist
from typing import Literal, NamedTuple

import flet as ft
import flet.canvas as cv

from app.features.photo.album import Photo
from app.features.photo.check import Check, parted
from app.features.photo.photos import Photos
from app.features.photo.routes import WholePhoto
from app.features.photo.views.parts import BADGE, number_badge
from app.reader.reading import Point
from app.widgets.basics import CENTER, column
from app.widgets.frame import footer_height, header, header_height
from app.widgets.theme import CARD_BLACK, GOLD, ON_FELT, Look
from app.widgets.ui import Ui, remembered

# Colour, thickness and dashes.
_STROKES = {"counted": (ON_FELT, 2, None), "open": (GOLD, 3, [8, 5]), "not_counted": (ON_FELT, 1.5, [3, 4])}
# Where a number may move to, in its own widths across and down, nearest first.
_BADGE_STEPS = sorted(product(range(3, -4, -1), range(-2, 3)), key=lambda step: dist(step, (0, -0.1)))


class _Mark(NamedTuple):
    outline: tuple[Point, ...]
    face: str
    kind: Literal["counted", "open", "not_counted"]


def _marks(photo: Photo, check: Check | None) -> tuple[_Mark, ...]:
    if check is None or photo.reading is None:
        return ()
    chosen, doubts = check.chosen, check.doubts
    items, loose = parted(check.photo, photo.reading)
    marks = [_Mark(found.outline, "×", "not_counted") for found in loose]
    for item, found in enumerate(items):
        face = str(item + 1)
        if item in doubts:
            marks.append(_Mark(found.outline, face, "open"))
        else:
            marks.append(_Mark(found.outline, face, "counted" if item in chosen else "not_counted"))
    return tuple(mark for mark in marks if mark.outline)


def fitted(photo: Photo, most_width: float, most_height: float) -> tuple[float, float]:
    width = min(most_width, most_height * photo.width_to_height)
    return width, width / photo.width_to_height


def marked_photo(
    ui: Ui, photo: Photo, check: Check | None, most_width: float, most_height: float
) -> ft.Control:
    width, height = fitted(photo, most_width, most_height)
    layers = [_image(ui, ui.look, photo.jpeg), _overlay(ui, ui.look, _marks(photo, check), width, height)]
    return ft.Stack(layers, width=width, height=height, fit=ft.StackFit.EXPAND)


@remembered
def _image(ui: Ui, look: Look, jpeg: bytes) -> ft.Control:
    """By itself, so that an answer does not send it again."""
    return ft.Image(src=jpeg, fit=ft.BoxFit.FILL, border_radius=8, exclude_from_semantics=True)


@remembered
def _overlay(ui: Ui, look: Look, marks: tuple[_Mark, ...], width: float, height: float) -> ft.Control:
    outlines = [[(x * width, y * height) for x, y in mark.outline] for mark in marks]
    tops = [(sum(x for x, _ in points) / len(points), min(y for _, y in points)) for points in outlines]
    placed = zip(marks, outlines, tops, _badge_places(tops, width, height), strict=True)
    shapes: list[cv.Shape] = []
    badges = []
    # Where outlines cross, a question's lies on top.
    for mark, points, top, (x, y) in sorted(placed, key=lambda one: one[0].kind == "open"):
        color, thickness, dashes = _STROKES[mark.kind]
        for line in (points, [top, (x, y)]):
            # Dark under light shows on any cloth.
            shapes.append(_closed(line, CARD_BLACK, thickness + 2, None))
            shapes.append(_closed(line, color, thickness, dashes))
        is_open = mark.kind == "open"
        badges.append(number_badge(ui, mark.face, is_open=is_open, left=x - BADGE / 2, top=y - BADGE / 2))
    drawn = ft.Stack([cv.Canvas(shapes, width=width, height=height), *badges])
    return ft.Semantics(exclude_semantics=True, content=drawn)


def _badge_places(tops: Sequence[Point], width: float, height: float) -> list[Point]:
    """Each just above its outline, or as near as it can be without covering another, as in a fan."""
    places: list[Point] = []
    for x, y in tops:
        nearby = [
            (
                max(BADGE / 2, min(x + across * BADGE, width - BADGE)),
                max(BADGE / 2, min(y + (down - 0.35) * BADGE, height - BADGE / 2)),
            )
            for across, down in _BADGE_STEPS
        ]
        free = (place for place in nearby if all(dist(place, other) > BADGE - 1 for other in places))
        places.append(next(free, nearby[0]))
    return places


def _closed(points: Sequence[Point], color: str, thickness: float, dashes: list[int] | None) -> cv.Shape:
    first, *others = points
    paint = ft.Paint(
        color=color,
        stroke_width=thickness,
        style=ft.PaintingStyle.STROKE,
        stroke_join=ft.StrokeJoin.ROUND,
        stroke_dash_pattern=[*dashes] if dashes else None,
    )
    return cv.Path(
        [cv.Path.MoveTo(*first), *(cv.Path.LineTo(*to) for to in others), cv.Path.Close()], paint=paint
    )


def whole_photo_screen(ui: Ui, _: WholePhoto) -> ft.Control:
    photo, look = ui.of(Photos).on_screen, ui.look
    assert photo is not None
    shown = marked_photo(ui, photo, ui.of(Photos).check, look.width, look.height - header_height(look))
    viewer = ft.InteractiveViewer(
        ft.Container(shown, alignment=CENTER), min_scale=1, max_scale=5, expand=True
    )
    return column(header(ui, ui.t("The photo")), viewer, spacing=0, expand=True)


def photo_room(look: Look) -> tuple[float, float]:
    """The most that a photo may take of a step, which leaves room for what was read."""
    if look.is_flat:
        return look.width * 0.42, look.height - header_height(look) - footer_height(look) - 16
    return look.column, look.height * 0.36
