"""Editing, saving and deleting house rules."""

from collections.abc import Callable
from dataclasses import replace

from app.house_rules import commands
from app.house_rules.finder import answered
from app.house_rules.opening import steps_of
from app.house_rules.rule_form import RuleForm
from app.session import routes
from app.session.commands import DONE, Notice, Outcome
from app.session.household import house_rules_id, house_rules_key
from app.session.session import Session
from app.storage.format.household import Household, HouseRules
from app.storage.format.names import tidy_name
from app.storage.format.record import ConflictError
from app.words.problem_words import conflict_text
from scoring import PRESETS, Rules
from scoring.presets import DEFAULT_PRESET


class _NameTakenError(Exception):
    pass


class RuleEditor:
    def __init__(
        self,
        session: Session,
        on_chosen: Callable[[str], tuple[routes.Route, ...]],
        with_pack: Callable[[Rules], Rules],
    ) -> None:
        """`on_chosen` gets the key of rules that were saved or found, and says where that leads.

        `with_pack` gives a preset the decks of the table that the rules are for.
        """
        self.with_pack = with_pack
        self._session = session
        self._household = session.household
        self._on_chosen = on_chosen
        self.form = RuleForm(PRESETS[DEFAULT_PRESET])
        # The form as it was opened; None once it has been saved.
        self._opened: RuleForm | None = None
        # It was opened on changes that were left unsaved last time.
        self.has_old_changes = False

    async def update(self, command: commands.RulesCommand) -> Outcome:
        match command:
            case commands.EditRules(key, as_new, values):
                self._open(key, as_new=as_new, values=values)
                return Outcome(go=(routes.RuleEditor(),))
            case commands.Answer(question, answer):
                asked = self._session.navigation.last(routes.WhichRules) or routes.WhichRules()
                return Outcome(go=(routes.WhichRules(answered(asked.answers, question, answer)),))
            case commands.UsePreset(key):
                return Outcome(back=True, go=self._on_chosen(key))
            case commands.StartFromAnswers(rules):
                self._open(rules.preset, as_new=True, values=self.with_pack(rules), name=self._free_name)
                return Outcome(back=True, go=(routes.RuleEditor(),))
            case commands.SaveRules():
                return await self._save()
            case commands.DeleteRules():
                name = (self._opened or self.form).name
                said = self._session.t("“{name}” deleted. Its games keep their rules.", name=name)
                return await self._store(None, said)
            case commands.DropChanges() if self._opened:
                self.form, self.has_old_changes = replace(self._opened, half_typed={}), False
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
            case commands.ShowRareRules():
                self.form.show_rare()
            case commands.UseOpening(rows):
                self.form.use_opening(rows)
            case commands.TypeOpening(row, column, text):
                self.form.type_opening(row, column, text)
        return DONE

    @property
    def _free_name(self) -> str:
        name = self._session.t("Our rules")
        return "" if name in self._household.labels.values() else name

    def _open(self, key: str, *, as_new: bool = False, values: Rules | None = None, name: str = "") -> None:
        """Changes that were left unsaved are still there."""
        saved_name, rules = self._household.rules_for(key) or HouseRules("", PRESETS[DEFAULT_PRESET])
        if as_new or not saved_name:
            opened = RuleForm(values or rules, name)
        else:
            opened = RuleForm(rules, saved_name, house_rules_id(key))
        if opened != self._opened:
            self._opened, self.form = opened, replace(opened, half_typed={})
        left = (self.form.name, self.form.rules, self.form.opening, self.form.half_typed)
        self.has_old_changes = left != (opened.name, opened.rules, opened.opening, {})

    def _use_values(self, rules: Rules) -> Outcome:
        before = self.form.rules
        self.form.use_values(rules)
        if before in map(self.with_pack, PRESETS.values()):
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
        if steps_of(form.opening) is None:
            form.refuse(t("Each step of the opening minimum needs its points, and a total of its own."))
            return DONE
        if not name:
            form.refuse(t("Give these rules a name, at the top."))
            return DONE
        try:
            return await self._store(HouseRules(name, form.rules), t("“{name}” saved.", name=name))
        except _NameTakenError:
            form.refuse(t("Other rules already have this name."))
            return DONE

    async def _store(self, saved: HouseRules | None, done: str) -> Outcome:
        """In place of the rules that were opened. The checks are on what is stored now, by any window."""
        form, opened, id = self.form, self._opened, self.form.saved_as

        def replaced(now: Household) -> Household:
            nonlocal id
            stored = now.house_rules.get(id)
            if opened and stored and stored != (opened.name, opened.rules):
                raise ConflictError
            if saved is None:
                return now.with_rules(id, None)
            is_new_name = stored is None or stored.name != saved.name
            if is_new_name and any(other.name == saved.name for other in now.house_rules.values()):
                raise _NameTakenError
            id = id or now.new_rules_id(saved)
            return now.with_rules(id, saved)

        try:
            undo = await self._household.change(replaced)
        except ConflictError:
            self._open(house_rules_key(form.saved_as))
            return Outcome(
                notice=Notice(conflict_text(self._session.t), commands.UseValues(form.rules), is_error=True)
            )
        self._opened = None
        onward = self._on_chosen(house_rules_key(id)) if saved else ()
        return Outcome(back=True, go=onward, notice=Notice(done, undo))
