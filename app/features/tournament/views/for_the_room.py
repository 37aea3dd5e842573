"""The standings and the tables for everyone: in big type, as a picture, and as files."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

import flet as ft

from app.features.tournament import commands, routes
from app.features.tournament.club import Club
from app.features.tournament.listings import standings_listing, tables_listing
from app.session.commands import Fill
from app.session.double_tap import Zone
from app.widgets.basics import column, row, spoken, text
from app.widgets.buttons import Choice, button, choices, icon_button
from app.widgets.forms import fill
from app.widgets.frame import foot_button, header, header_height, page
from app.widgets.theme import FELT, GOLD, GUTTER, LIGHT, ON_FELT, ON_FELT_SOFT
from app.widgets.ui import Ui
from app.words.listing import Listing, Row

_SMALLEST_TYPE, _LARGEST_TYPE = 15, 44
# In sizes of the type.
_LINE, _ROW_PADDING, _NARROWEST_ROW = 1.2, 0.14, 17
_ON_ONE_LINE: dict[str, Any] = {"no_wrap": True}
_PICTURE_PIXELS = 1080
# An older phone draws nothing larger.
_TALLEST_PICTURE = 4000


def _listing(ui: Ui, route: routes.ForTheRoom | routes.ShareTournament) -> Listing:
    document = ui.of(Club).open.document
    return (
        standings_listing(ui.t, document)
        if route.listing == "standings"
        else tables_listing(ui.t, document, route.round)
    )


def room_screen(ui: Ui, route: routes.ForTheRoom) -> ft.Control:
    t, look, listing = ui.t, ui.look, _listing(ui, route)
    rows = [replace(one, details=()) for one in listing.rows]
    width, height = look.width - GUTTER, look.height - header_height(look) - 2 * GUTTER

    size, each = _layout(ui, listing, width, height)
    columns = max(1, ceil(len(rows) / each))
    with ui.looking(replace(look, scale=1)):
        parts = [
            column(
                *_rows(ui, listing, rows[at : at + each], size, width / columns - GUTTER), spacing=0, expand=1
            )
            for at in range(0, len(rows), each)
        ]
    other, label = ("tables", t("Tables")) if route.listing == "standings" else ("standings", t("Standings"))
    switch = icon_button(
        "SWAP_HORIZ", label, ui.do(Fill.by(route.with_field, "listing", None, other), Zone.TOP)
    )
    body = ft.Container(
        row(*parts, spacing=GUTTER, vertical_alignment=ft.CrossAxisAlignment.START), padding=GUTTER
    )
    top = header(ui, listing.lines[0], switch, subtitle=" · ".join((*listing.lines[1:], listing.title)))
    return column(top, ft.Column([body], scroll=ft.ScrollMode.AUTO, expand=True), spacing=0, expand=True)


def _layout(ui: Ui, listing: Listing, width: float, height: float) -> tuple[float, int]:
    """The largest type that fits, and the rows to a column. What does not fit even so, scrolls."""
    name_share, each = listing.widths[1] / sum(listing.widths), max(1, len(listing.rows))
    for size in range(_LARGEST_TYPE, _SMALLEST_TYPE - 1, -1):
        for columns in range(1, int(width / (size * _NARROWEST_ROW)) + 1):
            each = max(1, ceil(len(listing.rows) / columns))
            name_width = (width / columns - GUTTER - 8) * name_share - 6
            if _fits(ui, listing, each, size, name_width, height):
                return size, each
    return _SMALLEST_TYPE, each


def _fits(ui: Ui, listing: Listing, each: int, size: float, name_width: float, height: float) -> bool:
    def height_of(one: Row) -> float:
        names = (cell for cell, align in zip(one.cells, listing.aligns, strict=False) if align == "left")
        lines = max(ui.look.lines(name, size, name_width) for name in names)
        return size * (lines * _LINE + 2 * _ROW_PADDING)

    room = height - size * _LINE
    columns = (listing.rows[at : at + each] for at in range(0, len(listing.rows), each))
    return each * size * _LINE <= room and all(sum(map(height_of, rows)) <= room for rows in columns)


def _rows(ui: Ui, listing: Listing, rows: Sequence[Row], size: float, width: float) -> list[ft.Control]:
    widths = [(width - 8) * share / sum(listing.widths) for share in listing.widths]

    def line(
        cells: Sequence[str], size: float, *, bold: bool = False, color: str | None = None
    ) -> ft.Control:
        drawn = (
            ft.Container(
                text(
                    ui,
                    cell,
                    size,
                    bold=bold or at == 0,
                    color=color,
                    max_width=room - 6,
                    **({} if align == "left" else _ON_ONE_LINE),
                ),
                width=room,
                alignment=ft.Alignment(-1 if align == "left" else 1, 0),
                padding=ft.Padding(6 if align == "left" else 0, 0, 0, 0),
            )
            for at, (cell, room, align) in enumerate(zip(cells, widths, listing.aligns, strict=False))
        )
        return row(*drawn, spacing=0)

    def body(at: int, one: Row) -> ft.Control:
        details = line(one.details, size * 0.85, color=ui.colours.soft) if one.details else None
        inside = column(line(one.cells, size, bold=one.is_bold), details, spacing=0)
        box = ft.Container(
            inside,
            bgcolor=None if at % 2 else ui.colours.surface,
            padding=ft.Padding(4, size * _ROW_PADDING, 4, size * _ROW_PADDING),
        )
        return spoken(", ".join(filter(None, (*one.cells, *one.details))), box)

    head = ft.Container(
        line(listing.head, max(13, size * 0.7), color=ui.colours.soft), padding=ft.Padding(4, 0, 4, 2)
    )
    return [head, *(body(at, one) for at, one in enumerate(rows))]


def share_screen(ui: Ui, route: routes.ShareTournament) -> ft.Control:
    t, listing, shares = ui.t, _listing(ui, route), ui.device.can_share
    width = min(ui.look.column, 380)
    # An estimate on the tall side: every name may take two lines.
    height = 200 + sum(66 if one.details else 46 for one in listing.rows)
    with ui.looking(replace(ui.look, colours=LIGHT, scale=1)):
        picture = ui.device.offer_picture(
            _card(ui, listing, width), min(_PICTURE_PIXELS / width, _TALLEST_PICTURE / height)
        )
    kinds = [
        Choice(label, route.listing == kind, fill(ui, route, "listing", kind))
        for kind, label in (("tables", t("Tables")), ("standings", t("Standings")))
    ]
    files = row(
        button(ui, t("PDF to print"), ui.do(commands.Send("pdf")), expand=1),
        button(ui, t("Spreadsheet"), ui.do(commands.Send("csv")), expand=1),
        intrinsic_height=True,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )
    save = foot_button(
        ui, t("Save the picture"), commands.Send("png"), "plain" if shares else "main", expand=1
    )
    send = foot_button(ui, t("Send the picture"), commands.Send("png", by_share_menu=True), "main", expand=1)
    return page(
        ui,
        header(ui, t("Share")),
        [choices(ui, kinds, 2), files, column(picture, center=True)],
        save,
        send if shares else None,
    )


def _card(ui: Ui, listing: Listing, width: float) -> ft.Control:
    rows = column(*_rows(ui, listing, listing.rows, 15, width - 32), spacing=0)
    return ft.Container(
        column(
            text(ui, listing.title, 22, bold=True, color=GOLD, max_width=width - 20),
            text(ui, " · ".join(listing.lines), 16, color=ON_FELT),
            ft.Container(rows, bgcolor=LIGHT.background, border_radius=10, padding=6),
            text(ui, " · ".join(listing.foot), 13, color=ON_FELT_SOFT, center=True),
            spacing=6,
        ),
        width=width,
        bgcolor=FELT,
        padding=10,
    )
