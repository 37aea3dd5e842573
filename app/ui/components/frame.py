"""The parts that every screen has: a header, the messages, and buttons that never scroll away."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from app.state.session import Notice
from app.ui.components.basics import Maybe, column, heading, present, row, text
from app.ui.components.buttons import chip, icon_button
from app.ui.context import Handler, Ui
from app.ui.theme import COLUMN, FELT, GUTTER, ON_FELT, SMALL, TITLE
from app.words.problem_words import storage_text


def header(ui: Ui, title: str, *actions: Maybe, subtitle: str = "", has_back: bool = True) -> ft.Control:
    can_go_back = has_back and len(ui.session.screens) > 1
    room = ui.look.width - 52 * (1 + len(present(actions)))
    size = TITLE - 3 if subtitle or ui.look.text_width(title, TITLE, 1.15) > room else TITLE
    clipped: dict[str, Any] = {
        "overflow": ft.TextOverflow.ELLIPSIS,
        "color": ON_FELT,
        "most": 1.15,
        "room": room,
    }
    words = column(
        text(ui, title, size, bold=True, max_lines=1 if subtitle else 2, **clipped),
        text(ui, subtitle, 14, max_lines=1, **clipped) if subtitle else None,
        spacing=0,
    )
    return ft.Container(
        row(
            icon_button("ARROW_BACK", ui.t("Back"), ui.do(ui.games.back))
            if can_go_back
            else ft.Container(width=10),
            ft.Semantics(header=True, container=True, content=words, expand=True),
            *actions,
            spacing=4,
        ),
        bgcolor=FELT,
        height=46 if ui.look.is_short else 56,
        padding=ft.Padding(2, 0, 4, 0),
    )


def scrolling(ui: Ui, *controls: Maybe, spacing: float = 10) -> ft.Control:
    """A centred column that scrolls from anywhere in its width."""
    side = ui.look.margin
    inside = ft.Container(column(*controls, spacing=spacing), padding=ft.Padding(side, GUTTER, side, GUTTER))
    return ft.Column([inside], scroll=ft.ScrollMode.AUTO, expand=True)


def footer(ui: Ui, *controls: Maybe) -> Maybe:
    if not present(controls):
        return None
    side = 8 if ui.look.is_flat else ui.look.margin
    gap = 2 if ui.look.is_short else 8
    return ft.Container(
        row(*controls),
        padding=ft.Padding(side, gap, side, gap),
        border=ft.Border(top=ft.BorderSide(1, ui.colours.line)),
        key="footer",
    )


def banner(ui: Ui, words: str, *actions: tuple[str, Handler], tone: str = "info") -> ft.Control:
    """`tone` is info, warning or error."""
    colours = ui.colours
    color = {"error": colours.danger_surface, "warning": colours.warning_surface}.get(tone, colours.surface)
    said = text(ui, words, SMALL + 1, most=1.4)
    buttons = [chip(ui, label, handler) for label, handler in actions]
    beside = len(buttons) == 1 and ui.look.text_width(actions[0][0], 17, 1.5) < ui.look.column / 3
    message = ft.Semantics(live_region=True, container=True, content=said, expand=beside or None)
    below = row(*buttons, wrap=True, run_spacing=6, alignment=ft.MainAxisAlignment.END) if buttons else None
    return ft.Container(
        row(message, *buttons) if beside else column(message, below, spacing=6),
        bgcolor=color,
        border=ft.Border.all(1, colours.line),
        border_radius=12,
        padding=ft.Padding(GUTTER, 5 if beside else 10, 6 if beside else GUTTER, 5 if beside else 10),
    )


def messages(ui: Ui) -> Maybe:
    t, session = ui.t, ui.session
    banners = []
    if not session.host.shell.stores:
        words = t("This browser refuses to store anything. Scores will be lost when you close it.")
        banners.append(banner(ui, words, tone="error"))
    if session.notice:
        banners.append(_notice(ui, session.notice))
    if session.open and session.open.unsaved and not (session.notice and session.notice.retry):
        words = f"{t('Not saved yet.')} {storage_text(t, session.open.unsaved)}"
        banners.append(banner(ui, words, (t("Try again"), ui.do(ui.games.retry)), tone="error"))
    if not banners:
        return None
    side = ui.look.margin
    return ft.Container(column(*banners, spacing=4), padding=ft.Padding(side, 4, side, 4), key="messages")


def _notice(ui: Ui, notice: Notice) -> ft.Control:
    offers = ((ui.t("Undo"), notice.undo), (ui.t("Try again"), notice.retry))
    actions = [(label, ui.do(action)) for label, action in offers if action]
    return banner(ui, notice.text, *actions, tone="error" if notice.is_error else "info")


def page(ui: Ui, top: ft.Control, body: Sequence[Maybe], *buttons: Maybe, pinned: Maybe = None) -> ft.Control:
    """`pinned` stays in sight, between the scrolling body and the buttons."""
    side = ui.look.margin
    held = ft.Container(pinned, padding=ft.Padding(side, 4, side, 4), key="pinned") if pinned else None
    return column(top, scrolling(ui, *body), held, messages(ui), footer(ui, *buttons), spacing=0, expand=True)


def sheet(ui: Ui, title: str, *controls: Maybe) -> ft.Control:
    """The content of a sheet that rises over the screen."""
    close = icon_button("CLOSE", ui.t("Close"), ui.do(lambda: None), ui.colours.ink)
    return column(row(ft.Container(heading(ui, title), expand=True), close), *controls, spacing=6)


def over_screen(ui: Ui, content: ft.Control, dismiss: Handler | None) -> ft.Control:
    """A sheet, at the bottom of a phone or in the middle of a wide window. A tap beside it dismisses it."""
    look, foot = ui.look, 20 * ui.look.is_wide
    card = ft.Container(
        content,
        width=min(look.width, COLUMN),
        padding=GUTTER,
        margin=ft.Margin(0, 16, 0, foot),
        bgcolor=ui.colours.background,
        border_radius=ft.BorderRadius(20, 20, foot, foot),
    )
    placed = ft.Column(
        [ft.GestureDetector(card, on_tap=lambda: None, exclude_from_semantics=True)],
        scroll=ft.ScrollMode.AUTO,
        alignment=ft.MainAxisAlignment.CENTER if look.is_wide else ft.MainAxisAlignment.END,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        width=look.width,
    )
    shade = ft.Container(placed, bgcolor="#99000000")
    return ft.GestureDetector(
        shade, on_tap=dismiss or (lambda: None), exclude_from_semantics=True, key="sheet"
    )
