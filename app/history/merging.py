"""Games on their way in: an import, and settling the versions and copies that imports leave."""

from collections.abc import Sequence
from dataclasses import replace

from app.game.open_game import OpenGame
from app.history import commands
from app.history.game_list import GameList
from app.history.last_import import Imported, LastImport
from app.session import routes
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.session import Session
from app.storage.backup import versions
from app.storage.backup.game_file import GameFile, open_game_file
from app.storage.backup.journal import Journal, Steps, forget_last_import, undo
from app.storage.backup.merge import bring_back, check_file, import_file
from app.storage.backup.report import GameLine
from app.storage.format.fields import DocumentError
from app.words.problem_words import document_text
from app.words.transfer_words import handed_text, name_lines, sections, summary, undone_text

# What may happen to a handed game without anything for the player to decide.
_PLAIN_HAND_OVER = {"added", "updated", "unchanged", "restored", "entry_taken", "entry_overtaken"}


class Merging:
    def __init__(self, session: Session, games: GameList, game: OpenGame, last_import: LastImport) -> None:
        self._session = session
        self._games = games
        self._game = game
        self._last_import = last_import
        self._journal = Journal(session.host.repository)

    async def update(self, command: commands.HistoryCommand) -> Outcome:
        await self._game.store_before_leaving()
        match command:
            case commands.Import():
                return await self._import(command)
            case commands.BringBack(game_id):
                return await self._bring_back(game_id)
            case commands.UndoImport():
                outcome = await self._take_back(self._imported.journal.steps)
                self._last_import.keep(None)
                await forget_last_import(self._session.host.repository)
                return outcome
            case commands.TakeBack(steps):
                return await self._take_back(steps)
            case commands.ChooseVersion():
                return await self._settle(command)
            case commands.Fold():
                return await self._fold(command)
            case commands.KeepApart(ids):
                apart = (*self._session.settings.kept_apart, *ids)
                await self._session.preferences.remember(kept_apart=tuple(dict.fromkeys(apart)))
                return Outcome(notice=Notice(self._session.t("They stay as they are.")))
        raise NotImplementedError(command)

    @property
    def _imported(self) -> Imported:
        if self._last_import.done is None:
            raise StaleTapError
        return self._last_import.done

    async def _catch_up(self) -> None:
        """The open game may have changed, been deleted, or gone altogether."""
        await self._game.follow_storage()
        self._session.announce()
        await self._games.load()

    async def _import(self, command: commands.Import) -> Outcome:
        t, games = self._session.t, self._games
        try:
            file = open_game_file(command.data)
            with games.working(t("Checking…")) as progress:
                await check_file(file, progress)
        except DocumentError as error:
            said = f"{t('Nothing was imported.')} {command.file_name}: {document_text(t, error)}"
            return Outcome(notice=Notice(said, is_error=True))
        return await self.take_in(command.file_name, file, self._journal)

    async def take_in(
        self, file_name: str, file: GameFile, journal: Journal, already_here: Sequence[GameLine] = ()
    ) -> Outcome:
        """Stores a file that has been checked. `already_here` are the games that were kept out of it."""
        t = self._session.t
        await self._game.store_before_leaving()
        try:
            with self._games.working(t("Importing…")) as progress:
                report = await import_file(journal, file, progress)
        finally:
            await journal.keep_as_last_import()
            await self._catch_up()
        report = replace(report, games=[*report.games, *already_here])
        if not (file.entry or sections(t, report) or name_lines(t, report)):
            return Outcome(notice=Notice(summary(t, report)))
        may_bring_back = file if report.counts["stays_deleted"] else None
        self._last_import.keep(Imported(file_name, report, journal, may_bring_back))
        if file.entry and report.counts.keys() <= _PLAIN_HAND_OVER:
            record = await self._session.host.repository.load(report.games[0].id)
            assert record is not None
            self._game.show(record)
            await self._game.play_here()
            notice = Notice(handed_text(t, report), commands.UndoImport() if report.has_changes else None)
            return Outcome(go=(routes.Home(), self._game.scoreboard), notice=notice)
        return Outcome(go=(routes.Imported(),))

    async def _bring_back(self, game_id: str) -> Outcome:
        done = self._imported
        if done.file is None:
            raise StaleTapError
        await bring_back(done.journal, done.file, game_id)
        await done.journal.keep_as_last_import()
        lines = [one._replace(outcome="restored") if one.id == game_id else one for one in done.report.games]
        self._last_import.keep(done._replace(report=replace(done.report, games=lines)))
        await self._catch_up()
        return Outcome(notice=Notice(self._session.t("Game restored.")))

    async def _take_back(self, steps: Steps) -> Outcome:
        session = self._session
        try:
            with self._games.working(session.t("Undoing…")) as progress:
                kept = await undo(session.host.repository, steps, progress)
        finally:
            await self._catch_up()
        await session.preferences.load()
        return Outcome(notice=Notice(undone_text(session.t, len(kept)), is_error=bool(kept)))

    async def _settle(self, command: commands.ChooseVersion) -> Outcome:
        t = self._session.t
        try:
            await versions.settle(self._journal, command.shown, command.keep)
        finally:
            await self._catch_up()
        if command.keep is None:
            said = t("They are separate games now. The history has them all.")
        else:
            said = t("This version is kept. The other is among the deleted games.")
        return Outcome(
            go=(self._game.scoreboard,), notice=Notice(said, commands.TakeBack(self._journal.steps))
        )

    async def _fold(self, command: commands.Fold) -> Outcome:
        t = self._session.t
        try:
            if command.are_rules:
                await self._journal.change_household(lambda now: versions.rules_folded(now, command.ids))
            else:
                await versions.fold_games(self._journal, command.ids)
        finally:
            await self._catch_up()
        said = t("They are one now. Where they differ, both versions are kept for you to choose.")
        return Outcome(notice=Notice(said, commands.TakeBack(self._journal.steps)))
