"""A finished game among the others. Each figure is worked out once, and only if a screen shows it."""

from collections.abc import Sequence
from functools import cached_property

from app.features.game_list.evening import evening_text
from app.words.translator import Translator
from scoring.digest import Digest
from scoring.people import People
from scoring.rivalry import NewRecord, games_before, new_records, rivalry_after


class Occasion:
    def __init__(self, game: Digest, history: Sequence[Digest], people: People) -> None:
        # A tournament's match stands apart from the family's games.
        self._before = [] if game.is_match else games_before(game, history)
        self.rivalry = rivalry_after(game, self._before, people)
        self._evening: dict[Translator, str] = {}

    @cached_property
    def records(self) -> list[NewRecord]:
        return new_records(self.rivalry, self._before)

    def evening_text(self, t: Translator) -> str:
        if t not in self._evening:
            self._evening[t] = evening_text(t, self.rivalry)
        return self._evening[t]
