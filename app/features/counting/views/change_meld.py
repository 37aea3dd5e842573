"""What can be done to a meld that is already on the board."""

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.round import commands
from app.features.round.routes import ChangeMeld
from app.widgets.basics import row
from app.widgets.buttons import button, link
from app.widgets.cards import card_row
from app.widgets.frame import popup
from app.widgets.ui import Ui
from scoring import Card, Meld, parse_cards, read_meld


def meld_popup(ui: Ui, route: ChangeMeld) -> ft.Control:
    t, index, cards = ui.t, route.index, parse_cards(route.notation)
    meld = read_meld(cards, ui.of(OpenGame).game.rules)
    shown, wild_at = (meld.cards, meld.wild_at) if isinstance(meld, Meld) else (cards, None)
    return popup(
        ui,
        t("Change this meld"),
        ft.Semantics(exclude_semantics=True, content=card_row(ui, shown, wild_at, max_width=ui.look.column)),
        *(_changes(ui, index, meld) if isinstance(meld, Meld) else ()),
        link(ui, "EDIT_OUTLINED", t("Enter it again"), ui.do(commands.EnterAgain(index))),
        link(ui, "DELETE_OUTLINE", t("Remove it"), ui.do(commands.RemoveMeld(index)), danger=True),
    )


def _changes(ui: Ui, index: int, meld: Meld) -> list[ft.Control]:
    t, changes = ui.t, []

    def pair(*edits: tuple[str, commands.Edit]) -> ft.Control:
        return row(*(button(ui, label, ui.do(edit), expand=1) for label, edit in edits))

    if meld.wild is None:
        changes.append(
            pair((t("Joker"), commands.ArmWild("JK", index)), (t("Wild 2"), commands.ArmWild("2", index)))
        )
    if meld.suit is None:
        fewer, more = commands.ResizeSet(index, -1), commands.ResizeSet(index, 1)
        changes.append(pair((t("One card fewer"), fewer), (t("One card more"), more)))
    if meld.wild:
        changes.append(link(ui, "STAR_OUTLINE", t("It has no wild"), ui.do(commands.RemoveWild(index))))
    if meld.wild and meld.suit and meld.wild.rank == "2":
        own = meld.wild != Card("2", meld.suit)
        label = (
            t("The wild is the 2{suit}", suit=meld.suit.symbol) if own else t("The wild 2 is of another suit")
        )
        changes.append(link(ui, "SWAP_HORIZ", label, ui.do(commands.SetOwnTwo(index, own))))
    return changes
