"""A side's melds, entered on the pad."""

from typing import NamedTuple

import flet as ft

from app.features.counting.views.meld_chips import meld_chips, must_abridge
from app.features.counting.views.meld_pad import meld_pad
from app.features.counting.views.other_sides import beside_the_others
from app.features.counting.views.pad_layout import FULL_MELD, SMALLEST_HINT, PadLayout, growth, hint_size
from app.features.counting.views.pad_tools import set_buttons, wild_buttons
from app.features.game.open_game import OpenGame
from app.features.photo.commands import OpenCamera
from app.features.round import pad, refusals
from app.features.round.draft import Draft
from app.platform.components import scrolled
from app.session.commands import Notice
from app.widgets.basics import CENTER, OptionalControl, column, icon, note, row, text
from app.widgets.buttons import icon_button, pressable
from app.widgets.keys import is_roomy
from app.widgets.theme import FELT, TARGET, Look
from app.widgets.ui import Ui, remembered
from app.words.game_words import line_name
from app.words.translator import signed


class _Hint(NamedTuple):
    """What to do now. `brief` is for a window with room for one line."""

    full: str
    brief: str = ""
    # It is shown even if the melds must make way for it.
    is_urgent: bool = False
    stands_out: bool = False


def board_step(ui: Ui, draft: Draft) -> ft.Control:
    look, side, layout = ui.look, draft.side, PadLayout.of(ui.look)
    bright = pad.wild_keys(side, draft.rules) if pad.waits_for_wild(side) or side.asks_suit else None
    tools = None
    if not layout.tools_in_footer:
        buttons = wild_buttons(ui, draft, min(look.width - 4, 532))
        tools = ft.Container(buttons, bgcolor=FELT, padding=ft.Padding(2, 2, 2, 0), alignment=CENTER)
    above = column(*_above_the_keys(ui, draft, layout), spacing=0, expand=True)
    return column(above, tools, meld_pad(ui, look, side.anchor, bright), spacing=0, expand=True)


def notice_as_hint(ui: Ui) -> Notice | None:
    """In a short window a banner would cover the melds. The footer's Undo stands in for the banner's."""
    notice = ui.session.messages.notice
    return notice if notice and not notice.is_error and PadLayout.of(ui.look).has_one_row else None


def _above_the_keys(ui: Ui, draft: Draft, layout: PadLayout) -> list[OptionalControl]:
    look, hint = ui.look, _hint(ui, draft)
    height = layout.hint_height(look)
    # A banner at the top has taken the hint's room.
    has_notice = ui.session.messages.notice and not notice_as_hint(ui)
    has_banner = bool(has_notice or ui.of(OpenGame).unsaved or not ui.session.host.shell.stores)
    in_a_strip = layout.has_one_row and not is_roomy(look)
    if layout.has_one_row and has_banner:
        height = 0
    fitting = ((words, hint_size(look, words, height)) for words in (hint.full, hint.brief) if words)
    words, size = next(((words, size) for words, size in fitting if size), (hint.full, None))
    if in_a_strip and (not draft.side.melds or (hint.is_urgent and size is None)):
        size = hint_size(look, hint.full, layout.space) or SMALLEST_HINT
        return [ft.Container(hint_line(ui, look, hint.full, size, hint.stands_out, None), expand=True)]
    if in_a_strip:
        line = hint_line(ui, look, words if size else "", size or SMALLEST_HINT, hint.stands_out, height)
        return [_meld_row(ui, draft, layout, is_low=layout.space - height < FULL_MELD or has_banner), line]
    line = hint_line(ui, look, words, size or SMALLEST_HINT, hint.stands_out, height if size else None)
    return [beside_the_others(ui, draft, lambda: _meld_rows(ui, draft, layout.space - height)), line]


def _meld_rows(ui: Ui, draft: Draft, height: float) -> ft.Control:
    chips = meld_chips(ui, draft, "ends" if must_abridge(ui, draft, height) else "full")
    if chips:
        laid: ft.Control = row(
            *chips, camera_chip(ui, draft, is_icon=True), spacing=5, run_spacing=5, wrap=True
        )
    else:
        camera = camera_chip(ui, draft)
        laid = column(_head_start(ui, draft), camera, center=True) if camera else _head_start(ui, draft)
    board = ft.Column([ft.Container(laid, padding=6)], scroll=ft.ScrollMode.AUTO)
    return ft.Container(scrolled(board, len(chips), offset=-1), expand=True)


