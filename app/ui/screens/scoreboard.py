"""The scoreboard, and the same screen once the game is won."""

import flet as ft

from app.state import tallying
from app.state.setup_form import can_swap
from app.ui.components.basics import (
    Maybe,
    column,
    growth_for,
    icon,
    note,
    panel,
    row,
    text,
)
from app.ui.components.buttons import button, chip, icon_button, link
from app.ui.components.frame import banner, header, page, scrolling, sheet
from app.ui.components.race import race_chart
from app.ui.components.reminders import unsaved_correction, update_offer
from app.ui.components.score_sheet import rounds_table, totals
from app.ui.context import Ui, remembered
from app.ui.screens.entry.round_step import trump_choices
from app.ui.screens.exports import save_game_csv
from app.ui.theme import BODY, CARD_BLACK, GOLD, GUTTER, Look, suit_colour
from app.words import game_words as words
from app.words.translator import number
from scoring import Game


def scoreboard_screen(ui: Ui) -> ft.Control:
    t, session = ui.t, ui.session
    game, score = session.current.game, session.current.score
    body: list[Maybe] = [update_offer(ui), *_alerts(ui)]
    if score.winner is None:
        body += [totals(ui), _next_round(ui), _shared_progress(ui), *rounds_table(ui)]
    else:
        chart = _chart(ui, ui.look, game)
        body += [_winner(ui, score.winner), totals(ui), _after_game(ui), chart, *rounds_table(ui)]
    table_view = icon_button("FULLSCREEN", t("Table view"), ui.do(session.go, "table_view"))
    menu = icon_button("MENU", t("Menu"), ui.show(lambda: _menu(ui)))
    return page(ui, _header(ui, table_view, menu), body, *_main_buttons(ui))


@remembered
def side_panel(ui: Ui, look: Look, game: Game) -> ft.Control:
    """The standing, beside the entry in a wide window."""
    body = scrolling(ui, totals(ui), *rounds_table(ui, tappable=False))
    return column(
        header(ui, ui.t("Game to {target}", target=game.target), has_back=False), body, spacing=0, expand=True
    )


def _header(ui: Ui, *actions: ft.Control) -> ft.Control:
    document = ui.session.current.record.document
    rules = words.rules_name(ui.t, document.game.rules, document.rules_name)
    return header(ui, ui.t("Game to {target}", target=document.game.target), *actions, subtitle=rules)


def _alerts(ui: Ui) -> list[Maybe]:
    t, game = ui.t, ui.session.current
    alerts: list[Maybe] = []
    if game.record.status.recovered:
        said = t("This game's file was damaged, so its last good copy was opened. Check the last round.")
        alerts.append(banner(ui, said, (t("OK"), ui.do(ui.games.acknowledge_recovery)), tone="warning"))
    alerts.append(unsaved_correction(ui))
    if game.score.tied:
        alerts.append(banner(ui, t("Level at the target: one more round decides."), tone="warning"))
    return alerts


def _next_round(ui: Ui) -> ft.Control:
    t, game, entry = ui.t, ui.session.current.game, ui.session.current.record.entry
    dealer = words.seat_name(t, game.sides, game.dealer(len(game.rounds)))
    known = entry.trump or entry.no_trump
    label = words.trump_name(t, entry.trump) if known else t("Set trump")
    color = suit_colour(entry.trump, ui.colours)

    def ask() -> None:
        ui.flow.correcting = False
        ui.sheet = lambda: sheet(ui, t("Trump this round"), trump_choices(ui))

    said = t("Trump: {suit}", suit=label) if entry.trump else label
    trump = (
        chip(ui, label, ui.do(ask), spoken=said, color=color)
        if ui.session.my_sides
        else text(ui, label if known else "")
    )
    facts = column(
        text(ui, t("Round {number}", number=len(game.rounds) + 1), bold=True),
        text(ui, t("Dealer: {name}", name=dealer), most=growth_for(dealer)),
        spacing=0,
    )
    if ui.look.scale > 1.2 or ui.look.word_width(dealer, BODY) > ui.look.column - 190:
        return panel(ui, facts, row(trump))
    facts.expand = True
    return panel(ui, row(facts, trump))


