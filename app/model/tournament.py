"""A tournament, with all that is kept about it besides what is scored."""

from dataclasses import dataclass

from scoring import Rules
from scoring.tournament.model import Tournament


@dataclass(frozen=True)
class TournamentDocument:
    tournament: Tournament
    # What the tables play by. The standings do not depend on it.
    rules: Rules
    rules_name: str = ""
    played: str = ""
