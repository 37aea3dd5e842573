"""Renaming people, and merging two names that are one person."""

import flet as ft

from app.features.people import commands, routes
from app.features.people.directory import Directory
from app.model import limits
from app.session.commands import Fill, Go
from app.widgets.basics import column, note, row, text
from app.widgets.buttons import Choice, button, chip, choices, link, show_more
from app.widgets.fields import field
from app.widgets.forms import form_field
from app.widgets.frame import banner, foot_button, header, page, popup
from app.widgets.ui import Ui
from app.words.game_words import side_names
from scoring.people import person_key


def players_screen(ui: Ui, _: routes.Players) -> ft.Control:
    t, names = ui.t, sorted(ui.of(Directory).players.names, key=person_key)
    shown, more = show_more(ui, "people", len(names), 30)
    links = (
        link(
            ui,
            "EDIT_OUTLINED",
            name,
            ui.go(routes.Rename(name, typed=name)),
            t("Two names") if _other_names(ui, name) else t("Hidden") * ui.of(Directory).is_hidden(name),
        )
        for name in names[:shown]
    )
    about = t("Old games keep the names as they were typed. Statistics and search follow the new ones.")
    return page(ui, header(ui, t("Players")), [note(ui, about), column(*links, spacing=4), more])


def doubled_players(ui: Ui) -> list[ft.Control]:
    t, players = ui.t, ui.of(Directory).players
    return [
        banner(
            ui,
            t("Two players of one game both count as “{name}”.", name=name),
            (t("Separate"), ui.go(routes.Rename(name, typed=name))),
            tone="warning",
        )
        for name in (players.doubled[:3] if players.people else ())
    ]


def rename_popup(ui: Ui, route: routes.Rename) -> ft.Control:
    t, people, name = ui.t, ui.of(Directory).players, route.player
    # The likeliest twins start with the same letters.
    others = sorted(
        (one for one in people.names if one != name),
        key=lambda one: person_key(one)[:2] != person_key(name)[:2],
    )
    chips = [chip(ui, other, ui.do(commands.MergePlayer(name, other))) for other in others[:12]]
    is_hidden = ui.of(Directory).is_hidden(name)
    hide = t("Offer for new games again") if is_hidden else t("No longer plays: hide")
    return popup(
        ui,
        name,
        field(
            ui, t("New name"), route.typed, lambda typed: Go(routes.Rename(name, typed)), longest=limits.NAME
        ),
        button(ui, t("Rename"), ui.do(commands.RenamePlayer(name, route.typed)), "main"),
        button(ui, hide, ui.do(commands.HidePlayer(name, not is_hidden))),
        *(
            button(ui, t("Separate “{name}”", name=other), ui.do(commands.SeparatePlayer(name, id)))
            for id, other in people.merged_into(name).items()
        ),
        *(
            button(
                ui,
                t("Use another phone's name: {name}", name=other),
                ui.do(commands.RenamePlayer(name, other)),
            )
            for other in _other_names(ui, name)
        ),
        note(ui, t("Or merge: this is the same person as…")) if chips else None,
        row(*chips, wrap=True, spacing=6, run_spacing=6),
        button(ui, t("These are two people"), ui.go(routes.TwoPeople(name)))
        if people.games_of(name)[1:]
        else None,
    )


def _other_names(ui: Ui, name: str) -> list[str]:
    ids = ui.of(Directory).players.roster.ids.get(name, ())
    return [other for id in ids for other in ui.session.household.stored.other_names(id)]


def two_people_screen(ui: Ui, form: routes.TwoPeople) -> ft.Control:
    t, games = ui.t, ui.of(Directory).players.games_of(form.player)
    shown, more = show_more(ui, "games", len(games), 12)
    options = [
        Choice(
            " – ".join(side_names(t, game.sides)),
            game.id in form.games,
            ui.do(Fill.by(form.with_game, game.id)),
            t.date(game.date),
        )
        for game in games[:shown]
    ]
    body = [
        note(ui, t("Name the other “{name}”, and tap the games that this person played.", name=form.player)),
        form_field(ui, t("The other's name"), form, "other", longest=limits.NAME),
        choices(ui, options),
        more,
    ]
    save = foot_button(ui, t("Count them separately"), commands.PartPeople(), "main")
    return page(ui, header(ui, t("Two people"), subtitle=form.player), body, save)


def former_name_popup(ui: Ui, route: routes.FormerName) -> ft.Control:
    t, names = ui.t, {"old": route.typed, "new": route.now}
    return popup(
        ui,
        t("The same person?"),
        text(ui, t("“{new}” used to be called “{old}”. Do you mean the same person?", **names)),
        button(ui, t("Yes, the same person"), ui.do(commands.AnswerFormerName(True)), "main"),
        button(ui, t("No, someone new"), ui.do(commands.AnswerFormerName(False))),
    )


def same_person_popup(ui: Ui, route: routes.SamePerson) -> ft.Control:
    t, names = ui.t, {"old": route.player, "new": route.other}
    return popup(
        ui,
        t("The same person?"),
        text(ui, t("There is already a player called “{new}”. Is “{old}” the same person?", **names)),
        button(
            ui,
            t("Yes, count their games together"),
            ui.do(commands.MergePlayer(route.player, route.other)),
            "main",
        ),
        button(ui, t("No, choose another name"), ui.go(routes.Rename(route.player, typed=route.other))),
    )
