"""A name that somebody used to have, typed into a form. It may be that person, or a newcomer."""

from msgspec import structs

from app.features.game_list.game_list import GameList
from app.features.people.directory import Directory
from app.features.people.routes import FormerName
from app.session.commands import Outcome
from app.session.routes import Form
from app.session.session import Session
from scoring.people import person_key


async def ask_about_former_names(session: Session, form: Form) -> Outcome | None:
    """Before a form is saved. None if it holds no such name."""
    await session.household.load()
    if not session.household.people:
        return None
    await session.of(GameList).load()
    directory = session.of(Directory)
    for name in (name for field in form.player_fields for name in _names_in(getattr(form, field))):
        if person_key(name) not in directory.newcomers and (now := directory.players.once_called(name)):
            return Outcome(go=(FormerName(name.strip(), now),), is_question=True)
    return None


def with_todays_name(form: Form, question: FormerName) -> Form:
    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return question.now if person_key(str(value)) == person_key(question.typed) else value

    return structs.replace(form, **{field: renamed(getattr(form, field)) for field in form.player_fields})


def _names_in(value: object) -> list[str]:
    return [name for one in value for name in _names_in(one)] if isinstance(value, tuple) else [str(value)]
