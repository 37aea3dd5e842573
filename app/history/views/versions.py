"""A game's two versions side by side, and the choice between them."""

import flet as ft

from app.history.commands import ChooseVersion
from app.session import routes
from app.widgets.basics import OptionalControl, column, growth_for, note, panel, row, spoken, text
from app.widgets.buttons import button, show_more
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.comparison import Line, compared

_LINES_AT_FIRST = 12


def versions_screen(ui: Ui, _: routes.Versions) -> ft.Control:
    t, document = ui.t, ui.game.record.document
    about = t("Two phones changed this game differently. Keep one version, or make them separate games.")
    body: list[OptionalControl] = [note(ui, about)]
    titles = (t("Counts now"), t("The other"))
    for at, other in enumerate(document.others, 1):
        lines = list(compared(t, document, other))
        shown, more = show_more(ui, f"version-{at}", len(lines), _LINES_AT_FIRST)
        heads = row(
            *(text(ui, title, 19, bold=True, center=True, max_scale=1.3, expand=1) for title in titles)
        )
        keep = row(
            button(ui, t("Keep the left"), ui.do(ChooseVersion(document, 0)), expand=1),
            button(ui, t("Keep the right"), ui.do(ChooseVersion(document, at)), expand=1),
        )
        body += [column(heads, *(_line(ui, titles, line) for line in lines[:shown]), spacing=4), more, keep]
    split = foot_button(ui, t("They are separate games"), ChooseVersion(document, None))
    return page(ui, header(ui, t("Two versions")), body, split)


def _line(ui: Ui, titles: tuple[str, str], line: Line) -> ft.Control:
    label = note(ui, line.label, center=True, max_scale=min(1.4, growth_for(line.label)))
    if not line.values:
        return panel(ui, label)
    width = ui.look.column / 2 - 20
    cells = [
        text(
            ui,
            value,
            bold=line.differs,
            center=True,
            max_scale=min(1.4, growth_for(value)),
            max_width=width,
            expand=1,
        )
        for value in line.values
    ]
    said = ". ".join(
        (line.label, *(f"{title}: {value}" for title, value in zip(titles, line.values, strict=True)))
    )
    color = ui.colours.warning_surface if line.differs else None
    return spoken(said, panel(ui, label, row(*cells), color=color, spacing=0))
