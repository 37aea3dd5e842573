"""The figures that players quote to each other."""

import flet as ft

from app.features.game.commands import ShowGame
from app.features.game_list.game_list import GameList
from app.features.game_list.routes import ALL_TIME, Period
from app.features.game_list.views.dates import period_chip, period_name
from app.features.game_list.views.game_tile import nothing_here
from app.features.people import routes
from app.features.people.directory import Directory
from app.features.people.views.players import doubled_players
from app.widgets.basics import OptionalControl, bar, column, fact, growth_for, heading, note, panel, row, text
from app.widgets.buttons import link, show_more, tile
from app.widgets.frame import header, page, spread_page
from app.widgets.ui import Ui
from app.words.game_words import biriba_name, games_count, rounds_count, side_name
from app.words.translator import Translator, number
from scoring.statistics import Record, Standing, Statistics


def statistics_screen(ui: Ui, route: routes.Statistics) -> ft.Control:
    figures = ui.of(Directory).statistics(route.period)
    with ui.speaking(figures.vocabulary):
        return _statistics(ui, route, figures)


def standing_screen(ui: Ui, route: routes.Standing) -> ft.Control:
    figures = ui.of(Directory).statistics(route.period)
    with ui.speaking(figures.vocabulary):
        return _standing(ui, route, figures)


def _statistics(ui: Ui, route: routes.Statistics, figures: Statistics) -> ft.Control:
    t, period = ui.t, route.period
    none = t("Finish a game, and its figures appear here.") if period == ALL_TIME else t("No such game.")
    unnamed = t("Give the players names to see who wins most.")

    def people() -> list[OptionalControl]:
        return [
            row(period_chip(ui, route)),
            *doubled_players(ui),
            None if figures.games else nothing_here(ui, none),
            note(ui, unnamed) if figures.games and not figures.players else None,
            *_ranking(ui, t("Partnerships"), "partnerships", figures.partnerships, period),
            *_ranking(ui, t("Players"), "players", figures.players, period),
        ]

    def records() -> list[OptionalControl]:
        players = link(ui, "GROUP_OUTLINED", t("Rename or merge players"), ui.go(routes.Players()))
        return [*(_records(ui, figures) if figures.games else ()), players if figures.roster.people else None]

    finished = t.plural("{count} finished game", "{count} finished games", figures.games)
    top = header(ui, t("Statistics"), subtitle=finished if ui.of(GameList).history else "")
    return spread_page(ui, top, people, records)


def _records(ui: Ui, figures: Statistics) -> list[OptionalControl]:
    t, wholes = ui.t, figures.whole_biribas
    basis = t("of {games}", games=games_count(t, figures.games))
    shown, more = show_more(ui, "wholes", len(wholes), 2)
    whole_basis = t("in {games} entered in detail", games=games_count(t, figures.itemised_games))
    in_all = fact(
        ui, t("Whole biribas in all"), str(figures.whole_biriba_count), detail=whole_basis, bold=True
    )
    return [
        heading(ui, t("Records")),
        _record(ui, figures, t("Best round"), figures.best_round, basis),
        _record(ui, figures, t("Biggest comeback"), figures.biggest_comeback, basis),
        panel(ui, in_all) if figures.itemised_games else None,
        *(_record(ui, figures, t("Whole biribas in a game"), record, "") for record in wholes[:shown]),
        more,
    ]


def _record(ui: Ui, figures: Statistics, title: str, record: Record | None, basis: str) -> OptionalControl:
    if record is None:
        return None
    t, (game, side, (line_up, *_)) = ui.t, record.held_by
    named = " & ".join(figures.roster.named(line_up))
    holder = named or side_name(t, game.sides, side)
    about = " · ".join(filter(None, (t.date(game.date), basis)))
    words = column(
        text(ui, title, bold=True, max_scale=1.5, max_width=ui.look.column - 120),
        text(ui, holder, max_scale=growth_for(holder), max_width=ui.look.column - 120),
        note(ui, about),
        spacing=0,
        expand=True,
    )
    figure = text(ui, number(record.value), 32, bold=True, color=ui.colours.primary, max_scale=1.1)
    return tile(
        ui, f"{title}: {record.value}. {holder}. {about}", ui.do(ShowGame(game.id)), row(words, figure)
    )


