"""What outlasts a game: the history, the people, the house rules and the backups."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from msgspec.structs import replace as changed

from app.state.rule_form import RuleForm
from app.state.session import Notice, Session
from app.state.setup_form import tidy_name
from app.storage.backup.export import Backup, make_backup
from app.storage.backup.merge import check_file, import_file
from app.storage.format.document import timestamp
from app.storage.format.fields import DocumentError
from app.storage.format.record import ConflictError, Record
from app.storage.format.settings import Household
from app.storage.index import History
from app.storage.pacing import Progress
from app.words.problem_words import STORAGE_ERRORS, document_text, import_text, storage_text
from scoring import PRESETS, Rules
from scoring.digest import Digest
from scoring.people import current_name, person_key, rename
from scoring.statistics import Roster, Statistics

HOUSE = "house:"
GAMES_BEFORE_REMINDER = 10


class Library:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._repository = session.host.repository
        self.household = Household()
        self.house_rules: dict[str, Rules] = {}
        # None until it has been read; no screen at the start waits for it.
        self.history: History | None = None
        self.query = ""
        self.new_name = ""
        self.rule_form = RuleForm(PRESETS["classic"])
        # A long job's name and the share of it that is done.
        self.progress: tuple[str, float] | None = None
        self._rules_opened: RuleForm | None = None
        self._loading = asyncio.Lock()
        self._statistics: Statistics | None = None
        self._people: tuple[str, ...] | None = None

    def _reporter(self, label: str) -> Progress:
        def report(done: int, total: int) -> None:
            self.progress = (label, done / total)
            self.session.redraw()

        return report

    async def load(self) -> None:
        await self.load_household()
        try:
            async with self._loading:
                history = await self._repository.history(self._reporter(self.session.t("Reading the games…")))
        except STORAGE_ERRORS as error:
            history = History()
            self.session.notice = Notice(storage_text(self.session.t, error), is_error=True)
        finally:
            self.progress = None
        if history is not self.history:
            self.history, self._statistics, self._people = history, None, None

    def _use(self, household: Household) -> None:
        if household != self.household:
            self.household, self.house_rules = household, household.house_rules()
            self._statistics = self._people = None

    async def load_household(self) -> None:
        self._use(await self._repository.read(Household))

    @property
    def games(self) -> tuple[Digest, ...]:
        return self.history.games if self.history else ()

    @property
    def statistics(self) -> Statistics:
        self._statistics = self._statistics or Statistics(self.games, self.household.aliases)
        return self._statistics

    @property
    def people(self) -> tuple[str, ...]:
        """Those who played last come first."""
        if self._people is None:
            self._people = Roster.of(self.games, self.household.aliases).people
        return self._people

    @property
    def games_without_backup(self) -> int:
        return (
            sum(played > self.session.settings.backed_up for played in self.history.played)
            if self.history
            else 0
        )

    def found(self) -> list[Digest]:
        """The games in which every word of the search is part of some name, old or new."""
        games = list(self.games)
        aliases = self.household.aliases
        for word in person_key(self.query).split():
            typed = {name for game in games for side in game.sides for name in (side.name, *side.players)}
            hits = {n for n in typed if word in person_key(n) or word in person_key(current_name(n, aliases))}
            games = [
                g for g in games if any(s.name in hits or not hits.isdisjoint(s.players) for s in g.sides)
            ]
        return games

    def rules_for(self, key: str) -> tuple[Rules, str]:
        """The rules and, for house rules, their name."""
        name = key.removeprefix(HOUSE)
        if key.startswith(HOUSE) and name in self.house_rules:
            return self.house_rules[name], name
        return PRESETS.get(key, PRESETS["classic"]), ""

    async def _change_household(self, change: Callable[[Household], Household], done: str) -> None:
        before = await self._repository.read(Household)
        after = await self._repository.update(Household, change)
        self._use(after)

        def restored(now: Household) -> Household:
            if now.aliases != after.aliases or now.house_rules() != after.house_rules():
                raise ConflictError
            return before

        async def undo() -> None:
            self._use(await self._repository.update(Household, restored))
            self.session.notice = Notice(self.session.t("Undone."))

        self.session.notice = Notice(done, undo=undo)

    def have_met(self, one: str, other: str) -> bool:
        """Two people who sat at one table cannot be the same person."""
        aliases = self.household.aliases
        both = {person_key(current_name(name, aliases)) for name in (one, other)}
        tables = ({name for side in game.sides for name in side.players} for game in self.games)
        return len(both) == 2 and any(
            both <= {person_key(current_name(name, aliases)) for name in table} for table in tables
        )

    def other_names(self, name: str) -> list[str]:
        """The names in old games that now count as this person's."""
        aliases, key = self.household.aliases, person_key(name)
        typed = {person_key(one): one for game in self.games for side in game.sides for one in side.players}
        return [
            one for its, one in typed.items() if its != key and person_key(current_name(one, aliases)) == key
        ]

    async def rename_player(self, old: str, typed: str) -> None:
        t, new = self.session.t, tidy_name(typed)
        if new and self.have_met(old, new):
            said = t("“{old}” and “{new}” played in the same game, so they are two people.", old=old, new=new)
            self.session.notice = Notice(said, is_error=True)
        elif new:
            done = t("“{old}” now counts as “{new}”.", old=old, new=new)
            await self._change_household(
                lambda now: changed(now, aliases=rename(now.aliases, old, new)), done
            )

    async def separate_player(self, name: str) -> None:
        def change(now: Household) -> Household:
            return changed(
                now, aliases={key: new for key, new in now.aliases.items() if key != person_key(name)}
            )

        await self._change_household(change, self.session.t("“{name}” counts separately again.", name=name))

    def edit_rules(self, key: str, *, as_new: bool = False) -> None:
        """Changes that were left unsaved are still there."""
        rules, name = self.rules_for(key)
        opened = RuleForm(rules) if as_new else RuleForm(rules, name, saved_as=name)
        if opened != self._rules_opened:
            self._rules_opened, self.rule_form = opened, replace(opened, half_typed={})
        self.session.go("rule_editor")

    def start_rules_from(self, preset: str) -> None:
        form, before = self.rule_form, self.rule_form.rules
        form.start_from(preset)
        if before not in PRESETS.values():
            said = self.session.t("Your values were replaced.")
            self.session.notice = Notice(said, undo=lambda: setattr(form, "rules", before))

    async def save_rules(self) -> str | None:
        """The key of the saved rules, or None with the form's `error` saying why not."""
        form, t = self.rule_form, self.session.t
        name = tidy_name(form.name)
        if form.half_typed:
            low, high = next(iter(form.half_typed)).bounds
            form.error = t(
                "The marked value must be a whole number from {low} to {high}.", low=low, high=high
            )
        elif not name:
            form.error = t("Give these rules a name, at the top.")
        elif name != form.saved_as and name in self.house_rules:
            form.error = t("Other rules already have this name.")
        else:
            await self._change_rules(form.saved_as, {name: form.rules}, t("“{name}” saved.", name=name))
            return HOUSE + name
        return None

    async def delete_rules(self) -> None:
        name = self.rule_form.saved_as
        await self._change_rules(
            name, {}, self.session.t("“{name}” deleted. Its games keep their rules.", name=name)
        )

    async def _change_rules(self, removed: str, added: dict[str, Rules], done: str) -> None:
        def change(now: Household) -> Household:
            kept = {
                name: rules for name, rules in now.house_rules().items() if name != removed or name in added
            }
            return now.with_house_rules(kept | added)

        await self._change_household(change, done)
        self._rules_opened = None
        self.session.leave("rule_editor")

    async def set_deleted(self, game_id: str, *, deleted: bool) -> None:
        def marked(record: Record | None) -> Record:
            if record is None:
                raise ConflictError
            return replace(record, status=changed(record.status, deleted=timestamp() if deleted else ""))

        await self._repository.change(game_id, marked)
        self.session.announce()
        await self.load()
        t = self.session.t
        text = t("Game deleted. It can be restored for 30 days.") if deleted else t("Game restored.")
        self.session.notice = Notice(text, undo=lambda: self.set_deleted(game_id, deleted=not deleted))

    async def export(self, *, as_csv: bool) -> Backup:
        from app.words.spreadsheet import history_csv

        t = self.session.t
        progress = self._reporter(t("Reading the games…"))
        try:
            return await (
                history_csv(t, self._repository, progress)
                if as_csv
                else make_backup(self._repository, progress)
            )
        finally:
            self.progress = None

    async def import_bytes(self, name: str, data: bytes) -> None:
        # Its decoders take a while to build, and most evenings need none.
        from app.storage.backup.game_file import open_game_file

        t = self.session.t
        try:
            file = open_game_file(data)
            await check_file(file, self._reporter(t("Checking…")))
            outcomes = await import_file(self._repository, file, self._reporter(t("Importing…")))
        except DocumentError as error:
            text = f"{t('Nothing was imported.')} {name}: {document_text(t, error)}"
            self.session.notice = Notice(text, is_error=True)
            return
        finally:
            self.progress = None
        self.session.announce()
        await self.load()
        self.session.notice = Notice(import_text(t, outcomes))
