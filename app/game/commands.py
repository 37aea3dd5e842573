"""What can be asked of a game."""

from typing import Literal

from app.session.commands import Command
from app.session.roles import Role
from app.session.routes import Route
from app.storage.format.document import GameDocument
from app.storage.format.record import DeletedRound, Record
from scoring import Game, Round, Rules


class GameCommand(Command, frozen=True):
    pass


class ShowGame(GameCommand, frozen=True):
    game_id: str


class DeleteRound(GameCommand, frozen=True):
    index: int
    round: Round


class RestoreRound(GameCommand, frozen=True):
    # Its place among the deleted rounds.
    index: int
    deleted: DeletedRound


class Revert(GameCommand, frozen=True):
    """Take back one change to the open game, and return to where it was made."""

    before: Record
    after: Record
    go: tuple[Route, ...] = ()


class ChooseVersion(GameCommand, frozen=True):
    """Answers the first question about what two phones changed differently."""

    shown: GameDocument
    answer: Literal["this", "that", "both"]

    def echoes(self, last: Command) -> bool:
        """The next question's buttons lie where these did."""
        return isinstance(last, ChooseVersion)


class StoreAgain(GameCommand, frozen=True):
    role = Role.PLAYER


class AcknowledgeRecovery(GameCommand, frozen=True):
    role = Role.WATCHER


class AskForOtherRules(GameCommand, frozen=True):
    pass


class ApplyRules(GameCommand, frozen=True):
    """The game and the rules are those that the preview showed."""

    key: str
    shown: Game
    rules: Rules


class SaveSpreadsheet(GameCommand, frozen=True):
    pass


class SaveScoreSheet(GameCommand, frozen=True):
    pass


class SendPicture(GameCommand, frozen=True):
    role = Role.WATCHER
    by_share_sheet: bool


class SetupCommand(Command, frozen=True):
    pass


class AskForNewGame(SetupCommand, frozen=True):
    pass


class StartGame(SetupCommand, frozen=True):
    sends_form = True


class Rematch(SetupCommand, frozen=True):
    role = Role.PLAYER
    game_id: str
    swap_partners: bool = False


class AskForChanges(SetupCommand, frozen=True):
    pass


class SaveChanges(SetupCommand, frozen=True):
    sends_form = True
