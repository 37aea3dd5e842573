"""The period that the history or the statistics cover."""

from collections import Counter

import flet as ft
from msgspec import structs

from app.features.game_list import routes
from app.features.game_list.commands import ShowPeriod
from app.features.game_list.game_list import GameList
from app.features.game_list.routes import ALL_TIME, Period
from app.session.typed import as_typed
from app.widgets.basics import OptionalControl, heading, note
from app.widgets.buttons import Choice, chip, choices
from app.widgets.forms import date_fields
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import games_count
from app.words.translator import Translator


def _whole_year(year: str) -> Period:
    return Period(f"{year}-01-01", f"{year}-12-31")


def period_name(t: Translator, period: Period) -> str:
    if period == ALL_TIME:
        return t("All years")
    if period == _whole_year(period.first[:4]):
        return period.first[:4]
    first, last = t.date(period.first), t.date(period.last)
    if first and last:
        return first if first == last else f"{first} – {last}"
    return t("From {date}", date=first) if first else t("Until {date}", date=last)


def period_chip(ui: Ui, route: routes.OfPeriod) -> OptionalControl:
    if not ui.of(GameList).games:
        return None
    name, form = period_name(ui.t, route.period), routes.Dates(route, *map(as_typed, route.period))
    return chip(ui, name, ui.go(form), spoken=ui.t("Dates: {period}", period=name), icon_name="DATE_RANGE")


def dates_screen(ui: Ui, form: routes.Dates) -> ft.Control:
    t = ui.t

    def choice(period: Period, games: int) -> Choice:
        shown = ui.go(structs.replace(form.of, period=period))
        return Choice(period_name(t, period), period == form.of.period, shown, games_count(t, games))

    days = ui.of(GameList).days
    years = sorted(Counter(day[:4] for day in days if day).items(), reverse=True)
    body = [
        choices(
            ui, [choice(ALL_TIME, len(days)), *(choice(_whole_year(year), games) for year, games in years)], 3
        ),
        heading(ui, t("From")),
        date_fields(ui, form, "first"),
        heading(ui, t("Until")),
        date_fields(ui, form, "last"),
        note(ui, t("A year alone is enough, and either date may stay empty.")),
    ]
    return page(
        ui, header(ui, t("Dates")), body, foot_button(ui, t("Show these dates"), ShowPeriod(), "main")
    )
