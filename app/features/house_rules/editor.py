"""Editing, saving and deleting house rules."""

from app.features.house_rules import commands, routes
from app.features.house_rules.names import is_a_presets_name
from app.features.house_rules.rule_form import RuleForm
from app.model.house_rules import HouseRules
from app.model.record import ConflictError
from app.session.commands import Command, FormError, Notice, Outcome
from app.session.household import house_rules_id, house_rules_key
from app.session.routes import Route
from app.session.session import Session
from app.versions.household import Household
from scoring import PRESETS, Rules
from scoring.presets import DEFAULT_PRESET


class RuleEditor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._household = session.household

    async def update(self, command: Command) -> Outcome:
        t, expect = self._session.t, self._session.navigation.expect
        match command:
            case commands.EditRules():
                return Outcome(go=(self._form_for(command),))
            case commands.UsePreset(key):
                return Outcome(back=True, go=self._onward(key))
            case commands.StartFromAnswers(rules):
                has_three_decks = expect(routes.WhichRules).has_three_decks
                return Outcome(
                    go=(RuleForm.of(HouseRules(self._free_name, rules), has_three_decks=has_three_decks),)
                )
            case commands.SaveRules():
                form = expect(RuleForm)
                saved = form.checked(t)
                return await self._store(form, saved, t("“{name}” saved.", name=saved.name))
            case commands.DeleteRules():
                form = expect(RuleForm)
                said = t("“{name}” deleted. Its games keep their rules.", name=form.opened.name)
                return await self._store(form, None, said)
            case commands.UseValues(rules):
                return self._use_values(expect(RuleForm), rules)
        raise NotImplementedError(command)

    @property
    def _free_name(self) -> str:
        name = self._session.t("Our rules")
        return "" if name in self._household.labels.values() else name

    def _form_for(self, asked: commands.EditRules) -> RuleForm:
        saved = self._household.rules_for(asked.key) or HouseRules("", PRESETS[DEFAULT_PRESET])
        if saved.name and not asked.as_new:
            return RuleForm.of(saved, house_rules_id(asked.key))
        return RuleForm.of(HouseRules("", asked.values or saved.rules), has_three_decks=asked.has_three_decks)

    def _onward(self, key: str) -> tuple[Route, ...]:
        """Rules that were saved or found go to the game or the form that asked for them."""
        navigation = self._session.navigation
        if navigation.last(routes.ChangeRules):
            return routes.ChangeRules(), routes.RulesPreview(key)
        asker = navigation.last(routes.ChoosesRules)
        return (asker.with_rules(key),) if asker else ()

    def _use_values(self, form: RuleForm, rules: Rules) -> Outcome:
        notice = Notice(self._session.t("Your values were replaced."), commands.UseValues(form.rules))
        return Outcome(
            go=(form.with_values(rules),), notice=None if form.rules in PRESETS.values() else notice
        )

    async def _store(self, form: RuleForm, saved: HouseRules | None, done: str) -> Outcome:
        """In place of the rules that were opened. The checks are on what is stored now, by any window."""
        session, id = self._session, form.saved_as

        def replaced(now: Household) -> Household:
            nonlocal id
            stored = now.house_rules.get(id)
            if stored and stored != form.opened:
                raise ConflictError
            if saved is None:
                return now.with_rules(id, None)
            is_new_name = stored is None or stored.name != saved.name
            is_taken = any(other.name == saved.name for other in now.house_rules.values())
            if is_new_name and (is_taken or is_a_presets_name(saved.name)):
                raise FormError(session.t("Other rules already have this name."))
            id = id or now.new_rules_id(saved)
            return now.with_rules(id, saved)

        try:
            undo = await self._household.change(replaced)
        except ConflictError:
            now = self._form_for(commands.EditRules(house_rules_key(form.saved_as)))
            return session.forms.give_way(form, now, session.t)
        if answers := session.navigation.last(routes.WhichRules):
            session.forms.forget(answers)
        onward = self._onward(house_rules_key(id)) if saved else ()
        return Outcome(back=True, go=onward, notice=Notice(done, undo))
