"""What can be asked of the editor of house rules."""

from app.house_rules.opening import OpeningRow
from app.house_rules.rule_form import Setting, Value
from app.session.commands import Command
from scoring import Rules


class RulesCommand(Command, frozen=True):
    pass


class EditRules(RulesCommand, frozen=True):
    key: str
    as_new: bool = False
    # For new rules: what to start from, if not the key's own values.
    values: Rules | None = None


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
    value: Value


class NudgeValue(RulesCommand, frozen=True):
    keeps_layout = True
    setting: Setting
    direction: int

    def echoes(self, last: Command) -> bool:
        return False


class TypeValue(RulesCommand, frozen=True):
    setting: Setting
    text: str


class UseOpening(RulesCommand, frozen=True):
    """The steps, as they would be typed."""

    rows: tuple[OpeningRow, ...]


class TypeOpening(RulesCommand, frozen=True):
    row: int
    column: int
    text: str


class ShowRareRules(RulesCommand, frozen=True):
    pass


class Answer(RulesCommand, frozen=True):
    """To one of the questions that find a table's rules."""

    keeps_layout = True
    question: int
    answer: int


class UsePreset(RulesCommand, frozen=True):
    key: str


class StartFromAnswers(RulesCommand, frozen=True):
    rules: Rules


class ListEachCard(RulesCommand, frozen=True):
    pass
