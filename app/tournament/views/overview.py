"""The open tournament: its tables, its standings and its pairs."""

import flet as ft

from app.session.commands import Go
from app.session.routes import Scan
from app.tournament import commands, routes, wording
from app.tournament.views.pairs import pairs_tab
from app.widgets.basics import CENTER, OptionalControl, column, growth_for, heading, note, row, text
from app.widgets.buttons import Choice, choices, link, pressable, show_more, tile
from app.widgets.frame import banner, foot_button, header, header_button, page, sheet
from app.widgets.theme import CARD_BLACK, GOLD, TARGET, Look
from app.widgets.ui import Ui, remembered
from app.words.game_words import table_name
from app.words.translator import number, signed
from scoring.tournament.model import Match, Tournament
from scoring.tournament.standings import Earned, Standing, earned, standings

_ROWS_AT_FIRST = 16
# With more tables than this, the one that is wanted may be out of sight.
_TABLES_IN_SIGHT = 5


def _round_of(route: routes.Overview | None, tournament: Tournament) -> int:
    last = len(tournament.rounds) - 1
    return last if route is None or route.round is None else min(route.round, last)


def _listing_of(route: routes.Overview | None) -> routes.Listing:
    return "standings" if route and route.tab == "standings" else "tables"


def overview_screen(ui: Ui, route: routes.Overview) -> ft.Control:
    t, tournament = ui.t, ui.features.club.open.tournament
    round, tab = _round_of(route, tournament), route.tab if tournament.rounds else "pairs"
    tabs = [
        Choice(label, tab == one.tab, ui.go(one))
        for one, label in (
            (routes.Overview("tables"), t("Tables")),
            (routes.Overview("standings"), t("Standings")),
            (routes.Overview("pairs"), t("Pairs")),
        )
    ]
    match tab:
        case "tables":
            body = _tables(ui, tournament, round)
        case "standings":
            body = _standings(ui, tournament)
        case "pairs":
            body = pairs_tab(ui, tournament)
    room = header_button(ui, "FULLSCREEN", t("Big view"), routes.ForTheRoom(_listing_of(route), round))
    menu = header_button(ui, "MENU", t("Menu"), routes.TournamentMenu())
    top = header(
        ui,
        wording.title(t, tournament),
        room if tournament.rounds else None,
        menu,
        subtitle=wording.progress(t, tournament),
    )
    content = [
        *_alerts(ui),
        choices(ui, tabs, 3) if tournament.rounds else None,
        column(*body, spacing=6, key=tab),
    ]
    return page(ui, top, content, _main_button(ui, tournament))


def _alerts(ui: Ui) -> list[OptionalControl]:
    t, kept = ui.t, ui.features.club.open.kept
    damaged = t(
        "This tournament's file was damaged, so its last good copy was opened. Check the last result."
    )
    disputed = t("Two phones changed this tournament differently. This version counts.")
    return [
        banner(ui, damaged, tone="warning") if kept.recovered else None,
        banner(ui, disputed, (t("Compare"), ui.go(routes.TournamentVersions())), tone="warning")
        if kept.others
        else None,
    ]


def _main_button(ui: Ui, tournament: Tournament) -> OptionalControl:
    t, next_round = ui.t, len(tournament.rounds)
    if tournament.finished:
        return foot_button(ui, t("Share"), Go(routes.ShareTournament("standings", next_round - 1)), "main")
    if tournament.pending:
        return (
            foot_button(ui, t("Read a code"), Go(Scan("result")))
            if ui.features.club.scanner.is_available
            else None
        )
    label = t("Seat round {number}", number=next_round + 1) if next_round else t("Draw the first round")
    return foot_button(ui, label, commands.SeatRound(next_round), "main")


def _tables(ui: Ui, tournament: Tournament, round: int) -> list[OptionalControl]:
    t, seating = ui.t, tournament.rounds[round]
    rounds = [
        Choice(
            str(at + 1),
            at == round,
            ui.go(routes.Overview("tables", at)),
            spoken=wording.round_number(t, at),
        )
        for at in range(len(tournament.rounds))
    ]
    waiting = [(at, table) for at, table in tournament.pending if at == round]
    elsewhere = next((at for at, _ in tournament.pending if at != round), None)
    shown, more = show_more(ui, "tables", len(seating), _ROWS_AT_FIRST)
    is_last = round == len(tournament.rounds) - 1
    tiles = (
        _table(
            ui,
            ui.look,
            round,
            table,
            match,
            tuple(tournament.pairs[pair] for pair in match.pairs),
            earned(match, tournament),
            is_last,
        )
        for table, match in enumerate(seating[:shown])
        if match.pairs
    )
    numbers = (_table_number(ui, round, table, seating[table]) for _, table in waiting)
    return [
        row(
            note(ui, t("Round:"), max_scale=1.2),
            ft.Container(choices(ui, rounds, min(len(rounds), 5), 70), expand=True),
        )
        if len(rounds) > 1
        else None,
        None
        if elsewhere is None
        else banner(ui, t("Round {number} lacks a result.", number=elsewhere + 1), tone="warning"),
        heading(ui, wording.missing(t, len(waiting))) if waiting else None,
        row(*numbers, wrap=True, spacing=6, run_spacing=6)
        if waiting and len(seating) > _TABLES_IN_SIGHT
        else None,
        *tiles,
        more,
    ]


