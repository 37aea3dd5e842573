"""Its screens, and the views that draw them."""

from typing import Self

from app.features.game.routes import InGame
from app.features.house_rules.rule_form import RuleForm
from app.session.roles import Role
from app.session.routes import Form, Route, Screens


class ChoosesRules(Form, frozen=True):
    """A form with a list of rules, which the editor and the finder return to. Its field `rules` is a key."""

    def with_rules(self, key: str) -> Self:
        return self.with_field("rules", None, key)


class HouseRules(Route, frozen=True):
    pass


class Preset(Route, frozen=True):
    is_popup = True
    key: str


class WhichRules(Form, frozen=True):
    is_new = True
    # Three decks have six jokers by any preset, so their number is not asked.
    has_three_decks: bool = False
    # For each question, the index of its answer.
    answers: tuple[int | None, ...] = ()

    @property
    def subject(self) -> object:
        return self.has_three_decks


class Rules(InGame, frozen=True):
    role = Role.WATCHER


class ChangeRules(InGame, frozen=True):
    pass


class RulesPreview(InGame, frozen=True):
    key: str


SCREENS: Screens = {
    ChangeRules: "change_rules.change_rules_screen",
    RulesPreview: "change_rules.rules_preview_screen",
    Rules: "rules.rules_screen",
    HouseRules: "rules.house_rules_screen",
    WhichRules: "finder.which_rules_screen",
    Preset: "rules.preset_popup",
    RuleForm: "editor.rule_editor_screen",
}
