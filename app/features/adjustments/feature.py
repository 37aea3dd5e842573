"""What the commands on what lies between a game's rounds do. Each is one change, with Undo."""

from dataclasses import replace

from app.features.adjustments import commands, forms, routes
from app.features.game.open_game import OpenGame
from app.features.game.seating import check_substitutes, seating_for, under_todays_names
from app.features.game_list.game_list import GameList
from app.features.people.former_names import ask_about_former_names
from app.model import limits
from app.model.game import GameDocument
from app.model.names import tidy_name, tidy_note
from app.model.record import ConflictError
from app.session import typed
from app.session.commands import Command, FormError, Notice, Outcome, StaleTapError
from app.session.feature import Feature
from app.session.routes import Route
from app.session.session import Session
from app.words import game_words as words
from app.words.translator import LANGUAGES, signed, translator
from scoring import Adjustment, Game, Substitution, edits
from scoring.game import BETWEEN_ROUNDS
from scoring.people import person_key


class AdjustmentsFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._game = session.of(OpenGame)

    async def update(self, command: Command) -> Outcome:
        expect = self.session.navigation.expect
        match command:
            case commands.SavePenalty():
                return await self._save_penalty(expect(routes.Penalty))
            case commands.RemovePenalty():
                game = self._with_line(expect(routes.Penalty).changes, None)
                return await self._change(game, self.session.t("The line was removed."))
            case commands.SaveStartingScores():
                return await self._save_starting_scores(expect(routes.StartingScores))
            case commands.SetDealer(seat, round_index):
                return await self._set_dealer(seat, round_index)
            case commands.SaveSubstitute():
                form = expect(routes.Substitute)
                return await ask_about_former_names(self.session, form) or await self._save_substitute(form)
            case commands.RemoveSubstitution(substitution):
                return await self._remove_substitution(substitution)
            case commands.Finish() if not self._game.score.finished:
                return await self._change(
                    edits.ended(self._game.game), self.session.t("The game is finished.")
                )
            case commands.Reopen() if reopened := edits.reopened(self._game.game):
                return await self._change(reopened, self.session.t("The game is open again."))
            case commands.SaveDateAndNote():
                return await self._save_date_and_note(expect(routes.DateAndNote))
        raise StaleTapError

    def exists(self, route: Route) -> bool:
        return forms.exists(self._game, route)

    async def arrive(self, route: Route) -> Outcome | None:
        return await self.session.of(GameList).load() if isinstance(route, routes.Substitute) else None

    async def _change(self, game: Game, said: str, of: GameDocument | None = None) -> Outcome:
        if any(len(getattr(game, name)) > limits.BETWEEN_ROUNDS for name in BETWEEN_ROUNDS):
            raise FormError(
                self.session.t("A game holds {limit} such lines at most.", limit=limits.BETWEEN_ROUNDS)
            )
        document = of or self._game.record.document
        people = self.session.household.people
        if game.everyone != document.game.everyone:
            seating = seating_for(game.everyone, people, document.game.everyone, document.seating)
            document = replace(document, seating=seating)
        return await self._store(replace(document, game=game), said)

    async def _store(self, document: GameDocument, said: str) -> Outcome:
        record = self._game.record
        undo = (
            None
            if document == record.document
            else await self._game.change(replace(record, document=document))
        )
        return Outcome(go=(self._game.scoreboard,), notice=Notice(said, undo))

    def _with_line(self, old: Adjustment | None, new: Adjustment | None) -> Game:
        lines = list(self._game.game.adjustments)
        if old and old not in lines:
            raise ConflictError
        at = lines.index(old) if old else len(lines)
        lines[at : at + 1] = [new] if new else []
        return replace(self._game.game, adjustments=tuple(lines))

    async def _save_penalty(self, form: routes.Penalty) -> Outcome:
        t, game = self.session.t, self._game.game
        if form.side is None:
            raise FormError(t("Choose the side first."))
        points = typed.score_of(t, form.points)
        if points == 0 or (points < 0 and form.is_bonus):
            raise FormError(t("Type the points as a number above 0."))
        # With no reason, a line before the first round would pass for a starting score.
        reason = tidy_note(form.reason)
        if not reason or _is_only_its_kind(reason):
            reason = t("Bonus") if form.is_bonus else t("Penalty")
        after = form.changes.after if form.changes else len(game.rounds)
        line = Adjustment(form.side, points if form.is_bonus else -abs(points), after, reason)
        said = t(
            "Written on the sheet: {side} {points}.",
            side=words.side_name(t, game, line.side),
            points=signed(line.points),
        )
        return await self._change(self._with_line(form.changes, line), said)

    async def _save_starting_scores(self, edited: routes.StartingScores) -> Outcome:
        game, now = self._game.game, forms.starting_scores_form(self._game.game)
        if (form := self.session.forms.caught_up(edited, now)) is None:
            return self.session.forms.give_way(edited, now, self.session.t)
        scores = tuple(typed.score_of(self.session.t, one) if one.strip() else 0 for one in form.scores)
        return await self._change(
            edits.with_starting_scores(game, scores), self.session.t("The scores were saved.")
        )

    async def _set_dealer(self, seat: int, round_index: int) -> Outcome:
        if round_index != len(self._game.game.rounds):
            raise ConflictError
        game = edits.with_dealer(self._game.game, seat)
        name = words.dealer_name(self.session.t, game, round_index)
        return await self._change(
            game, self.session.t("Round {number} is dealt by: {name}.", number=round_index + 1, name=name)
        )

    async def _save_substitute(self, form: routes.Substitute) -> Outcome:
        t, name, record = self.session.t, tidy_name(form.newcomer), self._game.record
        await self.session.household.load()
        # Someone who has been renamed is at the table under the new name too.
        document = under_todays_names(record.document, self.session.household.people)
        before = document.game
        if form.seat is None:
            raise FormError(t("Choose who leaves first."))
        if not name:
            raise FormError(t("Type the name of the player who comes in."))
        if any(person_key(name) == person_key(one) for side in before.sides for one in side.players):
            raise FormError(t("{name} is at the table already.", name=name))
        follows_deleted = any(one.position >= len(before.rounds) for one in record.deleted_rounds)
        game = edits.with_substitute(before, *form.seat, name, has_played=follows_deleted)
        check_substitutes(t, game)
        said = t("{name} plays from round {number}.", name=name, number=len(game.rounds) + 1)
        return await self._change(game, said, document)

    async def _remove_substitution(self, substitution: Substitution) -> Outcome:
        before = self._game.game
        if substitution not in before.substitutions:
            raise ConflictError
        game = edits.without_substitution(before, before.substitutions.index(substitution))
        check_substitutes(self.session.t, game)
        return await self._change(game, self.session.t("The line was removed."))

    async def _save_date_and_note(self, edited: routes.DateAndNote) -> Outcome:
        """Only what was changed here is stored, so another window's note survives a new date."""
        document = self._game.record.document
        now = forms.date_and_note_form(document)
        if (form := self.session.forms.caught_up(edited, now)) is None:
            return self.session.forms.give_way(edited, now, self.session.t)
        day = document.day if form.date == now.date else typed.past_day_of(self.session.t, form.date)
        document = replace(
            document,
            played=document.played if day == document.day else day,
            notes=document.notes if form.note == now.note else tidy_note(form.note),
        )
        return await self._store(document, self.session.t("The game was updated."))


def _is_only_its_kind(reason: str) -> bool:
    """It was filled in for the player, perhaps in another language, and must follow a change of sign."""
    return any(reason in (t("Bonus"), t("Penalty")) for t in map(translator, LANGUAGES))
