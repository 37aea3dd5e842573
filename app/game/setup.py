"""Starting a game or a rematch, and correcting the names or the target of one under way."""

from dataclasses import replace

from app.game import commands
from app.game.open_game import OpenGame
from app.game.setup_form import SetupForm, swapped
from app.session import routes
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.session import Session
from app.storage.format.document import GameDocument
from app.storage.format.record import ConflictError
from scoring import Side
from scoring.people import current_name


class Setup:
    def __init__(self, session: Session, game: OpenGame) -> None:
        self._session = session
        self._game = game
        self._repository = session.host.repository
        self.form = SetupForm([Side(), Side()], "")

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
                self.form = SetupForm.of(self._game.game)
                return Outcome(go=(routes.EditGame(),))
            case commands.SaveChanges():
                return await self._save_changes()
        return DONE

    def choose_rules(self, key: str) -> None:
        self.form.update(commands.ChooseRules(key))

    async def _ask_for_new(self) -> Outcome:
        household, settings = self._session.household, self._session.settings
        await household.load()
        rules, name = household.rules_for(settings.rules)
        sides = self._as_known_now(settings.sides)
        self.form = SetupForm(list(sides), str(settings.target), settings.rules if name else rules.preset)
        return Outcome(go=(routes.NewGame(),))

    def _as_known_now(self, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        aliases = self._session.household.aliases
        return tuple(
            Side(side.name, tuple(current_name(name, aliases) for name in side.players)) for side in sides
        )

    async def _start(self) -> Outcome:
        session = self._session
        rules, name = session.household.rules_for(self.form.rules)
        game = self.form.build(session.t, rules.for_players(len(self.form.seats)))
        if game is None:
            return DONE
        await self._game.store_before_leaving()
        self._game.show(await self._repository.create(GameDocument(game=game, rules_name=name)))
        await session.preferences.remember(sides=game.sides, target=game.target, rules=self.form.rules)
        await self._game.play_here()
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
        if session.is_guest and self._game.score.winner is None:
            raise StaleTapError
        await self._game.store_before_leaving()
        await session.household.load()
        sides = self._as_known_now(swapped(old.game.sides) if command.swap_partners else old.game.sides)
        dealer = (old.game.first_dealer + len(old.game.rounds)) % len(old.game.seats)
        game = replace(old.game, sides=sides, rounds=(), first_dealer=dealer)
        record = await self._repository.create(GameDocument(game=game, rules_name=old.document.rules_name))
        if table and is_shared:
            await table.follow(record.id)
        outcome = self._game.show(record)
        await self._game.play_here()
        return outcome

    async def _save_changes(self) -> Outcome:
        session = self._session
        await self._game.reload()
        record = self._game.record
        if not self.form.catch_up(record.game):
            raise ConflictError
        game = self.form.build(session.t, record.game.rules)
        if game is None:
            return DONE
        edited = record.with_game(sides=game.sides, target=game.target, first_dealer=game.first_dealer)
        undo = await self._game.change(edited)
        if (record.game.sides, record.game.target) == (session.settings.sides, session.settings.target):
            await session.preferences.remember(sides=game.sides, target=game.target)
        return Outcome(go=(self._game.scoreboard,), notice=Notice(session.t("The game was updated."), undo))
