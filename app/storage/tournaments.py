"""The tournaments' files. A deleted one keeps what it held, and can be restored at any time."""

from dataclasses import dataclass, replace

from app.documents.fields import Node, filled
from app.documents.migrations import FORMAT, migrate
from app.documents.past import read_deletion, write_deletion
from app.model import limits
from app.model.changes.past import Deletion
from app.model.record import ConflictError
from app.model.tournament import TournamentDocument
from app.storage.collection import Collection, Unreadable
from app.storage.tinydb_file import Changes, Documents, check_size
from app.versions.kept import Kept, write_kept
from app.versions.tournament import TOURNAMENT, KeptTournament, read_tournament

# Format 2 made a deleted tournament of a version that was not kept, with this in its id.
_SET_ASIDE = "/version/"


@dataclass(frozen=True)
class StoredTournament(Kept[TournamentDocument]):
    # It fell back to its previous copy, and has not been changed since.
    recovered: bool = False

    @classmethod
    def of(cls, kept: KeptTournament) -> "StoredTournament":
        return cls(TOURNAMENT, kept.id, kept.held, kept.past, kept.is_deleted)

    @classmethod
    def unknown(cls, id: str) -> "StoredTournament":
        return cls(TOURNAMENT, id)

    @property
    def binned(self) -> TournamentDocument | None:
        return self.held if self.is_deleted else None

    @property
    def origin(self) -> str:
        """The id that its tables' codes carry."""
        return self.id.partition(_SET_ASIDE)[0]

    @property
    def travelling(self) -> KeptTournament | Deletion:
        return self.deletion if self.is_deleted else self


class Tournaments(Collection[StoredTournament]):
    folder = "tournaments"

    def parse(self, documents: Documents) -> StoredTournament:
        fields = migrate("tournament", Node(documents["tournament"])).fields(
            ("format", "tournament", "deletion", "binned", "recovered")
        )
        if "tournament" in fields:
            stored = StoredTournament.of(read_tournament(fields["tournament"]))
        else:
            deletion = read_deletion(fields["deletion"])
            stored = StoredTournament.unknown(deletion.id)
            if "binned" in fields:
                # As format 2 kept a deleted one.
                held = TOURNAMENT.value_of(fields["binned"].value)
                stored = stored.begun(held, max(deletion.log.descent.values())).deleted()
            stored = stored.joined(deletion)
        return replace(stored, recovered="recovered" in fields)

    def changed_documents(self, thing: StoredTournament, before: StoredTournament | None) -> Changes:
        own = (
            {"tournament": write_kept(thing)} if thing.held else {"deletion": write_deletion(thing.deletion)}
        )
        return {"tournament": {"format": FORMAT, **own, **filled({"recovered": thing.recovered})}}

    def recovered(self, thing: StoredTournament) -> StoredTournament:
        return replace(thing, recovered=True)

    def joined(self, own: StoredTournament | None, copy: StoredTournament) -> StoredTournament:
        return own.joined(copy) if own else copy

    def undone(
        self, now: StoredTournament, before: StoredTournament, after: StoredTournament
    ) -> StoredTournament:
        if now.value != after.value:
            raise ConflictError
        return now.without(after, before)

    def check(self, thing: StoredTournament, before: StoredTournament | None) -> None:
        documents = self.documents(thing)
        check_size(documents, limits.TOURNAMENT_BYTES)
        self.parse(documents)

    async def listed(self) -> tuple[list[StoredTournament], list[Unreadable]]:
        found = [one async for one in self.everything()]
        return (
            [one for one in found if not isinstance(one, Unreadable)],
            [one for one in found if isinstance(one, Unreadable)],
        )