def _table_number(ui: Ui, round: int, table: int, match: Match) -> ft.Control:
    return pressable(
        ui.t("The result of table {number}", number=table + 1),
        text(ui, str(table + 1), 20, bold=True, max_scale=1.1),
        ui.go(routes.result_form(round, table, match)),
        width=TARGET + 6,
        height=TARGET + 2,
        alignment=CENTER,
        bgcolor=ui.colours.surface,
        border=ft.Border.all(1, ui.colours.primary),
        border_radius=12,
    )


@remembered
def _table(
    ui: Ui,
    look: Look,
    round: int,
    table: int,
    match: Match,
    names: tuple[str, ...],
    gains: tuple[Earned, ...],
    is_last: bool,
) -> ft.Control:
    t, lines, said = ui.t, [], []
    for at, name in enumerate(names):
        score = number(match.scores[at]) if match.scores else t("Sits out") if match.is_sat_out else ""
        points = f"{gains[at].victory_points} {t('VP')}" if gains else ""
        figures = text(ui, score, 17, max_scale=1.1) if score else None
        victory = (
            text(ui, points, 17, bold=True, max_scale=1.1, width=58 * min(look.scale, 1.1), no_wrap=True)
            if points
            else None
        )
        room = look.column - (190 if gains else 80)
        lines.append(
            row(text(ui, name, 17, max_scale=growth_for(name), max_width=room, expand=True), figures, victory)
        )
        said.append(" ".join(filter(None, (name, score, f"({points})" if points else ""))))
    figure = text(
        ui,
        "–" if match.is_sat_out else str(table + 1),
        26,
        bold=True,
        color=ui.colours.primary,
        max_scale=1,
        width=44 if table >= 99 else 32,
        no_wrap=True,
    )
    inside = row(figure, column(*lines, spacing=2, expand=True))
    if match.is_sat_out:
        return tile(ui, said[0], ui.go(routes.Swap(round, table, match)) if is_last else None, inside)
    return tile(
        ui,
        f"{table_name(t, table)}: {', '.join(said)}",
        ui.go(routes.result_form(round, table, match)),
        inside,
    )


def _standings(ui: Ui, tournament: Tournament) -> list[OptionalControl]:
    t, rows = ui.t, standings(tournament)
    shown, more = show_more(ui, "standings", len(rows), _ROWS_AT_FIRST)
    lines = (
        _standing(
            ui, ui.look, one, tournament.pairs[one.pair], one.pair in tournament.absent, tournament.finished
        )
        for one in rows[:shown]
    )
    about = f"{wording.counted(t, tournament)}. {t('By victory points (VP), then by difference.')}"
    return [note(ui, about), *lines, more]


@remembered
def _standing(ui: Ui, look: Look, one: Standing, name: str, is_absent: bool, is_final: bool) -> ft.Control:
    t, points = ui.t, f"{one.victory_points} {ui.t('VP')}"
    is_winner = is_final and one.place == 1
    place = ft.Container(
        text(
            ui,
            str(one.place),
            20,
            bold=True,
            max_scale=1,
            no_wrap=True,
            color=CARD_BLACK if is_winner else None,
        ),
        width=38,
        height=38,
        alignment=CENTER,
        border_radius=19,
        bgcolor=GOLD if is_winner else None,
    )
    who = column(
        text(ui, name, bold=is_winner, max_scale=growth_for(name), max_width=look.column - 160),
        note(ui, t("Not playing")) if is_absent else None,
        spacing=0,
        expand=True,
    )
    figures = ft.Column(
        [text(ui, points, 19, bold=True, max_scale=1.2), note(ui, signed(one.difference), max_scale=1.2)],
        spacing=0,
        tight=True,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    said = f"{one.place}. {name}: {points}, {signed(one.difference)}" + (
        f". {t('Not playing')}" if is_absent else ""
    )
    return pressable(
        said,
        row(place, who, figures),
        ui.go(routes.Pair(one.pair, name, name)),
        bgcolor=ui.colours.surface,
        border_radius=12,
        padding=ft.Padding(6, 4, 12, 4),
    )


def menu_sheet(ui: Ui, _: routes.TournamentMenu) -> ft.Control:
    t, open, under = ui.t, ui.features.club.open, ui.session.navigation.last(routes.Overview)
    tournament, last = open.tournament, len(open.tournament.rounds) - 1
    share = routes.ShareTournament(_listing_of(under), _round_of(under, tournament))
    is_unplayed = bool(tournament.rounds) and not any(match.scores for match in tournament.rounds[-1])
    return sheet(
        ui,
        t("Menu"),
        link(ui, "SHARE_OUTLINED", t("Picture, PDF or spreadsheet"), ui.go(share))
        if tournament.rounds
        else None,
        link(ui, "EDIT_OUTLINED", t("Name and settings"), ui.do(commands.AskForTournament(is_new=False))),
        link(
            ui,
            "UNDO",
            t("Take back the tables of round {number}", number=last + 1),
            ui.do(commands.UnseatRound(last)),
        )
        if is_unplayed
        else None,
        link(
            ui,
            "SEND_TO_MOBILE",
            t("Send to another phone"),
            ui.do(commands.Send("json", ui.device.can_share)),
        ),
        link(
            ui,
            "DELETE_OUTLINE",
            t("Delete this tournament"),
            ui.do(commands.DeleteTournament(open.kept.id)),
            danger=True,
        ),
    )
