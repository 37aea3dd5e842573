"""Editing, saving and deleting house rules."""

from collections.abc import Callable
from dataclasses import replace

from app.house_rules import commands
from app.house_rules.rule_form import RuleForm
from app.session import routes
from app.session.commands import DONE, Notice, Outcome
from app.session.household import house_rules_key
from app.session.session import Session
from app.storage.format.names import tidy_name
from app.storage.format.record import ConflictError
from app.storage.format.settings import Household
from app.words.problem_words import conflict_text
from scoring import PRESETS, Rules


class _NameTakenError(Exception):
    pass


class RuleEditor:
    def __init__(self, session: Session, on_saved: Callable[[str], None]) -> None:
        """`on_saved` gets the key of rules that were saved, so that a new game can choose them."""
        self._session = session
        self._household = session.household
        self._on_saved = on_saved
        self.form = RuleForm(PRESETS["classic"])
        # The form as it was opened; None once it has been saved.
        self._opened: RuleForm | None = None

    async def update(self, command: commands.RulesCommand) -> Outcome:
        match command:
            case commands.EditRules(key, as_new):
                self._open(key, as_new=as_new)
                return Outcome(go=(routes.RuleEditor(),))
            case commands.SaveRules():
                return await self._save()
            case commands.DeleteRules():
                said = self._session.t(
                    "“{name}” deleted. Its games keep their rules.", name=self.form.saved_as
                )
                return await self._store({}, said)
            case commands.UseValues(rules):
                return self._use_values(rules)
            case commands.SetRulesName(name):
                self.form.set_name(name)
            case commands.SetValue(setting, value):
                self.form.set(setting, value)
            case commands.NudgeValue(setting, direction):
                self.form.nudge(setting, direction)
            case commands.TypeValue(setting, text):
                self.form.type(setting, text)
            case commands.ListEachCard():
                self.form.list_each_card()
        return DONE

    def _open(self, key: str, *, as_new: bool = False) -> None:
        """Changes that were left unsaved are still there."""
        rules, name = self._household.rules_for(key)
        opened = RuleForm(rules) if as_new else RuleForm(rules, name, saved_as=name)
        if opened != self._opened:
            self._opened, self.form = opened, replace(opened, half_typed={})

    def _use_values(self, rules: Rules) -> Outcome:
        before = self.form.rules
        self.form.use_values(rules)
        if before in PRESETS.values():
            return DONE
        return Outcome(
            notice=Notice(self._session.t("Your values were replaced."), commands.UseValues(before))
        )

    async def _save(self) -> Outcome:
        form, t = self.form, self._session.t
        name = tidy_name(form.name)
        if form.half_typed:
            low, high = next(iter(form.half_typed)).bounds
            form.refuse(
                t("The marked value must be a whole number from {low} to {high}.", low=low, high=high)
            )
            return DONE
        if not name:
            form.refuse(t("Give these rules a name, at the top."))
            return DONE
        try:
            outcome = await self._store({name: form.rules}, t("“{name}” saved.", name=name))
        except _NameTakenError:
            form.refuse(t("Other rules already have this name."))
            return DONE
        if outcome.back:
            self._on_saved(house_rules_key(name))
        return outcome

    async def _store(self, added: dict[str, Rules], done: str) -> Outcome:
        """In place of the rules that were opened. The checks are on what is stored now, by any window."""
        form, opened = self.form, self._opened

        def replaced(now: Household) -> Household:
            stored = now.house_rules()
            if opened and stored.get(form.saved_as, opened.rules) != opened.rules:
                raise ConflictError
            if any(name != form.saved_as and name in stored for name in added):
                raise _NameTakenError
            kept = {name: rules for name, rules in stored.items() if name != form.saved_as or name in added}
            return now.with_house_rules(kept | added)

        try:
            undo = await self._household.change(replaced)
        except ConflictError:
            self._open(house_rules_key(form.saved_as))
            return Outcome(
                notice=Notice(conflict_text(self._session.t), commands.UseValues(form.rules), is_error=True)
            )
        self._opened = None
        return Outcome(back=True, notice=Notice(done, undo))
