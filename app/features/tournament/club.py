"""The tournaments of one session: their list, and which code takes each command."""

import asyncio
from contextlib import suppress

from msgspec import structs

from app.features.home.routes import Tournaments
from app.features.tournament import commands, routes
from app.features.tournament.changes import Changes
from app.features.tournament.form import NewTournament, checked_pairs, chosen_rules, pairs_in, settings_form
from app.features.tournament.in_tournament import InTournament
from app.features.tournament.matches import Matches
from app.features.tournament.open_tournament import OpenTournament
from app.features.tournament.own_match import OwnMatch
from app.features.tournament.routes import Scan
from app.features.tournament.scanner import Scanner
from app.model.dates import today
from app.model.house_rules import HouseRules
from app.model.record import ConflictError
from app.model.tournament import TournamentDocument
from app.session.commands import DONE, Command, Notice, Outcome
from app.session.routes import Route
from app.session.session import Session
from app.session.shell import LibraryError
from app.storage.collection import Unreadable, new_id
from app.storage.tournaments import StoredTournament
from app.words.problem_words import STORAGE_ERRORS, storage_text
from scoring.presets import DEFAULT_PRESET
from scoring.tournament.model import Tournament


class Club:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.open = OpenTournament(session)
        self.scanner = Scanner(session, session.camera)
        self._own_match = OwnMatch(session)
        self._matches = Matches(session, self._own_match, self.open)
        # None until they have been read. Newest first.
        self.listed: list[StoredTournament] | None = None
        self.unreadable: list[Unreadable] = []
        # None while it is being fetched.
        self.has_library: bool | None = None
        self._fetching_pdf: asyncio.Task[None] | None = None

    async def update(self, command: Command) -> Outcome:
        match command:
            case commands.AskForTournament(is_new):
                await self._session.household.load()
                form = self._like_the_last() if is_new else settings_form(self._session, self.open.document)
                return Outcome(go=(form,))
            case commands.CreateTournament():
                return await self._create()
            case commands.ShowTournament(id):
                return await self._show(await self.open.store.load(id))
            case commands.DeleteTournament() | commands.RestoreTournament():
                return await self._delete_or_restore(command)
            case commands.Change():
                return await Changes(self._session, self.open).update(command)
            case commands.StartOwnMatch():
                return await self._own_match.start_without_card()
            case commands.ReadCodes(texts):
                return await self._matches.read(texts)
            case commands.ReadPicture(shot):
                return await self._matches.read(await self.scanner.codes_in_picture(shot))
            case commands.Send():
                from app.features.tournament.sending import send

                return await send(self._session, self.open, command)
        return DONE

    def exists(self, route: Route) -> bool:
        if not (isinstance(route, InTournament) or (isinstance(route, Scan) and route.wanted == "result")):
            return True
        if isinstance(route, routes.TournamentVersions):
            return bool(self.open.kept.conflicts)
        return self.open.is_open and routes.is_current(route, self.open.tournament)

    def owner(self, route: Route) -> str:
        return self.open.kept.id if isinstance(route, InTournament) else ""

    async def resume(self) -> Outcome | None:
        with suppress(*STORAGE_ERRORS, ConflictError):
            return await self._show(await self.open.store.load(self._session.settings.open_tournament))
        return None

    async def refresh(self) -> Outcome | None:
        return DONE if await self.open.reload() else None

    async def arrive(self, route: Route) -> Outcome | Command | None:
        if isinstance(route, Scan):
            return await self.scanner.watch()
        if isinstance(route, Tournaments | routes.DeletedTournaments):
            return await self._load_list()
        if isinstance(route, routes.OwnMatch):
            await self._session.household.load()
            return DONE
        if isinstance(route, routes.Overview) and self._fetching_pdf is None:
            self._fetching_pdf = asyncio.create_task(self._fetch_pdf())
        return await self.load_library() if isinstance(route, routes.TableCard) else None

    async def load_library(self) -> Outcome:
        """For a screen that draws a QR code."""
        try:
            await self._session.host.shell.load_library("club")
        except LibraryError:
            self.has_library = False
        else:
            self.has_library = True
        return DONE

    async def _fetch_pdf(self) -> None:
        """While there may still be a connection, which the club's room may lack."""
        with suppress(LibraryError):
            await self._session.host.shell.load_library("pdf")

    async def _load_list(self) -> Outcome:
        try:
            found, self.unreadable = await self.open.store.listed()
        except STORAGE_ERRORS as error:
            self.listed = []
            return Outcome(notice=Notice(storage_text(self._session.t, error), is_error=True))
        dated = [(document.played, kept) for kept in found if (document := kept.held)]
        self.listed = [kept for _, kept in sorted(dated, key=lambda one: (one[0], one[1].id), reverse=True)]
        return DONE

    def _like_the_last(self) -> NewTournament:
        """A club plays the same way each time."""
        last = next((kept.value for kept in self.listed or () if kept.value), None)
        if last is None:
            return NewTournament()
        own = self._session.household.key_of(HouseRules(last.rules_name, last.rules))
        form = NewTournament.of(last.tournament, own or DEFAULT_PRESET)
        return structs.replace(form, title="", rounds=form.rounds or NewTournament().rounds)

    async def _create(self) -> Outcome:
        t, form = self._session.t, self._session.navigation.expect(NewTournament)
        tournament = form.applied_to(
            t, Tournament(deals=form.deals, pairs=checked_pairs(t, (), pairs_in(form.pairs)))
        )
        chosen = chosen_rules(self._session, form.rules)
        kept = StoredTournament.unknown(new_id()).begun(
            TournamentDocument(tournament, chosen.rules, chosen.name, today())
        )
        outcome = await self._show(await self.open.store.change(kept.id, lambda _: kept))
        self._session.announce()
        return outcome

    async def _show(self, kept: StoredTournament | None) -> Outcome:
        if kept is None or kept.value is None:
            await self._load_list()
            raise ConflictError
        await self.open.show(kept)
        tournament = kept.value.tournament
        overview = routes.Overview(
            "standings" if tournament.finished else "tables" if tournament.rounds else "pairs"
        )
        return Outcome(go=(Tournaments(), overview))

    async def _delete_or_restore(
        self, command: commands.DeleteTournament | commands.RestoreTournament
    ) -> Outcome:
        t, is_deleting = self._session.t, isinstance(command, commands.DeleteTournament)

        def changed(stored: StoredTournament | None) -> StoredTournament:
            if stored is None:
                raise ConflictError
            return stored.deleted() if is_deleting else stored.restored()

        await self.open.show(await self.open.store.change(command.id, changed))
        self._session.announce()
        await self._load_list()
        if is_deleting:
            return Outcome(notice=Notice(t("Tournament deleted."), commands.RestoreTournament(command.id)))
        return Outcome(go=(Tournaments(),), notice=Notice(t("Tournament restored.")))
