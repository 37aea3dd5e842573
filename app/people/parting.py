"""Two people who were taken for one: some of the games go to a person of their own."""

from dataclasses import replace

from app.history.commands import TakeBack
from app.history.merging import Merging
from app.people.directory import Players
from app.session import routes
from app.session.commands import FormError, Notice, Outcome
from app.session.session import Session
from app.storage.backup.journal import Journal
from app.storage.backup.namesakes import reseated
from app.storage.format.names import tidy_name
from app.storage.format.record import Record, Stored
from scoring.people import Person, id_for


async def part(session: Session, players: Players, merging: Merging, form: routes.TwoPeople) -> Outcome:
    t, name, repository = session.t, tidy_name(form.other), session.host.repository
    games = [game.id for game in players.games_of(form.player) if game.id in form.games]
    if not games:
        raise FormError(t("Choose the other person's games first."))
    if not name:
        raise FormError(t("A name cannot be empty."))
    if players.called(name):
        raise FormError(t("Someone else is called “{name}” now. Choose another name.", name=name))
    id, journal = id_for(name, players.people, taken=players.roster.typed), Journal(repository)

    def moved(stored: Stored | None) -> Stored | None:
        ids = dict.fromkeys(players.roster.ids[form.player], id)
        return (
            replace(stored, document=reseated(stored.document, ids)) if isinstance(stored, Record) else stored
        )

    async with merging.changing(t("Checking…")):
        await journal.change_household(lambda now: now.with_people({id: Person(name)}))
        for game in games:
            await journal.change(repository.games, game, moved)
    said = t("“{name}” counts separately again.", name=name)
    return Outcome(go=(routes.Players(),), notice=Notice(said, TakeBack(journal.steps)))
