"""The summaries of all stored games. No screen at the start waits for them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.session.commands import DONE, Notice, Outcome
from app.session.session import Session
from app.storage.index import History
from app.storage.pacing import Progress
from app.words.problem_words import STORAGE_ERRORS, storage_text
from scoring.digest import Digest
from scoring.people import current_name, person_key

GAMES_BEFORE_REMINDER = 10


class Job(NamedTuple):
    label: str
    share_done: float


class GameList:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._loading = asyncio.Lock()
        # None until it has been read.
        self.history: History | None = None
        # A long job on the games, while there is one.
        self.job: Job | None = None

    @contextmanager
    def working(self, label: str) -> Iterator[Progress]:
        def report(done: int, total: int) -> None:
            self.job = Job(label, done / total)
            self._session.redraw()

        try:
            yield report
        finally:
            self.job = None
            self._session.redraw()

    async def load(self) -> Outcome:
        session = self._session
        await session.household.load()
        try:
            async with self._loading:
                with self.working(session.t("Reading the games…")) as progress:
                    self.history = await session.host.repository.history(progress)
        except STORAGE_ERRORS as error:
            self.history = History()
            return Outcome(notice=Notice(storage_text(session.t, error), is_error=True))
        return DONE

    @property
    def games(self) -> tuple[Digest, ...]:
        return self.history.games if self.history else ()

    @property
    def games_without_backup(self) -> int:
        played = self.history.played if self.history else ()
        return sum(moment > self._session.settings.backed_up for moment in played)

    def found(self, search: str) -> list[Digest]:
        """The games in which every word of the search is part of some name, old or new."""
        games = list(self.games)
        aliases = self._session.household.aliases
        for word in person_key(search).split():
            typed = {name for game in games for side in game.sides for name in (side.name, *side.players)}
            hits = {n for n in typed if word in person_key(n) or word in person_key(current_name(n, aliases))}
            games = [
                g for g in games if any(s.name in hits or not hits.isdisjoint(s.players) for s in g.sides)
            ]
        return games
