"""The race to the target, as a chart."""

from math import ceil, floor

import flet as ft

from app.features.game.open_game import OpenGame
from app.widgets.basics import column, panel, row, spoken, text
from app.widgets.theme import Look
from app.widgets.ui import Ui, remembered
from app.words.game_words import rounds_count, side_names
from app.words.translator import number
from scoring import Game, GameScore

# The sides differ in their dashes too, so that colour is not needed to tell them apart.
_DASHES = (None, [9, 6], [2, 6], [14, 6, 1, 6], [1, 6, 1, 6, 10, 6])
_LEGEND = ((24,), (10, 10), (4, 4, 4), (16, 4), (4, 4, 10))
_MOST_POINTS = 60


def race_words(ui: Ui, game: Game, score: GameScore) -> str:
    t = ui.t
    marks, rounds = _sampled(len(score.running), 12), rounds_count(t, len(game.rounds))
    sides = (
        f"{name}: {', '.join(number(score.course[at][index]) for at in marks if at)}"
        for index, name in enumerate(side_names(t, game))
    )
    start = t("The race, over {rounds}.", rounds=rounds)
    if game.target is not None:
        start = t("The race to {target}, over {rounds}.", target=game.target, rounds=rounds)
    return f"{start} {'. '.join(sides)}"


def _sampled(rounds: int, points: int) -> list[int]:
    return sorted({*range(0, rounds, max(1, ceil(rounds / points))), rounds})


def race_chart(ui: Ui, game: Game, score: GameScore, *, legend: bool = True) -> ft.Control:
    # Loaded only now: no game needs it to start.
    import flet_charts as charts

    colours, rounds = ui.colours, len(score.running)
    totals = score.course
    low, high = min(0, *map(min, totals)), max(game.target or 1, *map(max, totals))
    step = next(
        size
        for size in (250, 500, 1000, 2000, 5000, *(10**n for n in range(4, 9)))
        if (high - low) / size <= 6
    )
    bottom = floor(low / step) * step

    def series(
        points: list[tuple[int, int]], color: str, dashes: list[int] | None, width: float
    ) -> "charts.LineChartData":
        drawn = [charts.LineChartDataPoint(x, y) for x, y in points]
        return charts.LineChartData(
            points=drawn, color=color, dash_pattern=dashes, stroke_width=width, rounded_stroke_cap=True
        )

    def axis(values: range, size: int) -> "charts.ChartAxis":
        labels = [
            charts.ChartAxisLabel(value=v, label=text(ui, number(v), 13, color=colours.soft, max_scale=1))
            for v in values
        ]
        return charts.ChartAxis(labels=labels, label_spacing=values.step, label_size=size)

    lines = [
        series(
            [(at, totals[at][side]) for at in _sampled(rounds, _MOST_POINTS)],
            colours.sides[side],
            _DASHES[side],
            3.5,
        )
        for side in range(len(game.sides))
    ]
    if game.target is not None:
        lines.insert(0, series([(0, game.target), (rounds, game.target)], colours.soft, None, 1.5))
    chart = charts.LineChart(
        data_series=lines,
        min_x=0,
        max_x=rounds,
        min_y=bottom,
        max_y=high + step / 8,
        left_axis=axis(range(bottom, high + 1, step), 8 * max(len(str(bottom)), len(str(high))) + 6),
        bottom_axis=axis(range(0, rounds + 1, ceil(rounds / 8)), 20),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=colours.line, width=0.6),
        interactive=False,
        height=260 if ui.look.is_wide and legend else 180,
        margin=ft.Margin(0, 8, 10, 0),
    )
    keys = [
        row(legend_mark(ui, side), text(ui, name, 15, color=colours.sides[side], bold=True, expand=True))
        for side, name in enumerate(side_names(ui.t, game))
    ]
    return spoken(
        race_words(ui, game, score), column(chart, *(keys if legend else ()), spacing=2), image=True
    )


@remembered
def race_panel(ui: Ui, look: Look, game: Game) -> ft.Control:
    return panel(ui, race_chart(ui, game, ui.of(OpenGame).score))


def legend_mark(ui: Ui, side: int) -> ft.Control:
    dashes = (
        ft.Container(width=width, height=4, border_radius=2, bgcolor=ui.colours.sides[side])
        for width in _LEGEND[side]
    )
    return row(*dashes, spacing=0, width=24, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
