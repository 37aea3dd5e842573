"""Two people who were taken for one: some of the games go to a person of their own."""

from dataclasses import replace
from typing import Any

from app.features.game_list.game_list import GameList
from app.features.people import routes
from app.features.people.directory import Players
from app.files.backup.namesakes import reseated
from app.model.names import tidy_name
from app.model.record import Record, Stored
from app.session.commands import FormError, Notice, Outcome, Undo
from app.session.session import Session
from app.storage.collection import Changed
from scoring.people import Person, id_for


async def part(session: Session, players: Players, form: routes.TwoPeople) -> Outcome:
    t, name, repository = session.t, tidy_name(form.other), session.host.repository
    games = [game.id for game in players.games_of(form.player) if game.id in form.games]
    if not games:
        raise FormError(t("Choose the other person's games first."))
    if not name:
        raise FormError(t("A name cannot be empty."))
    if players.called(name):
        raise FormError(t("Someone else is called “{name}” now. Choose another name.", name=name))
    id = id_for(name, players.people, taken=players.roster.typed)

    def moved(stored: Stored) -> Stored:
        ids = dict.fromkeys(players.roster.ids[form.player], id)
        return (
            replace(stored, document=reseated(stored.document, ids)) if isinstance(stored, Record) else stored
        )

    async with session.of(GameList).changing(t("Checking…")):
        changes: list[Changed[Any]] = [
            await repository.household.update(lambda now: now.with_people({id: Person(name)}))
        ]
        changes += [await repository.games.change_noted(game, moved) for game in games]
    said = t("“{name}” counts separately again.", name=name)
    return Outcome(go=(routes.Players(),), notice=Notice(said, Undo(tuple(changes))))