def _shared_progress(ui: Ui) -> Maybe:
    """At a shared table, how far each side has got."""
    t, session, table = ui.t, ui.session, ui.session.host.table
    if not (table and session.is_shared):
        return None
    game, entry = session.current.game, session.current.record.entry
    score = tallying.score_entry(entry, game)
    lines = []
    for at, name in enumerate(words.side_names(t, game.sides) if tallying.is_started(entry) else ()):
        state = t("ready") if entry.sides[at].stage == "ready" else t("counting")
        line = f"{name}, {state}: {number(score.sides[at].total)}"
        lines.append(text(ui, line, bold=True, color=ui.colours.sides[at]))
    phones = t.plural("{count} phone at the table", "{count} phones at the table", table.guests)
    return panel(ui, note(ui, phones), *lines, spacing=2)


def _winner(ui: Ui, winner: int) -> ft.Control:
    result = words.result(ui.t, ui.session.current.game, winner)
    said = text(
        ui,
        result,
        24 if len(result) <= 50 else 18,
        bold=True,
        color=CARD_BLACK,
        most=min(1.3, growth_for(result)),
        room=ui.look.column - 76,
        expand=True,
    )
    return panel(ui, row(icon("EMOJI_EVENTS", CARD_BLACK, 40), said, spacing=GUTTER), color=GOLD)


def _after_game(ui: Ui) -> Maybe:
    game = ui.session.current
    if not (can_swap(game.game.sides) and ui.session.my_sides):
        return None
    return button(ui, ui.t("Rematch with new partners"), ui.do(ui.games.rematch, game.id, swap=True))


@remembered
def _chart(ui: Ui, look: Look, game: Game) -> ft.Control:
    return panel(ui, race_chart(ui, game, ui.session.current.score))


def _main_buttons(ui: Ui) -> list[Maybe]:
    t, session, game = ui.t, ui.session, ui.session.current
    if game.score.winner is not None:
        rematch = button(ui, t("Rematch"), ui.do(ui.games.rematch_after_win, game.id), "main", expand=1)
        return [
            button(ui, t("Share"), ui.do(session.go, "share_result"), expand=1),
            rematch if session.my_sides else None,
        ]
    if not session.my_sides:
        return [button(ui, t("Watch the count"), ui.do(ui.flow.begin), expand=True)]
    begun = any(tallying.is_touched(game.record.entry.sides[side]) for side in session.my_sides)
    return [
        button(
            ui,
            t("Carry on scoring") if begun else t("Score the round"),
            ui.do(ui.flow.begin),
            "main",
            expand=True,
        )
    ]


def _menu(ui: Ui) -> ft.Control:
    t, session, go = ui.t, ui.session, ui.session.go
    game = session.current
    race = ui.show(lambda: sheet(ui, t("The race"), _chart(ui, ui.look, game.game)))
    items: list[Maybe] = [
        link(ui, "MENU_BOOK", t("Rules"), ui.do(go, "rules")),
        link(ui, "SHOW_CHART", t("The race"), race) if game.game.rounds else None,
    ]
    if session.is_guest:
        items += [link(ui, "GROUP_OUTLINED", t("Change side"), ui.do(go, "seat"))]
        return sheet(
            ui, t("Menu"), *items, link(ui, "TEXT_FIELDS", t("Language and text size"), ui.do(go, "settings"))
        )
    return sheet(
        ui,
        t("Menu"),
        link(ui, "QR_CODE", t("Play on everyone's phone"), ui.do(go, "share_table"))
        if session.host.table
        else None,
        *items,
        link(ui, "EDIT_OUTLINED", t("Names and target"), ui.do(ui.games.ask_for_changes)),
        link(ui, "TABLE_CHART_OUTLINED", t("Save as a spreadsheet"), ui.do(save_game_csv, ui)),
        link(ui, "SETTINGS_OUTLINED", t("Settings"), ui.do(go, "settings")),
        link(ui, "HOME_OUTLINED", t("Home"), ui.do(go, "home")),
        link(ui, "DELETE_OUTLINE", t("Delete this game"), ui.do(ui.games.delete_game), danger=True),
    )
