"""The editor for a table's own rules."""

import flet as ft

from app.features.house_rules import commands, lines, prose
from app.features.house_rules.example import example_of
from app.features.house_rules.rule_form import RuleForm, Setting
from app.features.house_rules.views.opening import opening_section
from app.model import limits
from app.session.commands import Fill, Reshape
from app.widgets.basics import OptionalControl, column, heading, note, panel, row, spoken, text
from app.widgets.buttons import Choice, button, chip, choices, icon_button, link
from app.widgets.fields import field
from app.widgets.forms import form_field
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.theme import GUTTER, Look
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import number
from scoring import PRESETS, Rules
from scoring.presets import variant_of


def rule_editor_screen(ui: Ui, form: RuleForm) -> ft.Control:
    with ui.speaking(variant_of(form.rules).vocabulary):
        return _editor(ui, form)


def _editor(ui: Ui, form: RuleForm) -> ft.Control:
    t, rules = ui.t, form.rules
    presets = [
        Choice(
            words.preset_name(t, key),
            rules.preset == key,
            ui.do(commands.UseValues(PRESETS[key])),
        )
        for key in PRESETS
    ]
    third_deck = t("Give the jokers of two decks. The third deck is added by itself, to make six.")
    body = [
        *_alerts(ui, form),
        form_field(ui, t("Name of these rules"), form, "title", longest=limits.NAME, key="name"),
        heading(ui, t("Start from")),
        choices(ui, presets, 3),
        note(ui, third_deck) if form.has_three_decks and rules.decks < 3 else None,
        *(_section(ui, form, section) for section in lines.common_sections(t, rules)),
        *(_rare(ui, form) if form.shows_rare else [_fold(ui, form)]),
        button(ui, t("Delete these rules"), ui.do(commands.DeleteRules()), "danger")
        if form.saved_as
        else None,
    ]
    save = foot_button(ui, t("Save the rules"), commands.SaveRules(), "main")
    warning = _underpaid(ui, rules)
    pinned = column(warning, None if warning and ui.look.is_short else _example(ui, form), spacing=4)
    return page(ui, header(ui, t("House rules")), body, save, pinned=pinned)


def _underpaid(ui: Ui, rules: Rules) -> OptionalControl:
    """In sight at Save, so that a table can have this only by choosing it."""
    said = prose.underpaid(ui.t, rules)
    return banner(ui, said, tone="error") if said else None


def _fold(ui: Ui, form: RuleForm) -> ft.Control:
    """It names what was changed behind it, so that nothing counts unseen."""
    t, rules = ui.t, form.rules
    changed = lines.differences(t, PRESETS[rules.preset], rules, only_rare=True)
    detail = " · ".join(changed) or t("Opening minimum, penalties, special biribas, other cards")
    return link(
        ui,
        "EXPAND_MORE",
        t("More rules"),
        ui.do(Reshape.by(form.with_field, "shows_rare", None, True)),
        detail,
    )


def _rare(ui: Ui, form: RuleForm) -> list[ft.Control]:
    t = ui.t
    each = (
        None
        if form.one_by_one
        else row(
            chip(
                ui, t("Set each card by itself"), ui.do(Reshape.by(form.with_field, "one_by_one", None, True))
            )
        )
    )
    return [
        opening_section(ui, form),
        *(_section(ui, form, section) for section in lines.rare_sections(t, form.rules)),
        _section(ui, form, lines.card_section(t, form.rules, one_by_one=form.one_by_one), each),
    ]


def _section(ui: Ui, form: RuleForm, section: lines.Section, more: OptionalControl = None) -> ft.Control:
    title, listed = section
    return column(
        heading(ui, title), panel(ui, *(_line(ui, form, line) for line in listed), more), spacing=10
    )


def _line(ui: Ui, form: RuleForm, line: lines.Line) -> ft.Control:
    setting, value = line.setting, line.setting.of(form.rules)
    if not line.options:
        half_typed = dict(form.half_typed)
        return _amount(
            ui, ui.look, line.label, setting, half_typed.get(setting, str(value)), setting in half_typed
        )
    answers = [
        Choice(
            label,
            value == option,
            ui.do(Fill.by(form.with_value, setting, option)),
            spoken=f"{line.label}: {label}",
        )
        for label, option in line.options
    ]
    return column(text(ui, line.label), choices(ui, answers, 2, 2 * GUTTER), spacing=4)


def _alerts(ui: Ui, form: RuleForm) -> list[ft.Control]:
    t, household = ui.t, ui.session.household
    alerts = []
    saved = household.house_rules.get(form.saved_as)
    for other in household.other_versions(form.saved_as) if saved else ():
        assert saved is not None
        differences = [f"{t('Name of these rules')}: {other.name}"] if other.name != saved.name else []
        differences += lines.differences(t, saved.rules, other.rules)
        said = "\n".join((t("Another phone has these rules differently. Saving settles it."), *differences))
        use = (t("Use that version"), ui.do(commands.UseValues(other.rules)))
        alerts.append(banner(ui, said, use, tone="warning"))
    return alerts


@remembered
def _amount(ui: Ui, look: Look, label: str, setting: Setting, value: str, is_wrong: bool) -> ft.Control:
    t, colours = ui.t, ui.colours

    def nudge(name: str, spoken_name: str, direction: int) -> ft.Control:
        on_tap = ui.do(commands.Nudge(RuleForm, RuleForm.nudged, (setting, direction)))
        return icon_button(name, spoken_name, on_tap, colours.ink, border=ft.Border.all(1, colours.line))

    typed = field(
        ui,
        label,
        value,
        lambda text: Fill(RuleForm, RuleForm.with_typed, (setting, text)),
        longest=6,
        numeric=True,
        is_wrong=is_wrong,
        shows_label=False,
        width=84 * min(look.scale, 1.5),
        text_align=ft.TextAlign.CENTER,
    )
    controls = [
        nudge("REMOVE", t("Less: {what}", what=label), -1),
        typed,
        nudge("ADD", t("More: {what}", what=label), 1),
    ]
    name = ft.Semantics(exclude_semantics=True, content=text(ui, label, 17))
    if look.word_width(label, 17) > look.column - 2 * GUTTER - 104 - 84 * min(look.scale, 1.5):
        return column(name, row(*controls, spacing=4, alignment=ft.MainAxisAlignment.END), spacing=2)
    return row(ft.Container(name, expand=True), *controls, spacing=4)


def _example(ui: Ui, form: RuleForm) -> OptionalControl:
    t, example = ui.t, example_of(form.last_changed, form.rules)
    items, total = example.score.lines, number(example.score.total)
    about = f"{t('Example')}: {' · '.join(words.line_name(t, line) for line in items)}"
    worked = total
    if len(items) > 1:
        worked = f"{' + '.join(number(line.points) for line in items).replace('+ −', '− ')} = {total}"
    if example.preset_total not in (None, example.score.total):
        worked += f"  ({words.preset_name(t, form.rules.preset)}: {number(example.preset_total or 0)})"
    result = " ".join(problem_text(t, problem, form.rules) for problem in example.problems) or worked
    box = ft.Container(
        column(text(ui, about, 15, max_scale=1.1), text(ui, result, 17, bold=True, max_scale=1.1), spacing=0),
        bgcolor=ui.colours.warning_surface,
        border_radius=12,
        padding=ft.Padding(GUTTER, 5, GUTTER, 5),
    )
    return spoken(f"{about}. {result}", box, live_region=True)
