"""The moment of the win. Nothing in it moves, so it suits those who ask their device for less motion."""

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.game_list.game_list import GameList
from app.features.game_list.views.rivalry import rivalry_panel
from app.widgets.basics import OptionalControl, column, growth_for, icon, note, panel, row, spoken, text
from app.widgets.theme import CARD_BLACK, CARD_RED, GOLD, GUTTER
from app.widgets.ui import Ui
from app.words import game_words as words
from scoring.rivalry import NewRecord


def margin_text(ui: Ui) -> str:
    """Empty for a draw."""
    score = ui.of(OpenGame).score
    if score.winner is None or not score.lead:
        return ""
    return ui.t.plural("by {count} point", "by {count} points", score.lead)


def result_panel(ui: Ui) -> ft.Control:
    game, is_short = ui.of(OpenGame), ui.look.is_short
    result = words.result(ui.t, game.game, game.score)

    evening = ui.of(GameList).evening_text(game.record.document)
    # A score must not break at its dash.
    fits = ui.look.text_width(evening, 17, 1.3) <= ui.look.column

    def line(said: str, size: float) -> OptionalControl:
        growth = min(1.3, growth_for(said))
        return (
            text(ui, said, size, bold=True, color=CARD_BLACK, center=True, max_scale=growth) if said else None
        )

    def suit(symbol: str, color: str) -> ft.Control:
        return text(ui, symbol, 24, color=color, max_scale=1)

    mark = icon(
        "BALANCE" if game.score.winner is None else "EMOJI_EVENTS", CARD_BLACK, 40 if is_short else 68
    )
    suits = suit("♠", CARD_BLACK), suit("♥", CARD_RED), mark, suit("♦", CARD_RED), suit("♣", CARD_BLACK)
    garland = row(*suits, spacing=14, alignment=ft.MainAxisAlignment.CENTER)
    return panel(
        ui,
        ft.Semantics(exclude_semantics=True, content=garland),
        line(result, 18 if len(result) > 50 else 24 if is_short else 28),
        line(margin_text(ui), 20),
        line(evening if fits else evening.replace(" · ", "\n"), 17),
        color=GOLD,
        spacing=2,
    )


def what_it_means(ui: Ui) -> list[OptionalControl]:
    """The records that fell, and the rivalry once there is one."""
    occasion = ui.of(GameList).occasion_of(ui.of(OpenGame).record.document)
    records = [_record(ui, record) for record in occasion.records]
    return [
        panel(ui, *records) if records else None,
        rivalry_panel(ui, occasion.rivalry, 30) if occasion.rivalry.meetings[1:] else None,
    ]


def _record(ui: Ui, record: NewRecord) -> ft.Control:
    t = ui.t
    kinds = {"round": t("Best round"), "comeback": t("Biggest comeback"), "streak": t("Wins in a row")}
    title = t("A new record! {record}: {value}", record=kinds[record.kind], value=record.value)
    holder = words.side_name(t, ui.of(OpenGame).game, record.side)
    about = t("{side}. The old record was {value}.", side=holder, value=record.before)
    width = ui.look.column - 70
    said = column(
        text(ui, title, bold=True, max_scale=1.4, max_width=width),
        note(ui, about, 1.4, max_width=width),
        spacing=0,
        expand=True,
    )
    return spoken(f"{title}. {about}", row(icon("STAR", ui.colours.primary, 30), said, spacing=GUTTER))
