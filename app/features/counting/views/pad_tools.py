"""The keys beside the cards: the wilds, a set's size, and the answers about a 2."""

import flet as ft

from app.features.counting.views.pad_layout import PadLayout, growth
from app.features.round import commands, pad
from app.features.round.draft import Draft
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, row, text
from app.widgets.buttons import pressable
from app.widgets.theme import CARD_BLACK, CARD_LIT, FELT, FELT_BUTTON, ON_FELT, TARGET, Look
from app.widgets.ui import Ui, remembered
from scoring import Suit

_SIGN_WIDTH = TARGET + 4


def _current_set(draft: Draft) -> int | None:
    meld = pad.meld_at(draft.side, draft.side.current, draft.rules)
    return draft.side.current if meld and not meld.suit else None


def wild_buttons(ui: Ui, draft: Draft, width: float) -> ft.Control:
    side, layout = draft.side, PadLayout.of(ui.look)
    zone = Zone.FOOT if layout.tools_in_footer else Zone.BODY
    meld = pad.meld_at(side, side.current, draft.rules)
    if side.asks_suit and meld and meld.suit and side.current is not None:
        return _answers(ui, ui.look, side.current, meld.suit, width, zone)
    has_room_for_signs = ui.look.is_flat or not layout.tools_in_footer
    return _wilds(ui, ui.look, side.wild, _current_set(draft) if has_room_for_signs else None, width, zone)


def set_buttons(ui: Ui, draft: Draft) -> list[ft.Control]:
    return _signs(ui, _current_set(draft), Zone.BODY)


@remembered
def _answers(ui: Ui, look: Look, meld: int, suit: Suit, width: float, zone: Zone) -> ft.Control:
    yes = _tool(
        ui,
        ui.t("Yes, 2{suit}", suit=suit.symbol),
        commands.SetOwnTwo(meld, True),
        zone,
        width * 0.42,
        lit=True,
    )
    no = _tool(ui, ui.t("No, another suit"), commands.SetOwnTwo(meld, False), zone, width * 0.58, lit=True)
    return row(yes, no, spacing=0, width=width)


@remembered
def _wilds(
    ui: Ui, look: Look, armed: commands.Wild | None, current_set: int | None, width: float, zone: Zone
) -> ft.Control:
    signs = _signs(ui, current_set, zone)
    each = (width - len(signs) * _SIGN_WIDTH) / 2
    wilds: tuple[tuple[commands.Wild, str], ...] = (("JK", ui.t("Joker")), ("2", ui.t("Wild 2")))
    keys = (_tool(ui, name, commands.ArmWild(wild), zone, each, lit=armed == wild) for wild, name in wilds)
    return row(*keys, *signs, spacing=0, width=width)


def _signs(ui: Ui, meld: int | None, zone: Zone) -> list[ft.Control]:
    if meld is None:
        return []
    return [
        _tool(ui, ui.t("One card fewer"), commands.ResizeSet(meld, -1), zone, _SIGN_WIDTH, face="−"),
        _tool(ui, ui.t("One card more"), commands.ResizeSet(meld, 1), zone, _SIGN_WIDTH, face="+"),
    ]


def _tool(
    ui: Ui, label: str, edit: commands.Edit, zone: Zone, width: float, *, lit: bool = False, face: str = ""
) -> ft.Control:
    # Words that need a second line must stay small enough for two.
    fits_a_line = ui.look.text_width(label, 17, growth(ui.look)) <= width
    words = text(
        ui,
        face or label,
        24 if face else 17 if fits_a_line else 15,
        bold=True,
        color=CARD_BLACK if lit else ON_FELT,
        center=True,
        max_scale=growth(ui.look) if fits_a_line and not face else 1,
        max_width=width - 4,
    )
    return pressable(
        label,
        words,
        ui.do(edit, zone),
        selected=lit or None,
        ink=False,
        width=width,
        height=TARGET,
        alignment=CENTER,
        bgcolor=CARD_LIT if lit else FELT_BUTTON,
        border=ft.Border.all(1.5, FELT),
        border_radius=8,
    )
