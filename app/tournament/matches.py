"""A match on a table's own phone: beginning it there, and taking its result here."""

from dataclasses import replace

from app.game.open_game import OpenGame
from app.session.commands import FormError, Notice, Outcome
from app.session.routes import Home, Scan
from app.session.session import Session
from app.storage.format import limits
from app.storage.format.dates import timestamp, today
from app.storage.format.document import GameDocument
from app.storage.format.lineage import hashed
from app.storage.format.match_card import MatchCard
from app.storage.format.names import tidy_name
from app.storage.format.record import Record
from app.tournament import routes, wording
from app.tournament.codes import Card, CodeError, Result, read_code
from app.tournament.form import pair_key
from app.tournament.open_tournament import OpenTournament
from app.words.game_words import table_name
from app.words.problem_words import rules_are_gone
from scoring import Game, Side
from scoring.tournament import edits
from scoring.tournament.model import Match, Tournament


def card_of(open: OpenTournament, round: int, table: int) -> Card:
    document, tournament = open.document, open.tournament
    pairs = tournament.rounds[round][table].pairs
    match = MatchCard(open.kept.id, tournament.name, round, table, pairs)
    names = tuple(tournament.pairs[pair] for pair in pairs)
    return Card(match, names, tournament.deals, document.rules, document.rules_name)


class Matches:
    def __init__(self, session: Session, game: OpenGame, open: OpenTournament) -> None:
        self._session = session
        self._game = game
        self._open = open

    async def start_own(self) -> Outcome:
        form = self._session.navigation.expect(routes.OwnMatch)
        if (chosen := self._session.household.rules_for(form.rules)) is None:
            raise FormError(rules_are_gone(self._session.t))
        return await self._start(Card(MatchCard(), form.pairs, form.deals, chosen.rules, chosen.name))

    async def _start(self, card: Card) -> Outcome:
        sides = tuple(Side(tidy_name(name)) for name in card.names)
        game = Game(rules=card.rules, deals=card.deals, sides=sides)
        document = GameDocument(game=game, rules_name=card.rules_name, match=card.match, played=today())
        await self._game.store_before_leaving()
        record = await self._game_of_card(card.match, document) if card.match.tournament else None
        self._game.show(record or await self._session.host.repository.create(document))
        await self._game.play_here()
        return Outcome(go=(Home(), self._game.scoreboard))

    async def _game_of_card(self, match: MatchCard, new: GameDocument) -> Record | None:
        """The same card again gives the game that it began. None if that game was deleted."""
        id, now = hashed(repr(tuple(match)).encode()), timestamp()
        first = Record.of(replace(new, id=id, created=now, updated=now, revision=1))
        stored = await self._session.host.repository.change(id, lambda stored: stored or first)
        return stored if isinstance(stored, Record) and not stored.status.deleted else None

    async def read(self, texts: tuple[str, ...]) -> Outcome:
        """Whatever comes of it, the camera closes: it would find the same code again at once."""
        scan = self._session.navigation.expect(Scan)
        try:
            # A menu's code may lie on the same table.
            code = read_code(min(texts, key=lambda text: not text.startswith("BIRIBA")))
            if isinstance(code, Card) != (scan.wanted == "card"):
                raise FormError(wording.wrong_kind(self._session.t, code))
            return await (self._start(code) if isinstance(code, Card) else self._take(code, scan))
        except CodeError as error:
            said = wording.unreadable_code(self._session.t, error)
        except FormError as error:
            said = str(error)
        return Outcome(back=True, notice=Notice(said, is_error=True))

    async def _take(self, result: Result, scan: Scan) -> Outcome:
        await self._open.reload()
        t, tournament, names = self._session.t, self._open.tournament, " – ".join(result.names)
        if result.match.tournament not in ("", self._open.kept.id):
            raise FormError(
                t(
                    "That code is of another tournament, “{name}”: {pairs}.",
                    name=result.match.name,
                    pairs=names,
                )
            )
        if any(abs(score) > limits.SUM for score in result.scores):
            raise FormError(t("A sum can be {limit} at most.", limit=limits.SUM))
        if counted := _counted_at(tournament, result.mark):
            said = t("This code was counted already: {place}.", place=wording.place(t, *counted))
            return Outcome(go=(routes.Overview(),), notice=Notice(said))
        round = result.match.round if result.match.tournament else len(tournament.rounds) - 1
        pairs = _pairs_of(result, tournament)
        seating = tournament.rounds[round] if 0 <= round < len(tournament.rounds) else ()
        table = next((at for at, match in enumerate(seating) if set(match.pairs) == set(pairs)), None)
        if table is not None:
            scores = result.scores if seating[table].pairs == pairs else result.scores[::-1]
            return await self._take_at(round, table, Match(seating[table].pairs, scores, result.mark), result)
        if result.match.tournament:
            raise FormError(
                t("These pairs share no table in round {number}: {pairs}.", number=round + 1, pairs=names)
            )
        form = self._session.navigation.last(routes.TableResult)
        if form is None or scan.table is None:
            raise FormError(
                t(
                    "No table has these names: {pairs}. Open their table, and read the code there.",
                    pairs=names,
                )
            )
        said = t("The code says {first}, {second}. Check which is which, and save.", **_sides(result))
        return _for_checking(
            form.round, form.table, form.match, Match(form.match.pairs, result.scores, result.mark), said
        )

    async def _take_at(self, round: int, table: int, new: Match, result: Result) -> Outcome:
        """A result that is already in, or a match that was cut short, is the organiser's to decide."""
        t, tournament = self._session.t, self._open.tournament
        old = tournament.rounds[round][table]
        if old.scores not in ((), new.scores):
            said = t(
                "{table} has another result, {scores}. Save replaces it.",
                table=table_name(t, table),
                scores=wording.scores(old),
            )
            return _for_checking(round, table, old, new, said)
        if result.deals != tournament.deals and not old.scores:
            said = t(
                "Deals played at this table: {played}, of {deals}. Check it, and save.",
                played=result.deals,
                deals=tournament.deals,
            )
            return _for_checking(round, table, old, new, said)
        document = replace(self._open.document, tournament=edits.with_match(tournament, round, table, new))
        notice = await self._open.change(document, wording.result_saved(t, document, round, table))
        return Outcome(
            go=(routes.Overview("standings" if document.tournament.finished else "tables"),), notice=notice
        )


def _sides(result: Result) -> dict[str, str]:
    first, second = (f"{name} {score}" for name, score in zip(result.names, result.scores, strict=True))
    return {"first": first, "second": second}


def _for_checking(round: int, table: int, old: Match, new: Match, said: str) -> Outcome:
    form = routes.TableResult(round, table, old, tuple(map(str, new.scores)), new.code)
    return Outcome(go=(routes.Overview(), form), notice=Notice(said))


def _counted_at(tournament: Tournament, mark: str) -> tuple[int, int] | None:
    every = (
        (round, table, match)
        for round, one in enumerate(tournament.rounds)
        for table, match in enumerate(one)
    )
    return next(((round, table) for round, table, match in every if match.code == mark), None)


def _pairs_of(result: Result, tournament: Tournament) -> tuple[int | None, ...]:
    """By name, which survives a change of the list; a pair that was renamed since, by its card."""
    found = []
    for name, on_card in zip(result.names, result.match.pairs or (None, None), strict=True):
        # A game keeps only the start of a long name.
        named = [
            pair for pair, own in enumerate(tournament.pairs) if pair_key(tidy_name(own)) == pair_key(name)
        ]
        found.append(named[0] if len(named) == 1 else on_card)
    return tuple(found)
