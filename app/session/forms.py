"""What was typed into a form and not sent. It outlives Back and a restart, until it is saved or dropped."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import structs

from app.model.settings import UnsentForm, UnsentForms
from app.session.commands import Go, Notice, Outcome
from app.session.routes import Form, Route
from app.storage.repository import Repository
from app.words.problem_words import STORAGE_ERRORS, conflict_text
from app.words.translator import Translator

Kind = TypeVar("Kind", bound=Form)
# "overtaken": what the form would replace is no longer what it was when the typing began.
Restored = Literal["unsent", "overtaken"]
# A form whose subject has gone is never opened again, so the oldest make way.
_MOST_KEPT = 100


@dataclass(frozen=True)
class _Visit:
    key: str
    # With nothing typed.
    opened: Form
    restored: Restored | None = None


class Forms:
    """The dispatch tells it of every form that is opened, filled in or sent. Only the host has forms."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._visits: dict[type[Route], _Visit] = {}
        # None stands for one that is forgotten. They stay here for as long as they cannot be stored.
        self._unwritten: dict[str, UnsentForm | None] = {}

    def restored(self, route: Route) -> Restored | None:
        visit = self._visits.get(type(route))
        return visit.restored if visit else None

    async def open(self, form: Kind, owner: str) -> Kind:
        """The form with what was typed before. `owner` is the id of its game or tournament."""
        key = msgspec.json.encode((type(form).__name__, owner, form.subject)).decode()
        kept = ((await self._repository.read(UnsentForms)).forms | self._unwritten).get(key)
        shown = theirs = form
        # Another release may have had other fields.
        with suppress(msgspec.ValidationError, KeyError):
            if kept and form.is_new:
                shown = theirs = _with_stored(form, kept.typed)
            elif kept:
                shown, theirs = _merged(_with_stored(form, kept.opened), _with_stored(form, kept.typed), form)
        is_overtaken = shown.typing != theirs.typing or (kept and kept.is_overtaken)
        restored: Restored = "overtaken" if is_overtaken else "unsent"
        self._visits[type(form)] = _Visit(key, form, None if shown.typing == form.typing else restored)
        return shown

    def keep(self, form: Form) -> None:
        visit = self._visits[type(form)]
        opened = visit.opened
        names = [
            name
            for name in form.__struct_fields__
            if form.is_new or getattr(form, name) != getattr(opened, name)
        ]
        before = {} if form.is_new else _stored(opened, names)
        kept = UnsentForm(_stored(form, names), before, visit.restored == "overtaken")
        self._unwritten[visit.key] = None if form.typing == opened.typing else kept

    def forget(self, form: Form) -> Form:
        """Returns it as it is with nothing typed."""
        visit = self._visits[type(form)]
        self._visits[type(form)] = _Visit(visit.key, visit.opened)
        self._unwritten[visit.key] = None
        return visit.opened

    def caught_up(self, form: Kind, now: Kind) -> Kind | None:
        """What was typed, laid over the form as it would open `now`. None if both have changed one field."""
        mine, theirs = _merged(self._visits[type(form)].opened, form, now)
        return mine if mine.typing == theirs.typing else None

    def give_way(self, form: Kind, now: Kind, t: Translator) -> Outcome:
        """Shows the other window's change. Undo brings back what was typed here."""
        visit = self._visits[type(form)]
        mine, theirs = _merged(visit.opened, form, now)
        self._visits[type(form)] = _Visit(visit.key, now)
        undo = Go(mine) if mine.typing != theirs.typing else None
        return Outcome(go=(theirs,), notice=Notice(conflict_text(t), undo, is_error=True))

    async def store(self) -> None:
        written: dict[str, UnsentForm | None] = {}

        def changed(stored: UnsentForms) -> UnsentForms:
            written.update(self._unwritten)
            forms = [(key, one) for key, one in stored.forms.items() if key not in written]
            forms += [(key, one) for key, one in written.items() if one]
            return UnsentForms(dict(forms[-_MOST_KEPT:]))

        if self._unwritten:
            with suppress(*STORAGE_ERRORS):
                await self._repository.update(UnsentForms, changed)
                self._unwritten = {
                    key: one for key, one in self._unwritten.items() if (key, one) not in written.items()
                }


def _stored(form: Form, names: Iterable[str]) -> dict[str, Any]:
    return {name: msgspec.to_builtins(getattr(form, name)) for name in names}


def _with_stored(form: Kind, stored: dict[str, Any]) -> Kind:
    types = {field.name: field.type for field in structs.fields(form)}
    return structs.replace(
        form, **{name: msgspec.convert(value, types[name]) for name, value in stored.items()}
    )


def _merged(before: Form, mine: Kind, theirs: Kind) -> tuple[Kind, Kind]:
    """Both have the changes of both. Where those clash, the first has mine and the second has theirs."""

    def over(top: Kind, under: Kind) -> Kind:
        fields = {
            name: _laid_over(
                getattr(before, name), getattr(top, name), getattr(under, name), name in top.in_parts
            )
            for name in top.__struct_fields__
        }
        return structs.replace(top, **fields)

    return over(mine, theirs), over(theirs, mine)


def _laid_over(before: Any, top: Any, under: Any, in_parts: bool) -> Any:
    if in_parts and isinstance(top, tuple) and len(before) == len(top) == len(under):
        return tuple(_laid_over(one, top[at], under[at], in_parts) for at, one in enumerate(before))
    return under if top == before else top
