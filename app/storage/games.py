"""The games' files."""

from dataclasses import replace

from msgspec import structs

from app.storage.collection import Collection
from app.storage.format import limits
from app.storage.format.arrival import with_arrival, with_handed_entry
from app.storage.format.game_changes import is_same_table
from app.storage.format.record import Record, Stored, changed_tables, check_entry, parse_stored, travelling
from app.storage.format.tables import Changes, Documents, check_size


class Games(Collection[Stored]):
    folder = "games"

    def parse(self, documents: Documents) -> Stored:
        return parse_stored(documents)

    def changed_tables(self, thing: Stored, before: Stored | None) -> Changes:
        return changed_tables(thing, before)

    def recovered(self, thing: Stored) -> Stored:
        if not isinstance(thing, Record):
            return thing
        return replace(thing, status=structs.replace(thing.status, recovered=True))

    def joined(self, own: Stored | None, copy: Stored) -> Stored:
        if own is None:
            return copy
        if (
            isinstance(own, Record)
            and isinstance(copy, Record)
            and not is_same_table(own.document, copy.document)
        ):
            return replace(own, document=replace(own.document, strangers=(copy.document,)))
        both = with_arrival(own, travelling(copy))
        if isinstance(both, Record) and isinstance(copy, Record) and copy.entry.is_begun:
            return with_handed_entry(both, copy.entry, copy.document) or both
        return both

    def check(self, thing: Stored, before: Stored | None) -> None:
        if isinstance(thing, Record) and isinstance(before, Record) and thing.document is before.document:
            # A tap must not cost a reading of every round.
            for entry in filter(None, (thing.entry, thing.correction)):
                check_entry(entry, thing.game)
        else:
            tables = self.tables(thing)
            check_size(tables["game"], limits.GAME_BYTES)
            parse_stored(tables)
