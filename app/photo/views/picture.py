"""The photo, with an outline and a number on all that was found in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import flet as ft
import flet.canvas as cv

from app.photo.album import Photo
from app.photo.check import Check
from app.photo.views.parts import BADGE, number_badge
from app.reader.reading import Point
from app.session.routes import WholePhoto
from app.widgets.basics import CENTER, column
from app.widgets.frame import footer_height, header, header_height
from app.widgets.theme import CARD_BLACK, GOLD, ON_FELT, Look
from app.widgets.ui import Ui, remembered


class _Mark(NamedTuple):
    outline: tuple[Point, ...]
    face: str
    kind: Literal["counted", "open", "not_counted"]


def _marks(check: Check | None) -> tuple[_Mark, ...]:
    if check is None:
        return ()
    chosen, doubts = check.chosen, check.doubts
    marks = [_Mark(found.outline, "×", "not_counted") for found in check.loose]
    for item, found in enumerate(check.items):
        face = str(item + 1)
        if item in doubts:
            marks.append(_Mark(found.outline, face, "open"))
        else:
            marks.append(_Mark(found.outline, face, "counted" if item in chosen else "not_counted"))
    return tuple(mark for mark in marks if mark.outline)


def fitted(photo: Photo, most_width: float, most_height: float) -> tuple[float, float]:
    width = min(most_width, most_height * photo.width_to_height)
    return width, width / photo.width_to_height


def marked_photo(ui: Ui, photo: Photo, most_width: float, most_height: float) -> ft.Control:
    width, height = fitted(photo, most_width, most_height)
    layers = [_image(ui, ui.look, photo.jpeg), _overlay(ui, ui.look, _marks(photo.check), width, height)]
    return ft.Stack(layers, width=width, height=height, fit=ft.StackFit.EXPAND)


@remembered
def _image(ui: Ui, look: Look, jpeg: bytes) -> ft.Control:
    """By itself, so that an answer does not send it again."""
    return ft.Image(src=jpeg, fit=ft.BoxFit.FILL, border_radius=8, exclude_from_semantics=True)


@remembered
def _overlay(ui: Ui, look: Look, marks: tuple[_Mark, ...], width: float, height: float) -> ft.Control:
    shapes: list[cv.Shape] = []
    badges = []
    for mark in marks:
        points = [(x * width, y * height) for x, y in mark.outline]
        # Dark under light shows on any cloth.
        thickness, dashes = {"counted": (2, None), "open": (3, [8, 5]), "not_counted": (1.5, [3, 4])}[
            mark.kind
        ]
        shapes.append(_closed(points, CARD_BLACK, thickness + 2, None))
        shapes.append(_closed(points, GOLD if mark.kind == "open" else ON_FELT, thickness, dashes))
        middle, top = sum(x for x, _ in points) / len(points), min(y for _, y in points)
        left = max(0, min(middle - BADGE / 2, width - BADGE - 12))
        above = max(0, min(top - BADGE + 4, height - BADGE))
        badges.append(number_badge(ui, mark.face, is_open=mark.kind == "open", left=left, top=above))
    drawn = ft.Stack([cv.Canvas(shapes, width=width, height=height), *badges])
    return ft.Semantics(exclude_semantics=True, content=drawn)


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
    photo, look = ui.features.photos.on_screen, ui.look
    assert photo is not None
    shown = marked_photo(ui, photo, look.width, look.height - header_height(look))
    viewer = ft.InteractiveViewer(
        ft.Container(shown, alignment=CENTER), min_scale=1, max_scale=5, expand=True
    )
    return column(header(ui, ui.t("The photo")), viewer, spacing=0, expand=True)


def photo_room(look: Look) -> tuple[float, float]:
    """The most that a photo may take of a step, which leaves room for what was read."""
    if look.is_flat:
        return look.width * 0.42, look.height - header_height(look) - footer_height(look) - 16
    return look.column, look.height * 0.36
