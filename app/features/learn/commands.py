"""What can be asked while a meld is tried."""

from app.session.commands import Command
from app.session.roles import Role
from scoring import Suit


class Try(Command, frozen=True):
    role = Role.WATCHER
    keeps_layout = True


class ShowSuit(Try, frozen=True):
    suit: Suit


class LayCard(Try, frozen=True):
    """In the suit that the keys show."""

    rank: str

    def echoes(self, last: Command) -> bool:
        return False


class TakeBack(Try, frozen=True):
    keeps_layout = False
    # By default the last one.
    index: int = -1


class StartAgain(Try, frozen=True):
    pass
