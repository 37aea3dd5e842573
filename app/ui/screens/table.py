"""One game on everybody's phone: the host's link, and a guest's choice of side."""

import flet as ft

from app.state.host import SharingError, Table
from app.state.session import WATCHING, Notice
from app.ui.components.basics import Maybe, column, heading, note, text
from app.ui.components.buttons import Choice, button, choices
from app.ui.components.frame import header, page
from app.ui.context import Ui
from app.ui.screens.home import language_switch
from app.words.game_words import side_names


def share_table_screen(ui: Ui) -> ft.Control:
    t, session, table = ui.t, ui.session, ui.session.host.table
    assert table is not None
    top = header(ui, t("Play on everyone's phone"))
    caution = note(
        ui,
        t("Anyone with the link can see and score this game. It is not encrypted: use it on a home network."),
    )
    if not session.is_shared:
        about = text(
            ui,
            t("Phones on the same Wi-Fi join by scanning a code. Each side then counts its own cards."),
        )
        return page(
            ui,
            top,
            [about, caution],
            button(ui, t("Start sharing"), ui.do(_share, ui, table), "main", expand=True),
        )
    size = min(ui.look.column, 300, ui.look.height - 130)
    code = ft.Image(
        src=table.qr_png(),
        width=size,
        height=size,
        fit=ft.BoxFit.CONTAIN,
        semantics_label=t("QR code of the link"),
        gapless_playback=True,
    )
    copied = ui.do(setattr, session, "notice", Notice(t("Copied.")))
    body: list[Maybe] = [
        column(code, center=True),
        text(
            ui,
            t.plural("{count} phone at the table", "{count} phones at the table", table.guests),
            bold=True,
            center=True,
        ),
        text(ui, table.url, 15, center=True),
        button(ui, t("Copy the link"), copied, action=ft.CopyToClipboard(table.url)),
        button(ui, t("New link, dropping everyone"), ui.do(table.new_link)),
        caution,
    ]
    stop = button(ui, t("Stop sharing"), ui.do(table.stop), "danger", expand=1)
    return page(ui, top, body, stop, button(ui, t("Done"), ui.do(ui.games.back), "main", expand=1))


async def _share(ui: Ui, table: Table) -> None:
    try:
        await table.share(ui.session.current.id)
    except SharingError as error:
        ui.session.notice = Notice(error.text(ui.t), is_error=True)


def seat_screen(ui: Ui) -> ft.Control:
    t, seat = ui.t, ui.session.settings.seat
    sides = [
        Choice(name, seat == at, ui.do(ui.games.take_seat, at), color=ui.colours.sides[at])
        for at, name in enumerate(side_names(t, ui.session.current.game.sides))
    ]
    watch = Choice(t("Just watching"), seat == WATCHING, ui.do(ui.games.take_seat, WATCHING))
    return page(
        ui,
        header(ui, t("Biriba"), language_switch(ui)),
        [heading(ui, t("Which side are you on?")), choices(ui, [*sides, watch])],
    )


def waiting_screen(ui: Ui) -> ft.Control:
    said = text(ui, ui.t("Waiting for the host to start a game."), center=True, margin=ft.Margin(0, 40, 0, 0))
    return page(ui, header(ui, ui.t("Biriba"), language_switch(ui)), [said])
