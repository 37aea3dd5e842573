"""What the commands on a game do, and which of its screens still have something to show."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from app.features.game import commands, routes
from app.features.game.changes import restored_index, with_round_restored, without_round
from app.features.game.open_game import OpenGame
from app.model.record import ConflictError
from app.session.commands import DONE, Command, Notice, Outcome, StaleTapError
from app.session.feature import Feature
from app.session.routes import Form, Route
from app.session.session import Session
from app.storage.collection import Changed
from app.versions.game import state_of_game
from app.words.problem_words import no_room_text


class GameFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session, game = self.session, self.session.of(OpenGame)
        match command:
            case commands.ShowGame(game_id):
                return await _show(session, game, game_id)
            case commands.DeleteRound():
                return await _delete_round(session, game, command)
            case commands.RestoreRound():
                return await _restore_round(session, game, command)
            case commands.ChooseVersion():
                from app.features.game.choosing import choose

                return await choose(game, command)
            case commands.StoreAgain():
                await game.commit(game.record)
            case commands.AcknowledgeRecovery():
                await game.commit(
                    replace(game.record, status=structs.replace(game.record.status, recovered=False))
                )
        return DONE

    def exists(self, route: Route) -> bool:
        game = self.session.of(OpenGame)
        return game.is_open and _has_subject(game, route)

    def owner(self, form: Form) -> str:
        return self.session.of(OpenGame).id

    async def undone(self, changes: Sequence[Changed[Any]]) -> None:
        game = self.session.of(OpenGame)
        if any(change.after.id == game.id for change in changes):
            await game.follow_storage()


def _has_subject(game: OpenGame, route: Route) -> bool:
    match route:
        case routes.Scoreboard(game_id):
            return game_id == game.id
        case routes.SavedRound(index, round):
            return game.game.rounds[index : index + 1] == (round,)
        case routes.Versions():
            return bool(game.questions)
        case routes.DeletedRounds():
            return bool(game.record.deleted_rounds)
    return True


async def _show(session: Session, game: OpenGame, game_id: str) -> Outcome:
    await game.store_before_leaving()
    record = await session.host.repository.load(game_id)
    if record is None or record.status.deleted:
        raise ConflictError
    outcome = game.show(record)
    if not game.score.finished:
        await game.play_here()
    return outcome


async def _delete_round(session: Session, game: OpenGame, command: commands.DeleteRound) -> Outcome:
    if not _has_subject(game, routes.SavedRound(command.index, command.round)):
        raise StaleTapError
    if game.questions and state_of_game(game.record.document).rounds[command.index].others:
        # Otherwise the other phone's round would quietly take its place.
        said = session.t("Another phone has this round differently. Choose between them first.")
        return Outcome(go=(game.scoreboard, routes.Versions()), notice=Notice(said))
    unsaved = game.record.correction
    undo = await game.change(without_round(game.record, command.index))
    said = session.t("Round {number} deleted.", number=command.index + 1)
    if unsaved and unsaved.is_missed and unsaved.is_begun and game.record.correction is None:
        said += " " + session.t("The missed round that was begun before it went too.")
    return Outcome(go=(game.scoreboard,), notice=Notice(said, undo))


async def _restore_round(session: Session, game: OpenGame, command: commands.RestoreRound) -> Outcome:
    record = game.record
    if record.deleted_rounds[command.index : command.index + 1] != (command.deleted,):
        raise StaleTapError
    if said := no_room_text(session.t, record.game):
        return Outcome(notice=Notice(said, is_error=True))
    undo = await game.change(with_round_restored(record, command.index))
    said = session.t("Round {number} restored.", number=restored_index(record, command.deleted) + 1)
    return Outcome(go=(game.scoreboard,), notice=Notice(said, undo))
