"""What two phones changed differently in a game, side by side, one question at a time."""

from functools import partial

import flet as ft

from app.features.game.commands import ChooseVersion
from app.features.game.open_game import OpenGame
from app.features.game.routes import Versions
from app.features.house_rules.lines import differences
from app.model.changes.change import ROUNDS
from app.widgets.basics import OptionalControl, column, growth_for, note, panel, row, spoken, text
from app.widgets.buttons import button, show_more
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.comparison import Line, compared

_LINES_AT_FIRST = 12


def versions_screen(ui: Ui, _: Versions) -> ft.Control:
    t, document, (question, *later) = ui.t, ui.of(OpenGame).record.document, ui.of(OpenGame).questions
    titles = (t("Counts now"), t("The other"))
    lines = list(compared(t, document, question.other, partial(differences, t)))
    shown, more = show_more(ui, "lines", len(lines), _LINES_AT_FIRST)
    heads = row(*(text(ui, title, 19, bold=True, center=True, max_scale=1.3, expand=1) for title in titles))
    both = t("Both were played") if question.conflict.about == ROUNDS else t("Both count")
    body: list[OptionalControl] = [
        note(ui, t("Two phones changed this differently. Which is right?")),
        column(heads, *(_line(ui, titles, line) for line in lines[:shown]), spacing=4),
        more,
        button(ui, both, ui.do(ChooseVersion(document, "both"))) if question.both else None,
    ]
    left = t("Questions left: {count}", count=len(later) + 1) if later else ""
    return page(
        ui,
        header(ui, t("Two versions"), subtitle=left),
        body,
        foot_button(ui, t("Keep the left"), ChooseVersion(document, "this"), expand=1),
        foot_button(ui, t("Keep the right"), ChooseVersion(document, "that"), expand=1),
    )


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
