"""A finished game as a picture and as text."""

from dataclasses import replace

import flet as ft

from app.state.session import Notice
from app.ui.components.basics import column, icon, row, rule, text
from app.ui.components.buttons import button
from app.ui.components.frame import header, page
from app.ui.components.race import legend_mark, race_chart
from app.ui.context import Ui
from app.ui.screens.exports import file_name
from app.ui.theme import FELT, GOLD, LIGHT, ON_FELT, ON_FELT_SOFT
from app.words import game_words as words
from app.words.sheets import share_text
from app.words.translator import number

_PICTURE_PIXELS = 1080


def share_result_screen(ui: Ui) -> ft.Control:
    t, game, device = ui.t, ui.session.current, ui.device
    width = min(ui.look.column, 380)
    # The picture is for other people's screens, so it follows neither the dark theme nor the text size.
    with ui.looking(replace(ui.look, colours=LIGHT, scale=1)):
        picture = ft.Screenshot(content=_card(ui, width))
    message = share_text(t, game.record.document, game.score)

    async def send(*, share: bool) -> None:
        data, name = await picture.capture(pixel_ratio=_PICTURE_PIXELS / width), file_name("png")
        if await (device.share if share else device.save)(name, data) and not share:
            ui.session.notice = Notice(t("Saved as {name}.", name=name))

    copied = ui.do(setattr, ui.session, "notice", Notice(t("Copied.")))
    copy = button(ui, t("Copy as text"), copied, action=ft.CopyToClipboard(message), expand=1)
    save = ui.do(send, share=False)
    if not device.can_share:
        return page(
            ui,
            header(ui, t("Share")),
            [column(picture, center=True)],
            copy,
            button(ui, t("Save the picture"), save, "main", expand=1),
        )
    return page(
        ui,
        header(ui, t("Share")),
        [column(picture, center=True), row(copy, button(ui, t("Save the picture"), save, expand=1))],
        button(ui, t("Send as text"), ui.do(lambda: None), action=ft.ShareText(message), expand=1),
        button(ui, t("Send the picture"), ui.do(send, share=True), "main", expand=1),
    )


def _card(ui: Ui, width: float) -> ft.Control:
    t, document, score = ui.t, ui.session.current.record.document, ui.session.current.score
    game = document.game
    names = words.side_names(t, game.sides)
    room = width - 100 - 17 * max(len(number(total)) for total in score.totals)
    beside = all(ui.look.word_width(name, 17) <= room for name in names)
    lines = []
    for at, name in enumerate(names):
        color = LIGHT.sides[at]
        who = text(ui, name, 17, bold=at == score.winner, color=color, room=width - 90, expand=True)
        total = text(ui, number(score.totals[at]), 30, bold=True, color=color)
        lines.append(row(legend_mark(ui, at), who, total if beside else None))
        lines += [] if beside else [row(total, alignment=ft.MainAxisAlignment.END)]
    sheet = ft.Container(
        column(*lines, rule(ui), race_chart(ui, game, score, legend=False), spacing=6),
        bgcolor=LIGHT.surface,
        border_radius=14,
        padding=12,
    )
    terms = (
        t("Game to {target}", target=game.target),
        words.rounds_count(t, len(game.rounds)),
        words.rules_name(t, game.rules, document.rules_name),
    )
    return ft.Container(
        column(
            row(
                text(ui, f"♠ ♥ {t('Biriba')} ♦ ♣", 18, bold=True, color=ON_FELT, expand=True),
                text(ui, t.date(document.created), 15, color=ON_FELT_SOFT),
            ),
            row(
                icon("EMOJI_EVENTS", GOLD, 40),
                text(
                    ui,
                    words.result(t, game, score.winner),
                    22 if len(names[score.winner or 0]) <= 44 else 17,
                    bold=True,
                    color=GOLD,
                    room=width - 80,
                    expand=True,
                ),
            ),
            sheet,
            text(ui, " · ".join(terms), 14, color=ON_FELT_SOFT, center=True),
            spacing=12,
        ),
        width=width,
        bgcolor=FELT,
        padding=16,
    )
