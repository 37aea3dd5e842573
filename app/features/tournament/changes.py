"""What the changes to the open tournament do."""

import random
from dataclasses import replace
from typing import TypeVar

from app.features.tournament import commands, routes, wording
from app.features.tournament.form import EditTournament, checked_pairs, chosen_rules, pairs_in, settings_form
from app.features.tournament.open_tournament import OpenTournament
from app.model import limits
from app.model.record import ConflictError
from app.session import typed
from app.session.commands import FormError, Outcome
from app.session.routes import Route
from app.session.session import Session
from app.session.shell import LibraryError
from scoring.tournament import edits
from scoring.tournament.model import Match, Tournament
from scoring.tournament.pairing import next_round
from scoring.tournament.standings import standings

Screen = TypeVar("Screen", bound=Route)


class Changes:
    def __init__(self, session: Session, open: OpenTournament) -> None:
        self._session = session
        self._open = open

    async def update(self, command: commands.Change) -> Outcome:
        # Another window's result at another table is no conflict.
        await self._open.reload()
        match command:
            case commands.ChooseVersion(shown, takes_the_other):
                if self._open.kept != shown:
                    raise ConflictError
                conflict = shown.conflicts[0]
                chosen = shown.kind.value_of(conflict.other) if takes_the_other else self._open.document
                return Outcome(
                    notice=await self._open.change(chosen, self._session.t("This version is kept."), conflict)
                )
            case commands.SaveSettings():
                return await self._save_settings()
            case commands.SeatRound(round):
                return await self._seat(round)
            case commands.UnseatRound(round):
                return await self._unseat(round)
            case commands.SaveResult():
                return await self._save_result()
            case commands.ClearResult():
                at = self._screen(routes.TableResult)
                cleared = edits.with_match(self._open.tournament, at.round, at.table, Match(at.match.pairs))
                return Outcome(
                    notice=await self._open.change(cleared, self._session.t("The result was cleared."))
                )
            case commands.SwapWith(other):
                return await self._swap(other)
            case commands.SavePairs():
                return await self._add_pairs()
            case commands.RenamePair():
                return await self._rename()
            case commands.MovePair(how):
                return await self._move(how)
        raise NotImplementedError(command)

    def _screen(self, kind: type[Screen]) -> Screen:
        route = self._session.navigation.expect(kind)
        if not routes.is_current(route, self._open.tournament):
            raise ConflictError
        return route

    async def _save_settings(self) -> Outcome:
        t, document = self._session.t, self._open.document
        edited, now = self._screen(EditTournament), settings_form(self._session, document)
        if (form := self._session.forms.caught_up(edited, now)) is None:
            return self._session.forms.give_way(edited, now, t)
        document = replace(document, tournament=form.applied_to(t, document.tournament))
        if form.rules != now.rules:
            chosen = chosen_rules(self._session, form.rules)
            document = replace(document, rules=chosen.rules, rules_name=chosen.name)
        said = t("The tournament was updated.")
        if standings(document.tournament) != self._open.standings:
            said = t("The standings changed: the new settings count for the earlier rounds too.")
        return Outcome(back=True, notice=await self._open.change(document, said))

    async def _seat(self, round: int) -> Outcome:
        t, tournament = self._session.t, self._open.tournament
        if round != len(tournament.rounds) or tournament.pending or tournament.has_all_rounds:
            raise ConflictError
        if not tournament.can_seat_next:
            raise FormError(t("A round needs at least two pairs."))
        if round >= limits.TOURNAMENT_ROUNDS:
            raise FormError(t("A tournament holds {count} rounds at most.", count=limits.TOURNAMENT_ROUNDS))
        try:
            await self._session.host.shell.load_library("club")
        except LibraryError:
            raise FormError(wording.not_downloaded(t)) from None
        seating = next_round(tournament, random.sample(range(len(tournament.pairs)), len(tournament.pairs)))
        tournament = replace(tournament, rounds=(*tournament.rounds, seating))
        said = " ".join(
            (t("Round {number} is seated.", number=round + 1), *wording.repeats(t, tournament, seating))
        )
        return Outcome(go=(routes.Overview(),), notice=await self._open.change(tournament, said))

    async def _unseat(self, round: int) -> Outcome:
        tournament = self._open.tournament
        if round != len(tournament.rounds) - 1 or any(match.scores for match in tournament.rounds[-1]):
            raise ConflictError
        said = self._session.t("The tables of round {number} were taken back.", number=round + 1)
        notice = await self._open.change(replace(tournament, rounds=tournament.rounds[:-1]), said)
        return Outcome(go=(routes.Overview("tables" if round else "pairs"),), notice=notice)

    async def _save_result(self) -> Outcome:
        t, form = self._session.t, self._screen(routes.TableResult)
        match = Match(form.match.pairs, typed.scores_of(t, form.scores), form.code or form.match.code)
        tournament = edits.with_match(self._open.tournament, form.round, form.table, match)
        said = wording.result_saved(
            t, replace(self._open.document, tournament=tournament), form.round, form.table
        )
        notice = await self._open.change(tournament, said)
        if tournament.finished and not form.match.scores:
            return Outcome(go=(routes.Overview("standings"),), notice=notice)
        return Outcome(back=True, notice=notice)

    async def _swap(self, other: int) -> Outcome:
        t, form, before = self._session.t, self._screen(routes.Swap), self._open.tournament
        one = form.match.pairs[0] if form.match.is_sat_out else form.pair
        if one is None or form.round != len(before.rounds) - 1 or not edits.can_move(before, other):
            raise ConflictError
        after = edits.swapped(before, one, other)
        moved = [match for match in after.rounds[-1] if {one, other} & set(match.pairs)]
        said = t("They changed places: {one}, {other}.", one=before.pairs[one], other=before.pairs[other])
        notice = await self._open.change(after, " ".join((said, *wording.repeats(t, after, moved))))
        return Outcome(go=(routes.Overview(),), notice=notice)

    async def _add_pairs(self) -> Outcome:
        t, before, new = self._session.t, self._open.tournament, pairs_in(self._screen(routes.AddPairs).pairs)
        if not new:
            raise FormError(t("Write the pairs, one a line."))
        after = replace(before, pairs=checked_pairs(t, before.pairs, new))
        said = t.plural("{count} pair added.", "{count} pairs added.", len(new))
        notice = await self._open.change(after, said)
        # Its own screen says when a late pair plays, and offers the pair that is sitting out.
        late = (routes.Pair(len(before.pairs), new[0], new[0]),) if before.rounds and len(new) == 1 else ()
        return Outcome(go=(routes.Overview("pairs"), *late), notice=notice)

    async def _rename(self) -> Outcome:
        after, said = self._renamed(self._screen(routes.Pair)), self._session.t("The tournament was updated.")
        return Outcome(back=True, notice=await self._open.change(after, said))

    def _renamed(self, form: routes.Pair) -> Tournament:
        t, before = self._session.t, self._open.tournament
        if not (name := " ".join(pairs_in(form.typed))):
            raise FormError(t("Write the pairs, one a line."))
        earlier, later = before.pairs[: form.pair], before.pairs[form.pair + 1 :]
        checked_pairs(t, earlier + later, [name])
        return replace(before, pairs=(*earlier, name, *later))

    async def _move(self, how: edits.Move) -> Outcome:
        t, form = self._session.t, self._screen(routes.Pair)
        pair, before = form.pair, self._open.tournament
        if form.typed != form.shown and how != "is_removed":
            before = self._renamed(form)
        if how not in edits.moves(before, pair):
            raise ConflictError
        after = edits.moved(before, pair, how)
        state = t("Taken off the list") if how == "is_removed" else wording.whereabouts(t, after, pair)
        is_reseated = how in ("leaves_now", "comes_now")
        changed = (
            [match for match in after.rounds[-1] if match not in before.rounds[-1]] if is_reseated else []
        )
        said = " ".join((f"{before.pairs[pair]}: {state}.", *wording.repeats(t, after, changed)))
        return Outcome(back=True, notice=await self._open.change(after, said))
