"""How a step lies around its keypad: on a phone, on a phone on its side, and beside the other sides."""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from app.features.counting.views.board_step import hint_line
from app.features.counting.views.other_sides import beside_the_others
from app.features.counting.views.pad_layout import HINT_SIZE, growth
from app.features.round.draft import Draft
from app.platform import components
from app.session.commands import Notice
from app.widgets.basics import OptionalControl, column, row
from app.widgets.buttons import tall
from app.widgets.frame import notice_banner
from app.widgets.theme import GUTTER
from app.widgets.ui import Ui


def scrolling_notice(ui: Ui) -> Notice | None:
    """In large text on a short screen, a notice that stayed in place would leave nothing to scroll."""
    notice = ui.session.messages.notice
    return notice if notice and not notice.is_error and ui.look.is_short and ui.look.scale > 1.2 else None


def hint_over_keys(ui: Ui, words: str, *, is_refusal: bool = False) -> ft.Control:
    line = hint_line(ui, ui.look, words, HINT_SIZE * growth(ui.look), is_refusal, None)
    return tall(ft.Container(line, expand=True), 40)


def over_keys(
    ui: Ui,
    draft: Draft,
    questions: Callable[[], list[OptionalControl]],
    display: Callable[[], ft.Control],
    keys: ft.Control,
) -> ft.Control:
    """The keys and the `display` of what they have typed stay in sight, and the `questions` scroll.

    Each is drawn at the width that it gets.
    """
    look = ui.look

    def both() -> ft.Control:
        return column(_scrolling(ui, draft, questions), _pinned(ui, display), spacing=0, expand=True)

    if not look.is_flat:
        return column(beside_the_others(ui, draft, both), keys, spacing=0, expand=True)
    width, is_by_cards = min(look.width * 0.56, 400), draft.method(draft.step.side) == "cards"
    fits_over_keys = look.height >= 380 or is_by_cards
    with ui.looking(replace(look, width=look.width - width)):
        left = _scrolling(ui, draft, questions) if fits_over_keys else both()
    with ui.looking(replace(look, width=width)):
        right = [_pinned(ui, display), keys] if fits_over_keys else [keys]
    beside = ft.Column(right, spacing=0, width=width, alignment=ft.MainAxisAlignment.END)
    return row(left, beside, spacing=0, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def _scrolling(ui: Ui, draft: Draft, questions: Callable[[], list[OptionalControl]]) -> ft.Control:
    notice, refused, side = scrolling_notice(ui), ui.session.messages.refusal, max(GUTTER, ui.look.margin)
    inside = column(notice_banner(ui, notice) if notice else None, *questions(), spacing=4)
    area = ft.Column(
        [ft.Container(inside, padding=ft.Padding(side, 6, side, 4))], scroll=ft.ScrollMode.ALWAYS
    )
    # The biribaki can lie below the counters, out of sight.
    is_due = draft.step.kind == "hand" and draft.side.method == "sums" and not draft.biribaki(draft.step.side)
    is_missed = refused and refused.about == "biribaki"
    target = {"scroll_key": "biribaki"} if is_due or is_missed else {}
    return ft.Container(components.scrolled(area, (refused, draft.step), **target), expand=True)


def _pinned(ui: Ui, display: Callable[[], ft.Control]) -> ft.Control:
    refused, side = ui.session.messages.refusal, ui.look.margin
    refusal = hint_over_keys(ui, refused.text, is_refusal=True) if refused else None
    return ft.Container(column(refusal, display(), spacing=0), padding=ft.Padding(side, 2, side, 2))
