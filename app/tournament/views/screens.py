"""Which view draws each route of the tournaments."""

from collections.abc import Callable
from typing import Any

import flet as ft

from app.session.routes import OfClub, Scan, Tournaments
from app.tournament import routes
from app.tournament.form import EditTournament, NewTournament
from app.tournament.views import codes, for_the_room, listed, overview, pairs, setup, table
from app.widgets.ui import Ui

VIEWS: dict[type[OfClub], Callable[[Ui, Any], ft.Control]] = {
    Tournaments: listed.tournaments_screen,
    routes.DeletedTournaments: listed.deleted_screen,
    routes.TournamentVersions: listed.versions_screen,
    NewTournament: setup.new_screen,
    EditTournament: setup.edit_screen,
    routes.OwnMatch: setup.own_match_screen,
    routes.Overview: overview.overview_screen,
    routes.TournamentMenu: overview.menu_sheet,
    routes.TableResult: table.result_screen,
    routes.Swap: table.swap_screen,
    routes.AddPairs: pairs.add_pairs_screen,
    routes.Pair: pairs.pair_screen,
    routes.TableCard: codes.card_screen,
    Scan: codes.scan_screen,
    routes.ForTheRoom: for_the_room.room_screen,
    routes.ShareTournament: for_the_room.share_screen,
}


def club_view(ui: Ui, route: OfClub) -> ft.Control:
    return VIEWS[type(route)](ui, route)
