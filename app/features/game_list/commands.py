"""What can be asked of the list of games."""

from app.session.commands import Command


class DeleteGame(Command, frozen=True):
    game_id: str


class RestoreGame(Command, frozen=True):
    game_id: str


class ShowPeriod(Command, frozen=True):
    """The one that the form on screen holds."""

    sends_form = True


class Fold(Command, frozen=True):
    ids: tuple[str, ...]
    are_rules: bool = False


class KeepApart(Command, frozen=True):
    ids: tuple[str, ...]
