"""One game on everybody's phone: the host's link, and a guest's choice of side."""

import flet as ft

from app.features.game.open_game import WATCHING, OpenGame
from app.features.settings.views.offers import language_switch
from app.features.sharing import commands, routes
from app.features.sharing.seats import is_taken_by_another
from app.session.commands import Back, Say
from app.session.routes import Seat
from app.widgets.basics import OptionalControl, column, heading, note, text
from app.widgets.buttons import Choice, button, choices
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import side_names


def share_table_screen(ui: Ui, _: routes.ShareTable) -> ft.Control:
    t, table = ui.t, ui.session.host.table
    assert table is not None
    top = header(ui, t("Play on everyone's phone"))
    caution = note(
        ui,
        t("Anyone with the link can see and score this game. It is not encrypted: use it on a home network."),
    )
    if not ui.of(OpenGame).is_shared:
        about = text(
            ui,
            t("Phones on the same Wi-Fi join by scanning a code. Each side then counts its own cards."),
        )
        return page(
            ui,
            top,
            [about, caution],
            foot_button(ui, t("Start sharing"), commands.StartSharing(), "main"),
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
    copied = ui.do(Say(t("Copied.")))
    body: list[OptionalControl] = [
        column(code, center=True),
        text(
            ui,
            t.plural("{count} phone at the table", "{count} phones at the table", table.guests),
            bold=True,
            center=True,
        ),
        text(ui, table.url, 15, center=True),
        button(ui, t("Copy the link"), copied, action=ft.CopyToClipboard(table.url)),
        button(ui, t("New link, dropping everyone"), ui.do(commands.NewLink())),
        caution,
    ]
    stop = foot_button(ui, t("Stop sharing"), commands.StopSharing(), "danger", expand=1)
    return page(ui, top, body, stop, foot_button(ui, t("Done"), Back(), "main", expand=1))


def seat_screen(ui: Ui, _: Seat) -> ft.Control:
    if not ui.of(OpenGame).is_open:
        return _waiting_screen(ui)
    t, seat = ui.t, ui.session.seat
    sides = [_side(ui, at, name) for at, name in enumerate(side_names(t, ui.of(OpenGame).game))]
    watch = Choice(t("Just watching"), seat == WATCHING, ui.do(commands.TakeSeat(WATCHING)))
    return page(
        ui,
        header(ui, t("Biriba"), language_switch(ui)),
        [heading(ui, t("Which side are you on?")), choices(ui, [*sides, watch])],
    )


def _side(ui: Ui, side: int, name: str) -> Choice:
    taken = ui.t("Another phone has this side") if is_taken_by_another(ui.session, side) else ""
    return Choice(
        name,
        ui.session.seat == side,
        ui.do(commands.TakeSeat(side)),
        taken,
        spoken=f"{name}. {taken}" if taken else name,
        color=ui.colours.sides[side],
    )


def _waiting_screen(ui: Ui) -> ft.Control:
    said = text(ui, ui.t("Waiting for the host to start a game."), center=True, margin=ft.Margin(0, 40, 0, 0))
    return page(ui, header(ui, ui.t("Biriba"), language_switch(ui)), [said])
