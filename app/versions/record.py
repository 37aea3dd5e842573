"""Deleting and restoring a game, so that other phones follow."""

from dataclasses import replace

import msgspec

from app.model.changes.log import Log
from app.model.changes.past import Deletion
from app.model.changes.state import restored as restored_log
from app.model.game import GameDocument
from app.model.record import Record, Stored
from app.versions.game import state_of_game, with_log


def stored_log(stored: Stored) -> Log:
    if isinstance(stored, Deletion):
        return stored.log
    log, past = state_of_game(stored.document).log, stored.document.past
    if not stored.status.deleted:
        return log
    if past.changes is None:
        # In format 2, a game that another phone deleted has its own version in its descent.
        starts = {
            mark: msgspec.structs.replace(one, revision=past.revision) for mark, one in log.starts.items()
        }
        log = replace(log, starts=starts)
    return log.after_deleting()


def travelling(stored: Stored) -> GameDocument | Deletion:
    """What a backup holds of it."""
    if isinstance(stored, Record) and not stored.status.deleted:
        return stored.document
    return Deletion(stored.id, stored_log(stored).without_content())


def restored(record: Record) -> Record:
    if not record.status.deleted:
        return record
    status = msgspec.structs.replace(record.status, deleted="")
    return replace(
        record, document=with_log(record.document, restored_log(stored_log(record))), status=status
    )
