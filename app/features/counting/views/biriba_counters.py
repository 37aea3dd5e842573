"""The counters of a side's biribas: the usual ones in a grid, and the rare ones in a popup."""

from typing import Any

import flet as ft

from app.features.counting.routes import OtherBiribas
from app.features.round import commands, sums, tallying
from app.features.round.draft import Draft
from app.features.round.walk import Walk
from app.widgets.basics import CENTER, OptionalControl, column, icon, row, text
from app.widgets.buttons import Choice, choices, pressable, tall
from app.widgets.frame import popup
from app.widgets.theme import TARGET, Look
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Biriba, Kind, Rules

_NAME_WIDTH, _GAP = 72, 4


def _made(draft: Draft) -> list[Biriba]:
    return [draft.rules.counted_as(one) for one in sums.biribas(draft.side, draft.rules, draft.entry.trump)]


def _split(draft: Draft) -> tuple[list[Biriba], list[Biriba]]:
    """Those that have a counter, and the others. A rare one has it for as long as the side has one."""
    made = _made(draft)
    usual = (Kind.RUN, Kind.SEMI_CLEAN, Kind.TRUMP_RUN if draft.rules.trump else Kind.SET)
    kinds = {*usual, *(one.kind for one in made)}
    # One that these rules would not ask for must still be there to be taken away.
    types = dict.fromkeys((*tallying.counted_biribas(draft.rules), *made))
    return [one for one in types if one.kind in kinds], [one for one in types if one.kind not in kinds]


def biriba_counters(ui: Ui, draft: Draft) -> OptionalControl:
    (shown, others), made = _split(draft), _made(draft)
    counts = tuple((one, made.count(one)) for one in shown)
    return _grid(ui, ui.look, draft.rules, counts, bool(others)) if shown or others else None


@remembered
def _grid(
    ui: Ui, look: Look, rules: Rules, counts: tuple[tuple[Biriba, int], ...], has_others: bool
) -> ft.Control:
    lines = (
        _line(ui, look, rules, kind, tuple(one for one in counts if one[0].kind is kind))
        for kind in dict.fromkeys(biriba.kind for biriba, _ in counts)
    )
    return column(*lines, _others_button(ui) if has_others else None, spacing=_GAP)


def _others_button(ui: Ui) -> ft.Control:
    label, color = ui.t("Other biribas"), ui.colours.soft
    face = row(text(ui, label, 16, color=color, max_scale=1.4), icon("EXPAND_MORE", color, 20), spacing=2)
    return pressable(label, tall(face, TARGET), ui.go(OtherBiribas()), border_radius=12)


@remembered
def _line(ui: Ui, look: Look, rules: Rules, kind: Kind, counts: tuple[tuple[Biriba, int], ...]) -> ft.Control:
    name = words.kind_name(ui.t, kind)
    is_beside = look.column >= 336 * look.scale
    width = (look.column - _GAP - (_NAME_WIDTH + _GAP if is_beside else 0)) / len(counts)
    counters = [_counter(ui, biriba, count, rules.bonus(biriba), width) for biriba, count in counts]
    if is_beside:
        return row(text(ui, name, 16, width=_NAME_WIDTH, max_width=_NAME_WIDTH + 6), *counters, spacing=_GAP)
    return column(text(ui, name, 16, max_scale=1.4), row(*counters, spacing=_GAP), spacing=2)


def _counter(ui: Ui, biriba: Biriba, count: int, bonus: int, width: float) -> ft.Control:
    t, colours, name = ui.t, ui.colours, words.biriba_name(ui.t, biriba)
    color, room = colours.on_primary if count else colours.ink, width - TARGET - 24
    height = TARGET + (2 if ui.look.is_short else 10)

    def fitted(said: str, size: int, *, bold: bool) -> ft.Control:
        scale = min(1.4, 0.98 * room / ui.look.text_width(said, size, 1))
        return text(ui, said, size, bold=bold, color=color, max_scale=scale, no_wrap=True)

    face = column(
        fitted(words.purity(t, biriba), 16, bold=not count),
        fitted(f"{count} × {number(bonus)}" if count else number(bonus), 16, bold=bool(count)),
        spacing=0,
        center=True,
        expand=True,
    )
    more = pressable(
        f"{name}: {count}",
        tall(row(face, icon("ADD", color, 18), spacing=0, expand=True), height),
        ui.do(commands.AddBiriba(biriba)),
        expand=True,
        padding=ft.Padding(0, 0, 4, 0),
    )
    minus: dict[str, Any] = {"width": TARGET, "height": height, "alignment": CENTER}
    fewer: ft.Control = ft.Container(icon("REMOVE", colours.line, 18), **minus)
    if count:
        said = t("One fewer: {biriba}", biriba=name)
        fewer = pressable(said, icon("REMOVE", color, 18), ui.do(commands.RemoveBiriba(biriba)), **minus)
    return ft.Container(
        row(fewer, more, spacing=0),
        expand=True,
        bgcolor=colours.primary if count else colours.surface,
        border=ft.Border.all(1, colours.line),
        border_radius=12,
    )


def other_biribas_popup(ui: Ui, _: OtherBiribas) -> ft.Control:
    t, draft = ui.t, ui.of(Walk).draft
    options = [
        Choice(
            f"{words.biriba_name(t, one)}  {signed(draft.rules.bonus(one))}",
            False,
            ui.do(commands.AddBiriba(one)),
            words.biriba_rule(t, one),
            spoken=words.biriba_name(t, one),
        )
        for one in _split(draft)[1]
    ]
    return popup(ui, t("Other biribas"), choices(ui, options))