def _meld_row(ui: Ui, draft: Draft, layout: PadLayout, *, is_low: bool) -> ft.Control:
    """The newest comes first."""
    chips = meld_chips(ui, draft, "ends" if must_abridge(ui, draft, 0) else "small", is_low=is_low)
    laid = row(*reversed(chips), spacing=5, scroll=ft.ScrollMode.HIDDEN)
    strip = scrolled(laid, len(chips), offset=0)
    melds = ft.Container(strip, padding=ft.Padding(6, 0, 6, 0), alignment=ft.Alignment(-1, 0), expand=True)
    beside = set_buttons(ui, draft) if layout.tools_in_footer and not ui.look.is_flat else []
    return row(camera_chip(ui, draft, is_icon=True), melds, *beside, spacing=0, expand=True)


def camera_chip(ui: Ui, draft: Draft, *, is_icon: bool = False) -> OptionalControl:
    if not draft.may_photograph:
        return None
    label, colours = ui.t("Add a photo"), ui.colours
    if is_icon:
        return icon_button("ADD_A_PHOTO_OUTLINED", label, ui.do(OpenCamera()), colours.ink)
    face = row(
        icon("ADD_A_PHOTO_OUTLINED", colours.ink),
        text(ui, label, 16, bold=True, max_scale=growth(ui.look)),
        tight=True,
    )
    return pressable(
        label,
        face,
        ui.do(OpenCamera()),
        ink=False,
        height=TARGET,
        bgcolor=colours.surface,
        border=ft.Border.all(1, colours.line),
        border_radius=22,
        padding=ft.Padding(14, 0, 14, 0),
    )


def _head_start(ui: Ui, draft: Draft) -> ft.Control:
    """Says whose board this is, and why an empty one is not at zero."""
    t, side = ui.t, draft.step.side
    name = draft.name(t, side)
    lines = ", ".join(f"{line_name(t, line)} {signed(line.points)}" for line in draft.score.sides[side].lines)
    size, color = 28 if len(name) <= 24 else 18, ui.colours.of_team(draft.teams[side])
    so_far = note(ui, t("Counted so far: {points}", points=lines), center=True, max_scale=growth(ui.look))
    return column(
        text(ui, name, size, bold=True, color=color, center=True, max_scale=1.1),
        so_far if lines else None,
        margin=ft.Margin(0, 12, 0, 0),
    )


def _hint(ui: Ui, draft: Draft) -> _Hint:
    t, side, refusal = ui.t, draft.side, ui.session.messages.refusal
    if refusal:
        return _Hint(refusal.text, is_urgent=True, stands_out=True)
    if notice := notice_as_hint(ui):
        return _Hint(notice.text, notice.brief, is_urgent=True, stands_out=True)
    if side.typed and side.stage != "hand":
        return _Hint(f"{side.typed}_", is_urgent=True)
    if side.asks_suit:
        question = t("Is that 2 of the run's own suit? Then the biriba is clean.")
        return _Hint(question, t("Is that 2 of the run's own suit?"), is_urgent=True)
    if pad.waits_for_wild(side):
        return _Hint(t("Tap the card that the wild stands for."), t("Which card does it stand for?"), True)
    if side.anchor and draft.rules.sets:
        return _Hint(t("Now its other end, or the same rank for a set."), t("Now its other end."))
    if side.anchor:
        return _Hint(t("Now its other end."))
    if side.replacing:
        return _Hint(t("Tap the meld's new first and last card."), t("Tap its new ends."), is_urgent=True)
    if pad.may_be_wrong_ace(side, draft.rules):
        warning = t("That run starts at the low ace. For Q-K-A, undo and use the ace after the K.")
        return _Hint(warning, t("Low ace. Did you mean Q-K-A?"))
    if misread := refusals.still_to_enter(t, draft):
        return _Hint(misread, is_urgent=True, stands_out=True)
    if not side.melds and ui.look.width >= 560 and not ui.look.is_flat and not ui.device.is_phone:
        return _Hint(t("Click a run's first and last card, or type it, such as 3-9H, and press Enter."))
    if not side.melds:
        return _Hint(t("Tap a run's first and last card, or swipe along it."))
    return _Hint(t("Enter the next meld, or tap one to change it."), t("Enter the next meld."))


@remembered
def hint_line(
    ui: Ui, look: Look, hint: str, size: float, stands_out: bool, height: float | None
) -> ft.Control:
    words = text(ui, hint, size, bold=stands_out, center=True, max_scale=1)
    return ft.Container(
        ft.Semantics(live_region=True, container=True, content=words),
        height=height,
        alignment=CENTER,
        padding=ft.Padding(8, 0, 8, 0),
        bgcolor=ui.colours.warning_surface if stands_out else None,
    )
