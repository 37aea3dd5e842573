"""What can be asked of the editor of house rules."""

from app.session.commands import Command, Fill
from scoring import Game, Rules


class EditRules(Command, frozen=True):
    key: str
    as_new: bool = False
    # For new rules: what to start from, if not the key's own values.
    values: Rules | None = None
    has_three_decks: bool = False


class SaveRules(Command, frozen=True):
    sends_form = True


class DeleteRules(Command, frozen=True):
    sends_form = True


class UseValues(Command, frozen=True):
    """Those of a preset, or those that a preset replaced."""

    keeps_layout = True
    rules: Rules


class Nudge(Fill, frozen=True):
    """The + or − of a value, which counts however quickly it is repeated."""

    def echoes(self, last: Command) -> bool:
        return False


class UsePreset(Command, frozen=True):
    sends_form = True
    key: str


class StartFromAnswers(Command, frozen=True):
    rules: Rules


class AskForOtherRules(Command, frozen=True):
    pass


class ApplyRules(Command, frozen=True):
    """The game and the rules are those that the preview showed."""

    key: str
    shown: Game
    rules: Rules
