"""Renaming, merging and separating players."""

from msgspec.structs import replace

from app.people import commands
from app.people.directory import People
from app.session.commands import Notice, Outcome
from app.session.session import Session
from app.storage.format.names import tidy_name
from app.storage.format.settings import Household
from scoring.people import person_key, rename


async def update(session: Session, people: People, command: commands.PeopleCommand) -> Outcome:
    match command:
        case commands.RenamePlayer(old, typed):
            return await _rename(session, people, old, tidy_name(typed))
        case commands.SeparatePlayer(name):
            return await _separate(session, name)
    raise NotImplementedError(command)


async def _rename(session: Session, people: People, old: str, new: str) -> Outcome:
    t = session.t
    if not new:
        return Outcome(notice=Notice(t("A name cannot be empty."), is_error=True))
    if people.have_met(old, new):
        said = t("“{old}” and “{new}” played in the same game, so they are two people.", old=old, new=new)
        return Outcome(notice=Notice(said, is_error=True))
    undo = await session.household.change(lambda now: replace(now, aliases=rename(now.aliases, old, new)))
    return Outcome(notice=Notice(t("“{old}” now counts as “{new}”.", old=old, new=new), undo))


async def _separate(session: Session, name: str) -> Outcome:
    def separated(now: Household) -> Household:
        return replace(now, aliases={key: new for key, new in now.aliases.items() if key != person_key(name)})

    undo = await session.household.change(separated)
    return Outcome(notice=Notice(session.t("“{name}” counts separately again.", name=name), undo))