def _wins(t: Translator, standing: Standing) -> str:
    return t.plural(
        "{count} win in {games}",
        "{count} wins in {games}",
        standing.wins,
        games=games_count(t, standing.games),
    )


def _ranking(
    ui: Ui, title: str, name: str, standings: list[Standing], period: Period
) -> list[OptionalControl]:
    def line(standing: Standing) -> ft.Control:
        who, wins, share = " & ".join(standing.names), _wins(ui.t, standing), f"{standing.win_share:.0%}"
        top = row(
            column(
                text(ui, who, bold=True, max_scale=growth_for(who), max_width=ui.look.column - 110),
                note(ui, wins),
                spacing=0,
                expand=True,
            ),
            text(ui, share, 22, bold=True, max_scale=1.3),
        )
        return tile(
            ui,
            f"{who}: {wins}, {share}",
            ui.go(routes.Standing(standing.names, period)),
            top,
            bar(ui, standing.win_share, ui.colours.primary),
        )

    shown, more = show_more(ui, name, len(standings), 4)
    return [heading(ui, title), column(*map(line, standings[:shown]), spacing=4), more] if standings else []


def _standing(ui: Ui, route: routes.Standing, figures: Statistics) -> ft.Control:
    t, title = ui.t, " & ".join(route.players)
    top = header(ui, title, subtitle="" if route.period == ALL_TIME else period_name(t, route.period))
    standing = next(
        (one for one in (*figures.players, *figures.partnerships) if one.names == route.players), None
    )
    if standing is None:
        return page(ui, top, [nothing_here(ui, t("No games yet."))])

    def basis(rounds: int, games: int) -> str:
        return t(
            "counted over {rounds}, {games}", rounds=rounds_count(t, rounds), games=games_count(t, games)
        )

    all_games = t("in {games}", games=games_count(t, standing.games))
    closings, *closing_basis = standing.closings
    biribas, *biriba_basis = standing.biribas
    partner = figures.best_partner(standing.names[0]) if len(standing.names) == 1 else None
    facts = [
        fact(ui, t("Wins"), str(standing.wins), detail=all_games),
        fact(ui, t("Draws"), str(standing.draws), detail=all_games) if standing.draws else None,
        fact(ui, t("Longest winning streak"), str(standing.longest_streak), detail=all_games),
        fact(ui, t("Wins in a row now"), str(standing.current_streak), detail=all_games),
        None
        if standing.average_round is None
        else fact(ui, t("Average round"), number(standing.average_round), detail=basis(*standing.rounds)),
        fact(ui, t("Closings"), str(closings), detail=basis(*closing_basis)) if closing_basis[0] else None,
        fact(ui, t("Rounds played alone"), str(standing.rounds_alone)) if standing.rounds_alone else None,
    ]
    body: list[OptionalControl] = [
        text(ui, title, 22, bold=True, max_scale=1.4) if len(title) > 24 else None,
        panel(ui, *facts),
    ]
    if partner:
        name = next(name for name in partner.names if name != standing.names[0])
        body += [
            heading(ui, t("Best partner")),
            panel(ui, fact(ui, name, f"{partner.win_share:.0%}", detail=_wins(t, partner))),
        ]
    duels = figures.head_to_head(standing)
    shown, more = show_more(ui, "duels", len(duels), 8)
    if duels:
        lines = (
            fact(
                ui,
                one.rival,
                f"{one.wins} – {one.losses}",
                detail=t("in {games}", games=games_count(t, one.games)),
            )
            for one in duels[:shown]
        )
        body += [heading(ui, t("Head to head (won – lost)")), panel(ui, *lines), more]
    counted = note(ui, basis(*biriba_basis) if biriba_basis[0] else t("Unknown: only totals were entered."))
    types = (fact(ui, biriba_name(t, biriba), str(count)) for biriba, count in biribas.items())
    none = fact(ui, t("Biribas"), "0") if biriba_basis[0] and not biribas else None
    return page(ui, top, [*body, heading(ui, t("Biribas")), panel(ui, *types, none, counted)])
