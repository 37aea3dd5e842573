"""The one way from a tap to a change: it checks the role, guards double taps, and moves the screen."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from app.model.record import ConflictError
from app.session.commands import (
    DONE,
    Back,
    Command,
    DropTyping,
    Fill,
    FormError,
    Go,
    Notice,
    Outcome,
    Say,
    ShowMore,
    StaleTapError,
)
from app.session.device import FileError
from app.session.double_tap import DoubleTapGuard, Zone, now
from app.session.roles import Role
from app.session.routes import Form, Route
from app.session.session import Session
from app.words.problem_words import STORAGE_ERRORS, conflict_text, storage_text


class Features(Protocol):
    """All the features as one. `Feature` says what each method is for."""

    @property
    def role(self) -> Role: ...

    async def start(self) -> Outcome: ...

    async def update(self, command: Command) -> Outcome: ...

    async def refresh(self) -> Outcome | None: ...

    async def arrive(self, route: Route) -> Outcome | Command | None: ...

    def exists(self, route: Route) -> bool: ...

    def owner(self, form: Form) -> str: ...

    def command_for(self, key: str) -> Command | None: ...


class Dispatch:
    def __init__(self, session: Session, features: Features, on_change: Callable[[], None]) -> None:
        self._session = session
        self._navigation = session.navigation
        self._forms = session.forms
        self._features = features
        self._on_change = on_change
        self.guard = DoubleTapGuard()
        # Taps are applied one at a time and in order, however slow the storage is.
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        self._carry_out(await self._features.start())
        self._arrive()

    async def tap(self, command: Command, zone: Zone) -> None:
        made_on, made_at = self._navigation.address, now()
        zone = Zone.ANYWHERE if self._navigation.top.is_popup else zone
        async with self._turn:
            is_second_half = self.guard.ignores(zone) or self.guard.is_echo(command, made_at)
            if self._navigation.address == made_on and not is_second_half:
                await self._run(command, zone)

    async def press(self, key: str) -> None:
        """Keys may be typed ahead, so each gets its meaning only when its turn comes."""
        async with self._turn:
            if command := self._features.command_for(key):
                await self._run(command, Zone.KEYBOARD)

    async def send(self, command: Command) -> None:
        """For what no finger on the screen asked for: the system's Back, or a picked file."""
        async with self._turn:
            await self._run(command, Zone.KEYBOARD)

    async def type(self, command: Command) -> None:
        """A text field's change waits for no tap: a redraw with an older text would undo keystrokes."""
        if self._is_allowed(command):
            for route in (await self._update(command)).go:
                # It may fill in the route on screen, but never return to one that was left.
                if route.name == self._navigation.top.name:
                    self._take_typing(route)
            self._on_change()
            await self._forms.store()

    def _take_typing(self, route: Route) -> None:
        before, notice = self._navigation.top, self._session.messages.notice
        if isinstance(route, Form) and isinstance(before, Form):
            if route.subject != before.subject:
                return
            self._forms.keep(route)
            # What was wrong with the form is being mended.
            if route.typing != before.typing and notice and notice.is_error and not notice.undo:
                self._session.messages.show(DONE)
        self._navigation.go(route)

    async def refresh(self, *, was_announced: bool) -> None:
        async with self._turn:
            address, news = self._navigation.address, await self._features.refresh()
            if news:
                self._carry_out(news, keeps_messages=news == DONE)
            if self._navigation.address != address:
                # A finger may be on its way to what was there.
                self.guard.layout_changed(Zone.ANYWHERE, now(), is_new_screen=True)
        if news or was_announced:
            self._on_change()
            self._arrive()

    def moved_by_itself(self) -> None:
        """Work that no tap waited for has ended, and has put other buttons under the player's finger."""
        self.guard.layout_changed(Zone.ANYWHERE, now(), is_new_screen=True)
        self._on_change()

    def _is_allowed(self, command: Command) -> bool:
        # Whoever made a change may take back that one change.
        notice = self._session.messages.notice
        return self._features.role >= command.role or (notice is not None and command == notice.undo)

    async def _run(self, command: Command, zone: Zone) -> None:
        if command.needs_a_look and self.guard.is_fresh:
            return
        address, screen, started = self._navigation.address, self._navigation.screen, now()
        self.guard.taken(command, started)
        had_notice, top = self._session.messages.notice is not None, self._navigation.top
        try:
            outcome = await self._outcome_of(command)
        except StaleTapError:
            self._carry_out(DONE, keeps_messages=True)
            self._on_change()
            return
        has_failed = outcome.is_question or (outcome.notice is not None and outcome.notice.is_error)
        sent = top if isinstance(top, Form) and command.sends_form and not has_failed else None
        if sent:
            self._forms.forget(sent)
        outcome = replace(outcome, go=tuple([await self._with_typing(one, sent) for one in outcome.go]))
        if not outcome.back:
            self._navigation.close_popup()
        self._carry_out(outcome)
        is_new_screen = self._navigation.address != address
        # A notice that comes or goes moves the body, but never the keys or the bars.
        is_pushed = zone is Zone.BODY and had_notice != (outcome.notice is not None)
        if is_new_screen or is_pushed or not command.keeps_layout:
            self.guard.layout_changed(zone, started, is_new_screen=is_new_screen)
        self._on_change()
        if self._navigation.screen != screen:
            self._arrive()
        await self._forms.store()

    async def _with_typing(self, route: Route, sent: Form | None) -> Route:
        """A form that is open already is being filled in. Any other opens with what was typed before."""
        if not isinstance(route, Form):
            return route
        shown = self._navigation.last(type(route))
        if shown and shown is not sent and shown.subject == route.subject:
            self._forms.keep(route)
            return route
        return await self._forms.open(route, self._features.owner(route))

    async def _update(self, command: Command) -> Outcome:
        match command:
            case Go(route):
                return Outcome(go=(route,)) if self._may_show(route) else DONE
            case Fill():
                return Outcome(go=(command.filled(self._navigation.screen),))
            case DropTyping():
                if not isinstance(form := self._navigation.top, Form):
                    raise StaleTapError
                said = self._session.t("What you typed was dropped.")
                notice = None if form.is_popup else Notice(said, Go(form))
                return Outcome(go=(self._forms.forget(form),), notice=notice)
            case Back():
                return Outcome(back=True)
            case ShowMore(list_name, rows):
                self._navigation.show_rows(list_name, rows)
                return DONE
            case Say(text):
                return Outcome(notice=Notice(text)) if text else DONE
        return await self._features.update(command)

    async def _outcome_of(self, command: Command) -> Outcome:
        """What goes wrong becomes a notice."""
        t = self._session.t
        if not self._is_allowed(command):
            return Outcome(notice=Notice(t("Only the host can do that."), is_error=True))
        try:
            return await self._update(command)
        except FormError as error:
            return Outcome(notice=Notice(str(error), is_error=True))
        except ConflictError:
            return Outcome(notice=Notice(conflict_text(t), is_error=True))
        except FileError:
            text = t("The file was not saved or sent. Try again, or choose another place for it.")
            return Outcome(notice=Notice(text, retry=command, is_error=True))
        except STORAGE_ERRORS as error:
            text = f"{t('That did not go through.')} {storage_text(t, error)}"
            return Outcome(notice=Notice(text, retry=command, is_error=True))

    def _may_show(self, route: Route) -> bool:
        return self._features.role >= route.role and self._features.exists(route)

    def _carry_out(self, outcome: Outcome, *, keeps_messages: bool = False) -> None:
        if outcome.back:
            self._navigation.back()
        for route in outcome.go:
            self._navigation.go(route)
        self._navigation.keep_only(self._may_show)
        if not keeps_messages:
            self._session.messages.show(outcome)

    def _arrive(self) -> None:
        async def arrive(route: Route) -> None:
            outcome = await self._features.arrive(route)
            if isinstance(outcome, Command):
                await self.send(outcome)
                self.moved_by_itself()
            elif outcome:
                self._carry_out(outcome, keeps_messages=outcome == DONE)
                self._on_change()

        task = asyncio.create_task(arrive(self._navigation.screen))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
