"""The parts that every screen has: a header, the messages, and buttons that never scroll away."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import flet as ft

from app.session.commands import Back, Command, DropTyping, Go, Notice
from app.session.double_tap import Zone
from app.session.routes import Route
from app.widgets.basics import OptionalControl, column, heading, present, row, text
from app.widgets.buttons import button, chip, icon_button
from app.widgets.theme import BETWEEN, COLUMN, FELT, GUTTER, ON_FELT, SMALL, TARGET, TITLE, Look
from app.widgets.ui import Handler, Ui


def header_height(look: Look) -> float:
    return 46 if look.is_short else 56


def footer_height(look: Look) -> float:
    return TARGET + (7 if look.is_short else 29)


def header(
    ui: Ui, title: str, *actions: OptionalControl, subtitle: str = "", has_back: bool = True
) -> ft.Control:
    can_go_back = has_back and ui.session.navigation.screen != ui.session.navigation.trail[0]
    max_width = ui.look.width - 52 * (1 + len(present(actions)))
    size = TITLE - 3 if subtitle or ui.look.text_width(title, TITLE, 1.15) > max_width else TITLE
    clipped: dict[str, Any] = {
        "overflow": ft.TextOverflow.ELLIPSIS,
        "color": ON_FELT,
        "max_scale": 1.15,
        "max_width": max_width,
    }
    words = column(
        text(ui, title, size, bold=True, max_lines=1 if subtitle else 2, **clipped),
        text(ui, subtitle, 14, max_lines=1, **clipped) if subtitle else None,
        spacing=0,
    )
    return ft.Container(
        row(
            icon_button("ARROW_BACK", ui.t("Back"), ui.do(Back(), Zone.TOP))
            if can_go_back
            else ft.Container(width=10),
            ft.Semantics(header=True, container=True, content=words, expand=True),
            *actions,
            spacing=4,
        ),
        bgcolor=FELT,
        height=header_height(ui.look),
        padding=ft.Padding(2, 0, 4, 0),
    )


def header_button(ui: Ui, icon_name: str, label: str, route: Route) -> ft.Control:
    return icon_button(icon_name, label, ui.do(Go(route), Zone.TOP))


def scrolling(
    ui: Ui, *controls: OptionalControl, spacing: float = 10, expand: bool | None = True
) -> ft.Column:
    """A centred column that scrolls from anywhere in its width."""
    side = ui.look.margin
    inside = ft.Container(column(*controls, spacing=spacing), padding=ft.Padding(side, GUTTER, side, GUTTER))
    return ft.Column([inside], scroll=ft.ScrollMode.AUTO, expand=expand)


def foot_button(
    ui: Ui,
    label: str,
    command: Command | None,
    kind: Literal["main", "plain", "danger"] = "plain",
    *,
    expand: bool | int | None = True,
    **options: Any,
) -> ft.Control:
    """A button for the `footer`. With no command it is disabled."""
    return button(ui, label, ui.do(command, Zone.FOOT) if command else None, kind, expand=expand, **options)


def footer(ui: Ui, *controls: OptionalControl, spacing: float = 8) -> OptionalControl:
    if not present(controls):
        return None
    side = 8 if ui.look.is_flat else ui.look.margin
    gap = 2 if ui.look.is_short else 8
    return ft.Container(
        row(*controls, spacing=spacing),
        padding=ft.Padding(side, gap, side, gap),
        border=ft.Border(top=ft.BorderSide(1, ui.colours.line)),
        key="footer",
    )


def banner(
    ui: Ui, words: str, *actions: tuple[str, Handler], tone: str = "info", names_buttons: bool = False
) -> ft.Control:
    """`tone` is info, warning or error. `names_buttons` lets a screen reader tell several alike apart."""
    colours = ui.colours
    color = {"error": colours.danger_surface, "warning": colours.warning_surface}.get(tone, colours.surface)
    said = text(ui, words, SMALL + 1, max_scale=1.4)
    buttons = [
        chip(ui, label, handler, spoken=f"{label}: {words}" if names_buttons else "")
        for label, handler in actions
    ]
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


def messages(ui: Ui, *, with_notice: bool = True) -> OptionalControl:
    t, session, notice = ui.t, ui.session, ui.session.messages.notice if with_notice else None
    banners = []
    if not session.host.shell.stores:
        words = t("This browser refuses to store anything. Scores will be lost when you close it.")
        banners.append(banner(ui, words, tone="error"))
    if notice:
        banners.append(notice_banner(ui, notice))
    if (warning := ui.warning()) and not (notice and notice.retry):
        banners.append(notice_banner(ui, warning))
    if not banners:
        return None
    side = ui.look.margin
    return ft.Container(column(*banners, spacing=4), padding=ft.Padding(side, 4, side, 4), key="messages")


def notice_banner(ui: Ui, notice: Notice) -> ft.Control:
    offers = ((ui.t("Undo"), notice.undo), (ui.t("Try again"), notice.retry))
    actions = [(label, ui.do(command)) for label, command in offers if command]
    return banner(ui, notice.text, *actions, tone="error" if notice.is_error else "info")


def _restored(ui: Ui, route: Route) -> OptionalControl:
    """Above a form that has opened with what was typed before."""
    t, restored = ui.t, ui.session.forms.restored(route)
    if restored is None:
        return None
    said = t("These changes from last time are not saved.")
    if restored == "overtaken":
        said += " " + t("The same thing was changed meanwhile. Saving replaces that change.")
    drop = (t("Drop them"), ui.do(DropTyping()))
    return banner(ui, said, drop, tone="error" if restored == "overtaken" else "warning")


def page(
    ui: Ui,
    top: ft.Control,
    body: Sequence[OptionalControl],
    *buttons: OptionalControl,
    pinned: OptionalControl = None,
) -> ft.Control:
    """`pinned` stays in sight, between the scrolling body and the buttons."""
    side = ui.look.margin
    held = ft.Container(pinned, padding=ft.Padding(side, 4, side, 4), key="pinned") if pinned else None
    inside = scrolling(ui, _restored(ui, ui.session.navigation.screen), *body)
    return column(top, inside, held, messages(ui), footer(ui, *buttons), spacing=0, expand=True)


def side_by_side(left: ft.Control, right: OptionalControl = None) -> ft.Control:
    """Each is drawn with the look's `half`."""
    halves = ft.Container(left, expand=1), ft.Container(right, expand=1)
    return row(*halves, spacing=BETWEEN, vertical_alignment=ft.CrossAxisAlignment.START)


