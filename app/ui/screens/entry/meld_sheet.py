"""What can be done to a meld that is already on the board."""

from collections.abc import Callable
from functools import partial

import flet as ft

from app.state import pad
from app.storage.format.entry import SideEntry
from app.ui.components.basics import row
from app.ui.components.buttons import button, link
from app.ui.components.cards import card_row
from app.ui.components.frame import sheet
from app.ui.context import Handler, Ui
from scoring import Card, Meld, parse_cards, read_meld


def meld_sheet(ui: Ui, index: int, notation: str) -> ft.Control:
    t, rules = ui.t, ui.session.current.game.rules
    cards = parse_cards(notation)
    meld = read_meld(cards, rules)

    def on_meld(change: Callable[[SideEntry], SideEntry]) -> Handler:
        # Another window may have changed the board while this sheet was open.
        return ui.do(
            ui.flow.edit,
            ui.flow.step,
            lambda side: change(side) if side.melds[index : index + 1] == (notation,) else side,
        )

    def arm(wild: pad.Wild) -> Handler:
        return on_meld(lambda side: pad.arm_wild(pad.select(side, index), wild, rules))

    options: list[ft.Control] = []
    if isinstance(meld, Meld) and meld.wild is None:
        options.append(
            row(button(ui, t("Joker"), arm("JK"), expand=1), button(ui, t("Wild 2"), arm("2"), expand=1))
        )
    if isinstance(meld, Meld) and meld.suit is None:
        fewer, more = (
            on_meld(partial(pad.resize_set, index=index, change=by, rules=rules)) for by in (-1, 1)
        )
        options.append(
            row(
                button(ui, t("One card fewer"), fewer, expand=1),
                button(ui, t("One card more"), more, expand=1),
            )
        )
    if isinstance(meld, Meld) and meld.wild:
        options.append(
            link(
                ui,
                "STAR_OUTLINE",
                t("It has no wild"),
                on_meld(partial(pad.remove_wild, index=index, rules=rules)),
            )
        )
        if meld.suit and meld.wild.rank == "2":
            own = meld.wild != Card("2", meld.suit)
            label = (
                t("The wild is the 2{suit}", suit=meld.suit.symbol)
                if own
                else t("The wild 2 is of another suit")
            )
            options.append(
                link(
                    ui,
                    "SWAP_HORIZ",
                    label,
                    on_meld(partial(pad.set_own_two, index=index, rules=rules, own=own)),
                )
            )
    shown, wild_at = (meld.cards, meld.wild_at) if isinstance(meld, Meld) else (cards, None)
    return sheet(
        ui,
        t("Change this meld"),
        ft.Semantics(exclude_semantics=True, content=card_row(ui, shown, wild_at, room=ui.look.column)),
        *options,
        link(
            ui,
            "EDIT_OUTLINED",
            t("Enter it again"),
            on_meld(partial(pad.select, index=index, replacing=True)),
        ),
        link(ui, "DELETE_OUTLINE", t("Remove it"), on_meld(partial(pad.remove, index=index)), danger=True),
    )
