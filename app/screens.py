"""Which view draws each route, and how a screen, a sheet and a side panel share the window."""

import logging
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

import flet as ft

from app.game.setup_form import EditGame, NewGame
from app.house_rules.rule_form import RuleForm
from app.session import routes
from app.session.commands import Back
from app.widgets.basics import OptionalControl, bar, column, present, row, text
from app.widgets.frame import foot_button, header, over_screen, page
from app.widgets.ui import Ui
from scoring.presets import variant_of

_log = logging.getLogger(__name__)
_PANEL_WIDTH = 440

# By name, so that each is imported when it is first shown: a phone pays for every import at its start.
VIEWS: dict[type[routes.Route], str] = {
    routes.Home: "game.views.home:home_screen",
    NewGame: "game.views.setup:new_game_screen",
    EditGame: "game.views.setup:edit_game_screen",
    routes.ChangeRules: "game.views.change_rules:change_rules_screen",
    routes.RulesPreview: "game.views.change_rules:rules_preview_screen",
    routes.DateAndNote: "accidents.views.date_and_note:date_and_note_screen",
    routes.Adjust: "accidents.views.adjust:adjust_screen",
    routes.MissedRound: "accidents.views.adjust:missed_round_screen",
    routes.Penalty: "accidents.views.points:penalty_screen",
    routes.StartingScores: "accidents.views.points:starting_scores_screen",
    routes.Dealer: "accidents.views.seats:dealer_screen",
    routes.Substitute: "accidents.views.seats:substitute_screen",
    routes.Substituted: "accidents.views.seats:substituted_sheet",
    routes.Scoreboard: "game.views.scoreboard:scoreboard_screen",
    routes.Menu: "game.views.menu:menu_sheet",
    routes.Race: "game.views.menu:race_sheet",
    routes.SavedRound: "game.views.saved_round:saved_round_screen",
    routes.DeletedRounds: "game.views.saved_round:deleted_rounds_screen",
    routes.BigScore: "game.views.big_score:big_score_screen",
    routes.ShareResult: "game.views.share_result:share_result_screen",
    routes.MatchCode: "tournament.views.codes:match_code_screen",
    routes.Entering: "round.views.entry:entry_screen",
    routes.SameRound: "round.views.half_entered:same_round_sheet",
    routes.OtherCorrection: "round.views.half_entered:other_correction_sheet",
    routes.Options: "round.views.options:options_sheet",
    routes.BeforeSwitching: "round.views.before_switching:before_switching_sheet",
    routes.Trump: "round.views.round_step:trump_sheet",
    routes.ChangeMeld: "round.views.meld_sheet:meld_sheet",
    routes.NothingEntered: "round.views.receipt_step:nothing_entered_sheet",
    routes.Camera: "photo.views.aiming:camera_screen",
    routes.WholePhoto: "photo.views.picture:whole_photo_screen",
    routes.ChangeReading: "photo.views.items:change_reading_sheet",
    routes.BiribakiQuestion: "photo.views.extras:biribaki_sheet",
    routes.StillToEnter: "photo.views.extras:still_to_enter_sheet",
    routes.SavePhotos: "photo.views.extras:save_photos_screen",
    routes.History: "history.views.game_list:history_screen",
    routes.Dates: "history.views.dates:dates_screen",
    routes.OldResult: "history.views.old_result:old_result_screen",
    routes.DeletedGames: "history.views.game_list:deleted_games_screen",
    routes.Backup: "history.views.backup:backup_screen",
    routes.Imported: "history.views.imported:imported_screen",
    routes.Namesake: "history.views.namesake:namesake_screen",
    routes.CheckSheet: "history.views.check_sheet:check_sheet_screen",
    routes.ColumnRole: "history.views.column_role:column_role_sheet",
    routes.Copies: "history.views.copies:copies_screen",
    routes.Versions: "history.views.versions:versions_screen",
    routes.Statistics: "people.views.statistics:statistics_screen",
    routes.Standing: "people.views.statistics:standing_screen",
    routes.Players: "people.views.players:players_screen",
    routes.Rename: "people.views.players:rename_sheet",
    routes.FormerName: "people.views.players:former_name_sheet",
    routes.TwoPeople: "people.views.players:two_people_screen",
    routes.SamePerson: "people.views.players:same_person_sheet",
    routes.Rules: "house_rules.views.rules:rules_screen",
    routes.HouseRules: "house_rules.views.rules:house_rules_screen",
    routes.WhichRules: "house_rules.views.finder:which_rules_screen",
    routes.Preset: "house_rules.views.rules:preset_sheet",
    RuleForm: "house_rules.views.editor:rule_editor_screen",
    routes.ShareTable: "sharing.views.table:share_table_screen",
    routes.Seat: "sharing.views.table:seat_screen",
    routes.Settings: "settings.views.settings:settings_screen",
    routes.Install: "settings.views.settings:install_screen",
}


def _view(ui: Ui, route: routes.Route) -> ft.Control:
    if isinstance(route, routes.OfClub):
        from app.tournament.views.screens import club_view

        return club_view(ui, route)
    module, _, name = VIEWS[type(route)].partition(":")
    draw: Callable[[Ui, routes.Route], ft.Control] = getattr(import_module(f"app.{module}"), name)
    if not isinstance(route, routes.InGame):
        return draw(ui, route)
    with ui.speaking(variant_of(ui.game.game.rules).vocabulary):
        return draw(ui, route)


def _screen(ui: Ui, route: routes.Route) -> ft.Control:
    if not (isinstance(route, routes.Entering) and ui.look.is_wide):
        return _view(ui, route)
    from app.game.views.scoreboard import side_panel

    panel = side_panel(ui, replace(ui.look, width=_PANEL_WIDTH), ui.game.game)
    with ui.looking(replace(ui.look, width=ui.look.width - _PANEL_WIDTH)):
        entry = _view(ui, route)
    edge = ft.Border(right=ft.BorderSide(1, ui.colours.line))
    return row(
        ft.Container(panel, width=_PANEL_WIDTH, border=edge),
        entry,
        spacing=0,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _over(ui: Ui) -> OptionalControl:
    if job := ui.features.game_list.job:
        said = text(ui, f"{job.label} {job.share_done:.0%}", bold=True)
        return over_screen(ui, column(said, bar(ui, job.share_done, ui.colours.primary), margin=12), None)
    top = ui.session.navigation.top
    return over_screen(ui, _view(ui, top), ui.do(Back())) if top.is_sheet else None


def layers(ui: Ui) -> list[ft.Control]:
    """The screen, and whatever lies over it."""
    route = ui.session.navigation.screen
    try:
        screen, over = _screen(ui, route), _over(ui)
    except Exception:
        # An exception here would stop Flet from ever drawing again.
        _log.exception("The screen %s could not be drawn", route.name)
        said = text(ui, ui.t("This screen could not be shown. Your games are safe."))
        screen, over = (
            page(ui, header(ui, ui.t("Biriba")), [said], foot_button(ui, ui.t("Back"), Back())),
            None,
        )
    keyed = ft.Container(screen, key=type(route).__name__, bgcolor=ui.colours.background)
    return present([ft.Semantics(content=keyed, exclude_semantics=bool(over)), over])
