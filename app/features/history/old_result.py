"""A result from a notebook: a game with a date, its sides and their scores, and no rounds."""

from msgspec import structs

from app.features.game.seating import as_known_now, check_names, seating_for
from app.features.game_list.commands import DeleteGame
from app.features.game_list.game_list import GameList
from app.features.game_list.routes import Period
from app.features.history import routes
from app.model.game import GameDocument
from app.model.names import tidy_name
from app.session import typed
from app.session.commands import Notice, Outcome
from app.session.session import Session
from app.session.typed import NO_DATE
from app.words.game_words import result
from app.words.translator import number
from scoring import PRESETS, Adjustment, Game, Side
from scoring.digest import Digest
from scoring.presets import DEFAULT_PRESET


def blank_form(session: Session) -> routes.OldResult:
    """With the players of the last new game, if two sides played it."""
    settings = session.settings
    sides, _ = as_known_now(settings.sides, settings.seating, session.household.people)
    sides = sides if len(sides) == 2 else (Side(), Side())
    return routes.OldResult(NO_DATE, tuple(name for side in sides for name in (*side.players, "")[:2]))


def sides_of(form: routes.OldResult) -> tuple[Side, ...]:
    """One name on each side is one against one."""
    pairs = [tuple(map(tidy_name, form.players[at : at + 2])) for at in (0, 2)]
    named = [tuple(filter(None, pair)) for pair in pairs]
    return tuple(Side("", players) for players in (named if all(len(one) == 1 for one in named) else pairs))


async def save(session: Session, games: GameList, form: routes.OldResult) -> Outcome:
    """The form stays, with its date and its names, for the next line of the notebook."""
    t, sides = session.t, sides_of(form)
    day = typed.past_day_of(t, form.date)
    check_names(t, sides)
    won_by = None if form.has_scores else form.won_by
    scores = typed.scores_of(t, form.scores) if won_by is None else ()
    lines = tuple(Adjustment(side, points) for side, points in enumerate(scores))
    game = Game(rules=PRESETS[DEFAULT_PRESET], sides=sides, ended=True, won_by=won_by, adjustments=lines)
    await games.load()
    document = GameDocument(game=game, played=day, seating=seating_for(sides, session.household.people))
    facts = _facts(document.digest())
    has_twin = any(_facts(one) == facts for one in games.within(Period(day, day)))
    record = await session.host.repository.create(document)
    session.announce()
    outcome = " – ".join(map(number, scores)) or result(t, sides, document.digest())
    said = t("Saved: {date}, {scores}.", date=t.date(day), scores=outcome)
    if has_twin and scores:
        said += " " + t("That day already had a game with these scores.")
    return Outcome(
        go=(structs.replace(form, scores=("", ""), won_by=None),), notice=Notice(said, DeleteGame(record.id))
    )


def _facts(game: Digest) -> list[tuple[list[str], int]]:
    return sorted((sorted(id for id, _ in side.seats), side.total) for side in game.sides)
