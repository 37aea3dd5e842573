"""The editor for a table's own rules."""

from functools import partial

import flet as ft

from app.house_rules import commands
from app.house_rules.rule_form import RuleForm, Setting, card_groups
from app.house_rules.views.rules import ranks_name
from app.session import routes
from app.storage.format import limits
from app.widgets.basics import OptionalControl, column, heading, panel, row, spoken, text
from app.widgets.buttons import Choice, button, chip, choices, icon_button
from app.widgets.fields import field
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.theme import GUTTER, Look
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import number
from scoring import PRESETS, Biribaki


def rule_editor_screen(ui: Ui, _: routes.RuleEditor) -> ft.Control:
    t, form = ui.t, ui.features.rule_editor.form
    rules = form.rules
    presets = [
        Choice(words.preset_name(t, key), rules.preset == key, ui.do(commands.UseValues(PRESETS[key])))
        for key in PRESETS
    ]

    # How each setting is named and each of its values said, for telling what another version changes.
    named: dict[Setting, tuple[str, dict[int, str]]] = {}

    def amount(label: str, setting: Setting) -> ft.Control:
        named[setting] = (label, {})
        return _amount(
            ui,
            ui.look,
            label,
            setting,
            form.half_typed.get(setting, str(setting.of(rules))),
            setting in form.half_typed,
        )

    def either(question: str, name: str, *options: tuple[str, int]) -> ft.Control:
        setting = Setting(name)
        named[setting] = (question, {value: label for label, value in options})
        answers = [
            Choice(label, setting.of(rules) == value, ui.do(commands.SetValue(setting, value)))
            for label, value in options
        ]
        return column(text(ui, question), choices(ui, answers, 2, 2 * GUTTER), spacing=4)

    groups = card_groups(rules, one_by_one=form.one_by_one)
    each = chip(ui, t("Set each card by itself"), ui.do(commands.ListEachCard()))
    biribas = rules.biriba_types
    body = [
        field(ui, t("Name of these rules"), form.name, commands.SetRulesName, longest=limits.NAME),
        heading(ui, t("Start from")),
        choices(ui, presets, 3),
        heading(ui, t("Card values")),
        panel(
            ui,
            *(amount(ranks_name(t, ranks), Setting("card_values", ranks)) for ranks in groups),
            None if form.one_by_one else row(each),
        ),
        heading(ui, t("Biriba bonuses")),
        panel(ui, *(amount(words.biriba_name(t, one), Setting("bonuses", (one,))) for one in biribas)),
        heading(ui, t("Closing and biribaki")),
        panel(
            ui,
            amount(t("Closing"), Setting("closing")),
            *(amount(words.biribaki_name(t, state), Setting("biribaki", (state,))) for state in Biribaki),
            either(
                t("To close, a side needs"),
                "close_needs_clean",
                (t("A clean biriba"), True),
                (t("Any biriba"), False),
            ),
        ),
        heading(ui, t("Melds and pack")),
        panel(
            ui,
            either(t("Sets, such as three kings"), "sets", (t("Allowed"), True), (t("Not allowed"), False)),
            either(t("The longest run"), "longest_run", (t("13 cards"), 13), (t("14, ace to ace"), 14)),
            amount(t("Decks"), Setting("decks")),
            amount(t("Jokers"), Setting("jokers")),
        ),
        button(ui, t("Delete these rules"), ui.do(commands.DeleteRules()), "danger")
        if form.saved_as
        else None,
    ]
    save = foot_button(ui, t("Save the rules"), commands.SaveRules(), "main")
    pinned = banner(ui, form.error, tone="error") if form.error else _example(ui, form)
    return page(ui, header(ui, t("House rules")), [*_alerts(ui, named), *body], save, pinned=pinned)


def _alerts(ui: Ui, named: dict[Setting, tuple[str, dict[int, str]]]) -> list[ft.Control]:
    t, editor, household = ui.t, ui.features.rule_editor, ui.session.household
    alerts = []
    if editor.has_old_changes:
        said = t("These changes from last time are not saved.")
        alerts.append(banner(ui, said, (t("Drop them"), ui.do(commands.DropChanges())), tone="warning"))
    saved = household.house_rules.get(editor.form.saved_as)
    for other in household.other_versions(editor.form.saved_as) if saved else ():
        assert saved is not None
        differences = [f"{t('Name of these rules')}: {other.name}"] if other.name != saved.name else []
        differences += [
            f"{label}: {values.get(setting.of(other.rules)) or number(setting.of(other.rules))}"
            for setting, (label, values) in named.items()
            if setting.of(other.rules) != setting.of(saved.rules)
        ]
        said = "\n".join((t("Another phone has these rules differently. Saving settles it."), *differences))
        use = (t("Use that version"), ui.do(commands.UseValues(other.rules)))
        alerts.append(banner(ui, said, use, tone="warning"))
    return alerts


@remembered
def _amount(ui: Ui, look: Look, label: str, setting: Setting, value: str, is_wrong: bool) -> ft.Control:
    t, colours = ui.t, ui.colours

    def nudge(name: str, spoken_name: str, direction: int) -> ft.Control:
        on_tap = ui.do(commands.NudgeValue(setting, direction))
        return icon_button(name, spoken_name, on_tap, colours.ink, border=ft.Border.all(1, colours.line))

    typed = field(
        ui,
        label,
        value,
        partial(commands.TypeValue, setting),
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
    t, example = ui.t, form.example()
    lines, total = example.score.lines, number(example.score.total)
    about = f"{t('Example')}: {' · '.join(words.line_name(t, line) for line in lines)}"
    worked = total
    if len(lines) > 1:
        worked = f"{' + '.join(number(line.points) for line in lines).replace('+ −', '− ')} = {total}"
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
