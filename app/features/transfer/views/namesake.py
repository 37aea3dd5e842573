"""What an import cannot know: whether two people are one, or two games."""

import flet as ft

from app.features.transfer import routes
from app.features.transfer.commands import AnswerSame
from app.features.transfer.last_import import LastImport
from app.files.backup.matching import Match
from app.files.backup.wording import namesake_text
from app.widgets.basics import OptionalControl, heading, note, panel, text
from app.widgets.buttons import button
from app.widgets.frame import header, page
from app.widgets.ui import Ui
from app.words.game_words import game_in_words
from scoring.people import person_key


def namesake_screen(ui: Ui, _: routes.Namesake) -> ft.Control:
    t, asking = ui.t, ui.of(LastImport).asking
    assert asking is not None
    doubt = asking.doubt
    top = header(ui, t("Before importing"), subtitle=asking.file_name)
    if isinstance(doubt, Match):
        return page(ui, top, _same_game(ui, doubt))
    tables = (seats for seats in asking.file.seats.values() if doubt.id in seats)
    company = dict.fromkeys(
        name for seats in tables for name in seats.values() if person_key(name) != person_key(seats[doubt.id])
    )
    body = [
        heading(ui, t("Is this the same {name}?", name=doubt.typed)),
        text(ui, namesake_text(t, doubt)),
        note(ui, t("In the file, plays with: {names}", names=", ".join(list(company)[:6])))
        if company
        else None,
        button(ui, t("Yes, the same person"), ui.do(AnswerSame(doubt.key, True))),
        button(ui, t("No, two people"), ui.do(AnswerSame(doubt.key, False))),
    ]
    return page(ui, top, body)


def _same_game(ui: Ui, match: Match) -> list[OptionalControl]:
    t = ui.t
    return [
        heading(ui, t("Is this the same game?")),
        panel(ui, note(ui, t("In the file")), text(ui, game_in_words(t, match.incoming))),
        panel(ui, note(ui, t("Already here")), text(ui, game_in_words(t, match.stored))),
        button(ui, t("The same game"), ui.do(AnswerSame(match.key, True))),
        button(ui, t("Another game"), ui.do(AnswerSame(match.key, False))),
    ]
