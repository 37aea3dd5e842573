"""Renaming, merging and separating players."""

from app.features.people import commands, routes
from app.features.people.directory import Directory, Players
from app.features.people.former_names import with_todays_name
from app.model.names import tidy_name
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.routes import Form
from app.session.session import Session
from scoring.people import merging, renaming, separating


async def update(session: Session, players: Players, command: commands.PeopleCommand) -> Outcome:
    if command.player not in players.names:
        raise StaleTapError
    match command:
        case commands.RenamePlayer(old, typed):
            return await _rename(session, players, old, tidy_name(typed))
        case commands.MergePlayer(old, into):
            return await _merge(session, players, old, into)
        case commands.SeparatePlayer(player, id):
            return await _separate(session, players, player, id)
        case commands.HidePlayer(player, is_hidden):
            return await _hide(session, player, is_hidden=is_hidden)
    raise NotImplementedError(command)


async def _hide(session: Session, name: str, *, is_hidden: bool) -> Outcome:
    await session.of(Directory).hide([name], is_hidden=is_hidden)
    hidden = session.t("“{name}” is no longer offered for new games. The old games stay.", name=name)
    said = hidden if is_hidden else session.t("“{name}” is offered for new games again.", name=name)
    return Outcome(notice=Notice(said, commands.HidePlayer(name, not is_hidden)))


def answer_former_name(session: Session, directory: Directory, *, is_same: bool) -> Outcome:
    question, form = session.navigation.top, session.navigation.expect(Form)
    if not isinstance(question, routes.FormerName):
        raise StaleTapError
    if is_same:
        return Outcome(go=(with_todays_name(form, question),))
    directory.welcome(question.typed)
    return Outcome(notice=Notice(session.t("“{name}” will count as a new player.", name=question.typed)))


def _refusal(said: str) -> Outcome:
    return Outcome(notice=Notice(said, is_error=True))


def _have_met(session: Session, old: str, new: str) -> Outcome:
    t = session.t
    return _refusal(
        t("“{old}” and “{new}” played in the same game, so they are two people.", old=old, new=new)
    )


async def _rename(session: Session, players: Players, old: str, new: str) -> Outcome:
    if not new:
        return _refusal(session.t("A name cannot be empty."))
    if (other := players.called(new) or old) != old:
        is_possible = not players.have_met(old, other)
        return Outcome(go=(routes.SamePerson(old, other),)) if is_possible else _have_met(session, old, other)
    ids = players.roster.ids[old]
    undo = await session.household.change(lambda now: now.with_people(renaming(ids, new, now.people)))
    return Outcome(notice=Notice(session.t("“{old}” is now called “{new}”.", old=old, new=new), undo))


async def _merge(session: Session, players: Players, old: str, into: str) -> Outcome:
    ids = players.roster.ids
    if into not in ids:
        raise StaleTapError
    if players.have_met(old, into):
        return _have_met(session, old, into)
    undo = await session.household.change(
        lambda now: now.with_people(merging(ids[old], min(ids[into]), into, now.people))
    )
    return Outcome(notice=Notice(session.t("“{old}” now counts as “{new}”.", old=old, new=into), undo))


async def _separate(session: Session, players: Players, player: str, id: str) -> Outcome:
    if (name := players.merged_into(player).get(id)) is None:
        raise StaleTapError
    if players.called(name):
        return _refusal(
            session.t("Someone else is called “{name}” now. Rename that player first.", name=name)
        )
    undo = await session.household.change(lambda now: now.with_people(separating(id, name, now.people)))
    return Outcome(notice=Notice(session.t("“{name}” counts separately again.", name=name), undo))
