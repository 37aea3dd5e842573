"""A name that somebody used to have, typed into a form. It may be that person, or a newcomer."""

from msgspec import structs

from app.people.directory import Players
from app.session.routes import Form, FormerName
from scoring.people import person_key


def question_about(form: Form, players: Players, newcomers: set[str]) -> FormerName | None:
    for name in (name for field in form.player_fields for name in _names_in(getattr(form, field))):
        if person_key(name) not in newcomers and (now := players.once_called(name)):
            return FormerName(name.strip(), now)
    return None


def with_todays_name(form: Form, question: FormerName) -> Form:
    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return question.now if person_key(str(value)) == person_key(question.typed) else value

    return structs.replace(form, **{field: renamed(getattr(form, field)) for field in form.player_fields})


def _names_in(value: object) -> list[str]:
    return [name for one in value for name in _names_in(one)] if isinstance(value, tuple) else [str(value)]
