"""Tournaments in a backup: reading them, writing them, and merging them in."""

from collections.abc import Iterable
from functools import partial

import msgspec

from app.storage.backup.journal import Journal
from app.storage.backup.report import TournamentLine, TournamentOutcome
from app.storage.format.migrations import FORMAT
from app.storage.format.tables import NewerFormatError
from app.storage.format.tournament import Traveller, write_traveller
from app.storage.tournaments import StoredTournament


def tournament_file(kept: StoredTournament) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "tournament": write_traveller(kept.id, kept.lineage)})


async def merge_tournaments(
    journal: Journal, arrivals: Iterable[Traveller], *, restoring: bool
) -> list[TournamentLine]:
    lines = []
    for arrival in arrivals:
        incoming = arrival.lineage.value
        try:
            before, after = await journal.change_tournament(arrival.id, partial(_merged, arrival, restoring))
        except NewerFormatError:
            lines += [TournamentLine("left_out", incoming.tournament.name)] if incoming else []
            continue
        if displaced := before and before.displaced_by(arrival.lineage):
            await _add(journal, displaced)
        old = before.document if before else None
        if named := after.document or old or incoming:
            lines.append(TournamentLine(_outcome(before, after), named.tournament.name))
    return lines


async def _add(journal: Journal, new: StoredTournament) -> None:
    await journal.change_tournament(new.id, lambda _: new)


def _merged(arrival: Traveller, restoring: bool, stored: StoredTournament | None) -> StoredTournament:
    after = (stored or StoredTournament(arrival.id)).joined(arrival.lineage)
    return after.restored() if restoring and arrival.lineage.versions else after


def _outcome(before: StoredTournament | None, after: StoredTournament) -> TournamentOutcome:
    old = before.document if before else None
    if after.document is None:
        return "deleted" if old else "stays_deleted"
    if before is None or old is None:
        return "added"
    if (old, before.others) == (after.document, after.others):
        return "unchanged"
    return "kept_both" if after.others else "updated"
