"""Backups and spreadsheets."""

from datetime import date
from typing import Any

import flet as ft

from app.state.session import Notice
from app.storage.format.document import timestamp
from app.ui.components.basics import heading, note, text
from app.ui.components.buttons import button
from app.ui.components.frame import banner, header, page
from app.ui.context import Ui
from app.words.game_words import games_count
from app.words.problem_words import unreadable_text


def file_name(ending: str, part: int = 0) -> str:
    return f"biriba-{date.today()}{f'-{part + 1}' if part else ''}.{ending}"


async def save_game_csv(ui: Ui) -> None:
    from app.words.spreadsheet import game_csv

    name = file_name("csv")
    if await ui.device.save(name, game_csv(ui.t, ui.session.current.record.document)):
        ui.session.notice = Notice(ui.t("Saved as {name}.", name=name))


async def _export(ui: Ui, ending: str, *, share: bool = False) -> None:
    t, started = ui.t, timestamp()
    export = await ui.library.export(as_csv=ending == "csv")
    ui.session.redraw()
    deliver = ui.device.share if share else ui.device.save
    for part, data in enumerate(export.files):
        if not await deliver(file_name(ending, part), data):
            return
    if ending == "json":
        await ui.session.remember(backed_up=started)
    said = f"{file_name(ending)}: {games_count(t, export.games)}."
    trouble = f" {unreadable_text(t, export.unreadable)}" if export.unreadable else ""
    ui.session.notice = Notice(said + trouble, is_error=bool(trouble))


def backup_screen(ui: Ui) -> ft.Control:
    t, shell, settings = ui.t, ui.session.host.shell, ui.session.settings
    last = (
        t("Last backup: {date}", date=t.date(settings.backed_up))
        if settings.backed_up
        else t("No backup yet.")
    )
    may_vanish = t("This browser may clear its data when space runs low. Keep a backup.")
    body = [
        None if shell.persistent else banner(ui, may_vanish, tone="warning"),
        text(
            ui,
            t("One file holds all your games and house rules. Keep it safe, or take it to a new phone."),
        ),
        note(ui, last),
        button(ui, t("Save a backup"), ui.do(_export, ui, "json"), "main"),
        button(ui, t("Send a backup"), ui.do(_export, ui, "json", share=True))
        if ui.device.can_share
        else None,
        heading(ui, t("Bring games in")),
        text(ui, t("Importing only adds. Nothing here is lost, and no game is added twice.")),
        # Safari opens its file picker only from within the tap itself.
        button(ui, t("Import a file"), ui.do(lambda: None), action=ft.PickFiles(_picker(ui), with_data=True)),
        heading(ui, t("Spreadsheet")),
        text(ui, t("Every round of every game, for Excel.")),
        button(ui, t("Save as a spreadsheet"), ui.do(_export, ui, "csv")),
    ]
    return page(ui, header(ui, t("Backup")), body)


def _picker(ui: Ui) -> "ft.FilePicker":
    async def picked(event: Any) -> None:
        for file in event.files:
            await ui.do(ui.library.import_bytes, file.name, bytes(file.bytes or b""))()

    return ui.device.picker_for(picked)
