"""Its screens, and the views that draw them."""

from app.features.game_list.routes import OfPeriod
from app.session.routes import Form, Screens
from app.session.typed import TypedDate


class History(OfPeriod, frozen=True):
    search: str = ""


class OldResult(Form, frozen=True):
    is_new = True
    player_fields = ("players",)
    date: TypedDate
    # Two for the first side, then two for the second.
    players: tuple[str, ...]
    scores: tuple[str, ...] = ("", "")
    won_by: int | None = None

    @property
    def has_scores(self) -> bool:
        return any(score.strip() for score in self.scores)


SCREENS: Screens = {
    History: "history.history_screen",
    OldResult: "old_result.old_result_screen",
}
