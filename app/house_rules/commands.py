"""What can be asked of the editor of house rules."""

from app.session.commands import Command, Fill
from scoring import Rules


class RulesCommand(Command, frozen=True):
    pass


class EditRules(RulesCommand, frozen=True):
    key: str
    as_new: bool = False
    # For new rules: what to start from, if not the key's own values.
    values: Rules | None = None
    has_three_decks: bool = False


class SaveRules(RulesCommand, frozen=True):
    sends_form = True


class DeleteRules(RulesCommand, frozen=True):
    sends_form = True


class UseValues(RulesCommand, frozen=True):
    """Those of a preset, or those that a preset replaced."""

    keeps_layout = True
    rules: Rules


class Nudge(Fill, frozen=True):
    """The + or − of a value, which counts however quickly it is repeated."""

    def echoes(self, last: Command) -> bool:
        return False


class UsePreset(RulesCommand, frozen=True):
    sends_form = True
    key: str


class StartFromAnswers(RulesCommand, frozen=True):
    rules: Rules
