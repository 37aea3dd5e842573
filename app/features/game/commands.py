"""What can be asked of a game."""

from typing import Literal

from app.model.game import GameDocument
from app.model.record import DeletedRound
from app.session.commands import Command
from app.session.roles import Role
from scoring import Round


class ShowGame(Command, frozen=True):
    game_id: str


class DeleteRound(Command, frozen=True):
    index: int
    round: Round


class RestoreRound(Command, frozen=True):
    # Its place among the deleted rounds.
    index: int
    deleted: DeletedRound


class ChooseVersion(Command, frozen=True):
    """Answers the first question about what two phones changed differently."""

    shown: GameDocument
    answer: Literal["this", "that", "both"]

    def echoes(self, last: Command) -> bool:
        """The next question's buttons lie where these did."""
        return isinstance(last, ChooseVersion)


class StoreAgain(Command, frozen=True):
    role = Role.PLAYER


class AcknowledgeRecovery(Command, frozen=True):
    role = Role.WATCHER
