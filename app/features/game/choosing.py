"""Settling a conflict between two phones' changes to the open game."""

from collections import Counter
from dataclasses import replace

from app.features.game import routes
from app.features.game.commands import ChooseVersion
from app.features.game.open_game import OpenGame
from app.model.record import ConflictError, DeletedRound
from app.session.commands import Notice, Outcome
from app.versions.arrival import with_document
from app.versions.game import answered


async def choose(game: OpenGame, command: ChooseVersion) -> Outcome:
    t, record = game.t, game.record
    if record.document != command.shown:
        raise ConflictError
    question = game.questions[0]
    chosen = {"this": record.document, "that": question.other, "both": question.both}[command.answer]
    assert chosen is not None
    after = with_document(record, answered(record.document, question, chosen))
    kept = Counter((*after.game.rounds, *(one.round for one in after.deleted_rounds)))
    dropped = [
        DeletedRound(at, round)
        for version in (record.game, question.other.game)
        for at, round in enumerate(version.rounds)
        if not kept[round]
    ]
    deleted = sorted(dict.fromkeys((*after.deleted_rounds, *dropped)), key=lambda one: one.position)
    undo = await game.change(replace(after, deleted_rounds=tuple(deleted)))
    said = t("Both are on the sheet now.") if command.answer == "both" else t("This version is kept.")
    if len(deleted) > len(record.deleted_rounds):
        said += " " + t("The other is among the deleted rounds.")
    return Outcome(go=(routes.Versions() if game.questions else game.scoreboard,), notice=Notice(said, undo))
