"""The features of one session, and which of them each command and route belongs to."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from app.accidents import forms
from app.accidents.commands import AccidentCommand
from app.game import update as game_update
from app.game.commands import GameCommand, SetupCommand
from app.game.open_game import OpenGame
from app.game.setup import Setup
from app.game.setup_form import EditGame, NewGame
from app.history import update as history_update
from app.history.commands import HistoryCommand
from app.history.game_list import GameList
from app.history.last_import import LastImport
from app.history.open_sheet import OpenSheet
from app.house_rules.commands import RulesCommand
from app.house_rules.editor import RuleEditor
from app.people import update as people_update
from app.people.commands import AnswerFormerName, PartPeople, PeopleCommand
from app.people.directory import Directory
from app.people.former_names import question_about
from app.photo.commands import PhotoCommand
from app.photo.photos import Photos
from app.round import keyboard
from app.round.commands import RoundCommand
from app.round.update import RoundEntry
from app.round.walk import Walk
from app.session import routes
from app.session.commands import ClubCommand, Command, Notice, Outcome
from app.session.household import RevertHousehold
from app.session.photography import Camera
from app.session.roles import Role
from app.session.session import Session
from app.settings import update as settings_update
from app.settings.commands import SettingsCommand
from app.sharing import update as sharing_update
from app.sharing.commands import SharingCommand
from app.sharing.following import Following

if TYPE_CHECKING:
    from app.history.merging import Merging
    from app.tournament.club import Club

_SHOW_THE_HISTORY = (
    routes.Home,
    NewGame,
    EditGame,
    routes.Substitute,
    routes.History,
    routes.DeletedGames,
    routes.Copies,
    routes.Statistics,
    routes.Standing,
    routes.Players,
    routes.HouseRules,
)


class Features:
    def __init__(self, session: Session, camera: Camera | None, on_moved: Callable[[], None]) -> None:
        """`on_moved` is for when the screen changes with no tap."""
        self._session = session
        self.game = OpenGame(session)
        self.walk = Walk(session, self.game)
        self.photos = Photos(session, self.game, self.walk, camera, on_moved)
        self.game_list = GameList(session)
        self.last_import = LastImport()
        self.sheet = OpenSheet()
        self.directory = Directory(self.game_list, session.household)
        self._entry = RoundEntry(session, self.game, self.walk)
        self._following = Following(session, self.game, self.walk)

    @cached_property
    def club(self) -> "Club":
        from app.tournament.club import Club

        return Club(self._session, self.game, self.photos.camera)

    @property
    def _merging(self) -> "Merging":
        from app.history.merging import Merging

        return Merging(self._session, self.game_list, self.game, self.last_import)

    @property
    def role(self) -> Role:
        if not self._session.is_guest:
            return Role.HOST
        return Role.PLAYER if self.game.is_open and self.game.my_sides else Role.WATCHER

    async def start(self) -> Outcome:
        session = self._session
        await session.preferences.load()
        if session.is_guest and not session.settings.device:
            await session.preferences.remember(device=session.id)
        outcome = await self._following.start()
        is_at_club = session.settings.open_tournament and not (session.is_guest or self.game.is_shared)
        return (await self.club.resume() if is_at_club else None) or outcome

    async def refresh(self) -> Outcome | None:
        at_club = await self.club.refresh() if self._session.navigation.last(routes.OfClub) else None
        return await self._following.refresh() or at_club

    async def update(self, command: Command) -> Outcome:
        session, form = self._session, self._session.navigation.top
        if (
            command.sends_form
            and isinstance(form, routes.Form)
            and form.player_fields
            and session.household.people
        ):
            await self.game_list.load()
            if question := question_about(form, self.directory.players, self.directory.newcomers):
                return Outcome(go=(question,), is_question=True)
        match command:
            case AnswerFormerName(is_same):
                return people_update.answer_former_name(session, self.directory, is_same=is_same)
            case PartPeople():
                from app.people.parting import part

                return await part(
                    session,
                    self.directory.players,
                    self._merging,
                    session.navigation.expect(routes.TwoPeople),
                )
            case RoundCommand():
                return await self._entry.update(command)
            case PhotoCommand():
                from app.photo.update import PhotoEntry

                return await PhotoEntry(session, self.game, self.walk, self._entry, self.photos).update(
                    command
                )
            case GameCommand():
                return await game_update.update(session, self.game, command)
            case AccidentCommand():
                from app.accidents.update import Accidents

                return await Accidents(session, self.game).update(command)
            case SetupCommand():
                return await Setup(session, self.game).update(command)
            case HistoryCommand():
                return await history_update.update(
                    session, self.game_list, self.game, self.last_import, self.sheet, command
                )
            case PeopleCommand():
                return await people_update.update(session, self.directory.players, command)
            case RulesCommand():
                return await RuleEditor(session).update(command)
            case SharingCommand():
                return await sharing_update.update(session, self.game, command)
            case SettingsCommand():
                return await settings_update.update(session, command)
            case ClubCommand():
                return await self.club.update(command)
            case RevertHousehold():
                await session.household.revert(command)
                return Outcome(notice=Notice(session.t("Undone.")))
        raise NotImplementedError(command)

    async def arrive(self, route: routes.Route) -> Outcome | Command | None:
        if isinstance(route, routes.OfClub):
            return await self.club.arrive(route)
        if isinstance(route, routes.MatchCode):
            return await self.club.load_library()
        if isinstance(route, routes.Entering):
            await self.walk.remember(route)
        if not self._session.navigation.last(routes.CheckSheet):
            self.sheet.keep(None)
        if isinstance(route, routes.Backup):
            return await self._merging.list_imports()
        # For the evening's score.
        is_result = isinstance(route, routes.Scoreboard) and self.exists(route) and self.game.score.finished
        return await self.game_list.load() if is_result or isinstance(route, _SHOW_THE_HISTORY) else None

    def exists(self, route: routes.Route) -> bool:
        if isinstance(route, routes.OfClub):
            return self.club.exists(route)
        if isinstance(route, routes.Imported):
            return self.last_import.done is not None
        if isinstance(route, routes.Namesake):
            return self.last_import.asking is not None
        if isinstance(route, routes.CheckSheet | routes.ColumnRole):
            return self.sheet.preview is not None
        if isinstance(route, routes.RulesPreview) and not self._session.household.rules_for(route.key):
            return False
        if not isinstance(route, routes.InGame):
            return True
        game = self.game
        is_in_the_game = game.is_open and game_update.exists(game, route) and forms.exists(game, route)
        return is_in_the_game and self.walk.exists(route) and self.photos.exists(route)

    def owner(self, form: routes.Form) -> str:
        if isinstance(form, routes.OfClub):
            return self.club.owner(form)
        return self.game.id if isinstance(form, routes.InGame) else ""

    def command_for(self, key: str) -> Command | None:
        top = self._session.navigation.top
        return keyboard.command_for(top, self.walk.draft, key) if isinstance(top, routes.InGame) else None
