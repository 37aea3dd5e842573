"""A game, with all that is kept about it besides what is scored."""

from dataclasses import dataclass, field, replace

from app.model.changes.past import Past
from app.model.dates import day_of
from app.model.match_card import MatchCard
from app.model.names import rules_id_by_name
from scoring import (
    Game,
)
from scoring.digest import Digest, digest
from scoring.people import Seating

_NOTE_IN_DIGEST = 120


@dataclass(frozen=True, kw_only=True)
class GameDocument:
    game: Game
    id: str = ""
    # Empty when a file gave none.
    created: str = ""
    updated: str = ""
    # The house rules that it was started with. An empty id is the one that their name gives.
    rules_name: str = ""
    rules_id: str = ""
    seating: Seating = field(default_factory=dict)
    notes: str = ""
    # The day on the players' calendar, which no time zone moves. Empty where only `created` is known.
    played: str = ""
    # It is a match of a club's tournament, and stays out of the family's statistics.
    match: MatchCard | None = None
    # Its rounds came from a spreadsheet that did not say who dealt them.
    unknown_dealers: bool = False
    past: Past = Past()  # noqa: RUF009 - frozen
    # Other versions from format 2 that have another number of players. Each becomes a game of its own.
    strangers: tuple["GameDocument", ...] = ()

    @property
    def house_rules_id(self) -> str:
        return self.rules_id or rules_id_by_name(self.rules_name)

    @property
    def date(self) -> str:
        return self.played or self.created

    @property
    def day(self) -> str:
        return day_of(self.date)

    def digest(self) -> Digest:
        summary = digest(self.game, self.id, self.created, self.seating, self.played)
        return summary._replace(note=self.notes[:_NOTE_IN_DIGEST], is_match=self.match is not None)

    def by_rules(self, id: str, name: str) -> "GameDocument":
        return replace(self, rules_name=name, rules_id="" if id == rules_id_by_name(name) else id)
