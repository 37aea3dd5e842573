"""A game's document as a lineage, and back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from app.storage.format.dates import timestamp
from app.storage.format.document import GameDocument, write_content
from app.storage.format.lineage import Descent, Lineage, Version, mark_of

GameLineage = Lineage[GameDocument]


@dataclass(frozen=True)
class Deletion:
    """What travels of a deleted game, and all that stays once it has left the bin."""

    id: str
    descent: Descent


def version_of(document: GameDocument) -> Version[GameDocument]:
    mark = mark_of(write_content(document))
    # The dates only choose between copies of one content.
    rank = (len(document.game.rounds), mark, document.created, document.updated)
    return Version(replace(document, id="", revision=0, descent={}, others=()), mark, document.revision, rank)


def versions_of(document: GameDocument) -> Iterable[Version[GameDocument]]:
    return map(version_of, (document, *document.others))


def lineage_of(game: GameDocument | Deletion) -> GameLineage:
    if isinstance(game, Deletion):
        return Lineage((), game.descent)
    return Lineage.of(versions_of(game), game.descent)


def document_of(id: str, lineage: GameLineage) -> GameDocument:
    counting, *others = (replace(one.value, revision=one.revision) for one in lineage.versions)
    return replace(counting, id=id, descent=lineage.descent, others=tuple(others))


def revised(lineage: GameLineage, wanted: GameDocument) -> GameDocument:
    """`wanted` as the successor of all that is known so far."""
    return document_of(wanted.id, lineage.revised(*versions_of(replace(wanted, updated=timestamp()))))


def continues(later: GameDocument, earlier: GameDocument) -> bool:
    """It holds all of the earlier one, and perhaps more rounds."""
    start = replace(later.game, rounds=later.game.rounds[: len(earlier.game.rounds)])
    same_table = (
        start == earlier.game and later.seating == earlier.seating and earlier.played in ("", later.played)
    )
    return same_table and earlier.notes in ("", later.notes) and _is_longer(later, earlier)


def _is_longer(later: GameDocument, earlier: GameDocument) -> bool:
    """Two that differ only in their rules' name must not each pass for the later one."""
    return (len(later.game.rounds), later.notes) > (len(earlier.game.rounds), earlier.notes)
