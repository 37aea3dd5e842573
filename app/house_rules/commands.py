"""What can be asked of the editor of house rules."""

from app.house_rules.rule_form import Setting
from app.session.commands import Command
from scoring import Rules


class RulesCommand(Command, frozen=True):
    pass


class EditRules(RulesCommand, frozen=True):
    key: str
    as_new: bool = False


class SaveRules(RulesCommand, frozen=True):
    pass


class DeleteRules(RulesCommand, frozen=True):
    pass


class DropChanges(RulesCommand, frozen=True):
    pass


class UseValues(RulesCommand, frozen=True):
    """Those of a preset, or those that a preset replaced."""

    keeps_layout = True
    rules: Rules


class SetRulesName(RulesCommand, frozen=True):
    name: str


class SetValue(RulesCommand, frozen=True):
    keeps_layout = True
    setting: Setting
    value: int


class NudgeValue(RulesCommand, frozen=True):
    keeps_layout = True
    setting: Setting
    direction: int

    def echoes(self, last: Command) -> bool:
        return False


class TypeValue(RulesCommand, frozen=True):
    setting: Setting
    text: str


class ListEachCard(RulesCommand, frozen=True):
    pass