def spread_page(
    ui: Ui,
    top: ft.Control,
    first: Callable[[], Sequence[OptionalControl]],
    second: Callable[[], Sequence[OptionalControl]],
    *buttons: OptionalControl,
) -> ft.Control:
    """A page whose two parts stand side by side in a wide window, and otherwise follow each other."""
    with ui.looking(ui.look.half):
        left, right = present(first()), present(second())
    if not (ui.look.is_wide and left and right):
        return page(ui, top, [*left, *right], *buttons)
    with ui.looking(ui.look.spread):
        return page(ui, top, [side_by_side(column(*left, spacing=10), column(*right, spacing=10))], *buttons)


def popup(ui: Ui, title: str, *controls: OptionalControl) -> ft.Control:
    """The content of a popup that rises over the screen."""
    close = icon_button("CLOSE", ui.t("Close"), ui.do(Back()), ui.colours.ink)
    top = row(ft.Container(heading(ui, title), expand=True), close)
    return column(top, _restored(ui, ui.session.navigation.top), *controls, spacing=6)


def over_screen(ui: Ui, content: ft.Control, dismiss: Handler | None) -> ft.Control:
    """A popup, at the bottom of a phone or in the middle of a wide window. A tap beside it dismisses it."""
    look, foot = ui.look, 20 if ui.look.is_wide else 0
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
        shade, on_tap=dismiss or (lambda: None), exclude_from_semantics=True, key="popup"
    )
