"""What the commands on a game do, and which of its screens still have something to show."""

from dataclasses import replace

from msgspec import structs

from app.game import commands
from app.game.changes import restored_index, reverted, with_round_restored, without_round
from app.game.open_game import OpenGame
from app.game.other_rules import apply_rules, follow_in_next_game
from app.session import routes
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.device import file_name
from app.session.session import Session
from app.session.shell import LibraryError
from app.storage.format.record import ConflictError
from app.words.problem_words import no_room_text


async def update(session: Session, game: OpenGame, command: commands.GameCommand) -> Outcome:
    match command:
        case commands.ShowGame(game_id):
            return await _show(session, game, game_id)
        case commands.DeleteRound():
            return await _delete_round(session, game, command)
        case commands.RestoreRound():
            return await _restore_round(session, game, command)
        case commands.Revert(before, after, go):
            await game.commit(reverted(game.record, before, after))
            await follow_in_next_game(session, after.document, before.document)
            return Outcome(go=go, notice=Notice(session.t("Undone.")))
        case commands.ChooseVersion():
            from app.game.choosing import choose

            return await choose(game, command)
        case commands.AskForOtherRules():
            await session.household.load()
            return Outcome(go=(routes.ChangeRules(),))
        case commands.ApplyRules():
            return await apply_rules(session, game, command)
        case commands.StoreAgain():
            await game.commit(game.record)
        case commands.AcknowledgeRecovery():
            await game.commit(
                replace(game.record, status=structs.replace(game.record.status, recovered=False))
            )
        case commands.SaveSpreadsheet():
            from app.words.spreadsheet import game_csv

            await session.household.load()
            sheet = game_csv(session.t, game.record.document, session.household.people)
            return await _save_file(session, file_name("csv"), sheet)
        case commands.SaveScoreSheet():
            return await _save_score_sheet(session, game, command)
        case commands.SendPicture(by_share_sheet=False):
            return await _save_file(session, file_name("png"), await session.files.capture())
        case commands.SendPicture():
            await session.files.share(file_name("png"), await session.files.capture())
    return DONE


def exists(game: OpenGame, route: routes.InGame) -> bool:
    match route:
        case routes.Scoreboard(game_id):
            return game_id == game.id
        case routes.SavedRound(index, round):
            return game.game.rounds[index : index + 1] == (round,)
        case routes.Race():
            return bool(game.game.rounds)
        case routes.ShareResult():
            return game.score.finished
        case routes.MatchCode():
            return game.score.finished and game.record.document.match is not None
        case routes.Versions():
            return bool(game.questions)
        case routes.SameRound():
            return game.record.status.overtaken and bool(game.game.rounds)
        case routes.OtherCorrection(index):
            return game.record.correction is not None and index < len(game.game.rounds)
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
    if not exists(game, routes.SavedRound(command.index, command.round)):
        raise StaleTapError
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


async def _save_score_sheet(session: Session, game: OpenGame, command: commands.SaveScoreSheet) -> Outcome:
    from app.words.printed_sheet import game_pdf

    try:
        await session.host.shell.load_library("pdf")
        fonts = await session.host.shell.pdf_fonts()
    except LibraryError:
        said = session.t("The first score sheet needs a connection. Connect, and try again.")
        return Outcome(notice=Notice(said, retry=command, is_error=True))
    return await _save_file(session, file_name("pdf"), game_pdf(session.t, game.record.document, fonts))


async def _save_file(session: Session, name: str, data: bytes) -> Outcome:
    saved = await session.files.save(name, data)
    return Outcome(notice=Notice(session.t("Saved as {name}.", name=name))) if saved else DONE
