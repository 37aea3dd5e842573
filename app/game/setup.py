"""Starting a game or a rematch, and correcting the names or the target of one under way."""

from dataclasses import replace

from app.game import commands
from app.game.ending import Ending
from app.game.open_game import OpenGame
from app.game.rematch import next_dealer, swapped
from app.game.seating import as_known_now, seating_for, under_todays_names
from app.game.setup_form import SetupForm
from app.session import routes
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.household import house_rules_id, house_rules_key
from app.session.session import Session
from app.storage.format.dates import today
from app.storage.format.document import GameDocument
from app.storage.format.household import HouseRules
from app.storage.format.record import ConflictError
from app.words.game_words import preset_name
from app.words.problem_words import rules_are_gone
from scoring import Side
from scoring.edits import blank_sheet
from scoring.presets import DEFAULT_PRESET


class Setup:
    def __init__(self, session: Session, game: OpenGame) -> None:
        self._session = session
        self._game = game
        self._repository = session.host.repository
        self.form = SetupForm([Side(), Side()], Ending.of(None, None))

    async def update(self, command: commands.SetupCommand) -> Outcome:
        match command:
            case commands.FormEdit():
                self.form.update(command)
            case commands.AskForNewGame():
                return await self._ask_for_new()
            case commands.StartGame():
                return await self._start()
            case commands.Rematch():
                return await self._rematch(command)
            case commands.AskForChanges():
                await self._session.household.load()
                self.form = SetupForm.of(self._under_todays_names(self._game.record.document).game)
                return Outcome(go=(routes.EditGame(),))
            case commands.SaveChanges():
                return await self._save_changes()
        return DONE

    def choose_rules(self, key: str) -> None:
        self.form.update(commands.ChooseRules(key))

    @property
    def chosen_rules(self) -> HouseRules | None:
        """A preset's pack follows the number of players; house rules have their own."""
        chosen = self._session.household.rules_for(self.form.rules)
        if chosen and not chosen.name:
            return chosen._replace(rules=self.form.with_pack(chosen.rules))
        return chosen

    async def _ask_for_new(self) -> Outcome:
        session, settings = self._session, self._session.settings
        await session.household.load()
        sides, _ = as_known_now(settings.sides, settings.seating, session.household.people)
        id = session.household.stored.todays_rules_id(house_rules_id(settings.rules))
        self.form = SetupForm(
            list(sides),
            Ending.of(settings.target, settings.deals)._replace(by_target=settings.deals is None),
            house_rules_key(id) if id else settings.rules,
            settings.partners_change,
            settings.three_decks,
        )
        if self.chosen_rules:
            return Outcome(go=(routes.NewGame(),))
        self.choose_rules(DEFAULT_PRESET)
        said = session.t(
            "The last game's house rules are gone, so {preset} is chosen.",
            preset=preset_name(session.t, DEFAULT_PRESET),
        )
        return Outcome(go=(routes.NewGame(),), notice=Notice(said))

    async def _start(self) -> Outcome:
        session = self._session
        await session.household.load()
        if (chosen := self.chosen_rules) is None:
            self.form.refuse(rules_are_gone(session.t))
            return DONE
        game = self.form.build(session.t, chosen.rules)
        if game is None:
            return DONE
        seating = seating_for(game.sides, session.household.people)
        document = GameDocument(game=game, seating=seating, played=today()).by_rules(
            house_rules_id(self.form.rules), chosen.name
        )
        await self._game.store_before_leaving()
        self._game.show(await self._repository.create(document))
        await session.preferences.remember(
            sides=game.sides,
            seating=seating,
            target=game.target or session.settings.target,
            deals=game.deals,
            rules=self.form.rules,
            partners_change=self.form.one_against_two,
            three_decks=self.form.three_decks,
        )
        await self._game.play_here(is_new=True)
        return Outcome(go=(routes.Home(), self._game.scoreboard))

    async def _rematch(self, command: commands.Rematch) -> Outcome:
        session, table = self._session, self._session.host.open_table
        is_shared = session.host.shares(command.game_id)
        # Another phone may have started it a moment ago.
        on_scoreboard = isinstance(session.navigation.screen, routes.Scoreboard)
        already = on_scoreboard and (self._game.id != command.game_id or self._game.table_moved_on)
        old = await self._repository.load(command.game_id)
        if old is None or already or (session.is_guest and not is_shared):
            raise StaleTapError
        if session.is_guest and not self._game.score.finished:
            raise StaleTapError
        await self._game.store_before_leaving()
        await session.household.load()
        document, notice = self._with_todays_rules(self._under_todays_names(old.document))
        sides = swapped(document.game.sides) if command.swap_partners else document.game.sides
        dealer = next_dealer(old.game, swap_partners=command.swap_partners)
        game = replace(blank_sheet(document.game, session.settings.target), sides=sides, first_dealer=dealer)
        seating = seating_for(sides, session.household.people, sides, document.seating)
        record = await self._repository.create(
            replace(document, game=game, seating=seating, played=today(), notes="", match=None)
        )
        if table and is_shared:
            await table.follow(record.id, keeps_seats=not command.swap_partners)
        outcome = self._game.show(record)
        await self._game.play_here(is_new=not is_shared)
        return replace(outcome, notice=notice)

    def _with_todays_rules(self, old: GameDocument) -> tuple[GameDocument, Notice | None]:
        t, household = self._session.t, self._session.household.stored
        id = household.todays_rules_id(old.house_rules_id, old.rules_name)
        if (now := household.house_rules.get(id)) is None:
            gone = t(
                "The house rules “{name}” were deleted. This game keeps their values.", name=old.rules_name
            )
            return old, Notice(gone) if id in household.kept_rules else None
        changed = t(
            "The house rules “{name}” have changed. This game follows them as they are now.", name=now.name
        )
        document = replace(old, game=replace(old.game, rules=now.rules)).by_rules(id, now.name)
        return document, Notice(changed) if now.rules != old.game.rules else None

    def _under_todays_names(self, document: GameDocument) -> GameDocument:
        return under_todays_names(document, self._session.household.people)

    async def _save_changes(self) -> Outcome:
        session = self._session
        await self._game.reload()
        record = self._game.record
        shown = self._under_todays_names(record.document)
        if not self.form.catch_up(shown.game):
            raise ConflictError
        game = self.form.build(session.t, record.game.rules, shown.game)
        if game is None:
            return DONE
        seating = seating_for(game.everyone, session.household.people, shown.game.everyone, shown.seating)
        document = replace(record.document, game=game, seating=seating)
        undo = await self._game.change(replace(record, document=document))
        last, old = session.settings, record.game
        if (old.sides, old.target or last.target, old.deals) == (last.sides, last.target, last.deals):
            await session.preferences.remember(
                sides=game.sides, seating=seating, target=game.target or last.target, deals=game.deals
            )
        return Outcome(go=(self._game.scoreboard,), notice=Notice(session.t("The game was updated."), undo))
