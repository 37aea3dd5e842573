"""The check: the photo beside what was read, the open questions first."""

from dataclasses import replace
from functools import partial

import flet as ft

from app.photo import commands, wording
from app.photo.album import Photo
from app.photo.check import Check, entered, side_with_these_melds
from app.photo.views.items import doubt_panel, item_chips, repeats_panel
from app.photo.views.parts import refusal_line
from app.photo.views.picture import marked_photo, photo_room
from app.platform.components import scroll_key, scrolled
from app.round.blockers import Blocker, blockers
from app.round.draft import Draft
from app.round.views.biribaki import biribaki_answers
from app.session.routes import WholePhoto
from app.widgets.basics import CENTER, OptionalControl, column, note, row, text
from app.widgets.buttons import choices, link, pressable
from app.widgets.frame import banner, foot_button, footer, scrolling
from app.widgets.theme import GUTTER
from app.widgets.ui import Ui

_QUESTION = "question"


def checking(ui: Ui, draft: Draft, photo: Photo, check: Check) -> ft.Control:
    look = ui.look
    room = photo_room(look)
    enlarge = ui.go(WholePhoto(photo.number))
    picture = pressable(
        ui.t("Enlarge the photo"), marked_photo(ui, photo, *room), enlarge, ink=False, alignment=CENTER
    )
    if look.is_flat:
        with ui.looking(replace(look, width=look.width - room[0] - GUTTER)):
            listed = _list(ui, draft, photo, check, None)
        beside = ft.Container(picture, width=room[0] + GUTTER, padding=ft.Padding(GUTTER, 0, 0, 0))
        body: ft.Control = row(beside, listed, spacing=0, expand=True)
    elif look.is_short or look.scale > 1.3:
        body = _list(ui, draft, photo, check, picture)
    else:
        # With room to spare, the photo stays in sight while the list scrolls.
        above = ft.Container(picture, padding=ft.Padding(0, 6, 0, 0))
        body = column(above, _list(ui, draft, photo, check, None), spacing=0, expand=True)
    return column(body, refusal_line(ui), _buttons(ui, draft, photo, check), spacing=0, expand=True)


def _list(ui: Ui, draft: Draft, photo: Photo, check: Check, picture: OptionalControl) -> ft.Control:
    t, there, refusal = ui.t, entered(draft, draft.step), ui.session.messages.refusal
    warnings = wording.flaws(t, check.reading.flaws)
    if (other := side_with_these_melds(draft, check)) is not None:
        name = draft.name(t, other)
        warnings.append(t("These look like the melds of another side: {side}.", side=name))
    if check.loose:
        warnings.append(wording.loose(t, check))
    questions = [doubt_panel(ui, draft, photo.number, check, item) for item in check.doubts]
    if repeats := check.open_repeats(there):
        questions.append(repeats_panel(ui, photo.number, repeats))
    ask = text(ui, wording.is_it_right(t, check), bold=True, max_scale=1.4)
    is_settled = not questions
    body = scrolling(
        ui,
        *(banner(ui, words, tone="warning") for words in warnings),
        picture,
        column(*questions, key=scroll_key(_QUESTION)) if questions else ask,
        item_chips(ui, draft, photo.number, check),
        note(ui, t("Tap anything that is wrong."), max_scale=1.4)
        if len(check.doubts) < len(check.items)
        else None,
        _with_biribaki(ui, draft, photo) if is_settled and check.is_complete else None,
        *(_other_ways_on(ui, photo, check) if is_settled and not check.left_to_enter else ()),
        spacing=6,
        expand=None,
    )
    # At first the photo and the warnings are to be seen. After that, the next question is.
    target = {"scroll_key": _QUESTION} if questions and (refusal or check.answers) else {}
    return ft.Container(scrolled(body, (refusal, len(check.doubts)), **target), expand=True)


def _with_biribaki(ui: Ui, draft: Draft, photo: Photo) -> OptionalControl:
    """Where that question would come next, its answers confirm the cards too."""
    if Blocker("biribaki", draft.step.side, draft.step) not in blockers(draft):
        return None
    answers = biribaki_answers(ui, draft, partial(commands.Confirm, photo.number, "next"))
    asked = text(ui, ui.t("If so, what happened with the biribaki?"), bold=True, max_scale=1.4)
    return column(asked, choices(ui, answers), spacing=6)


def _other_ways_on(ui: Ui, photo: Photo, check: Check) -> list[OptionalControl]:
    t, stay = ui.t, ui.do(commands.Confirm(photo.number, "stay"))
    another = ui.do(commands.Confirm(photo.number, "camera"))
    return [
        link(ui, "ADD_A_PHOTO_OUTLINED", t("Keep these, and add another photo"), another),
        link(ui, "EDIT_OUTLINED", t("Keep these, and go on with the keys"), stay)
        if check.is_complete
        else None,
    ]


def _buttons(ui: Ui, draft: Draft, photo: Photo, check: Check) -> OptionalControl:
    t = ui.t
    confirm = commands.Confirm(photo.number, "next" if check.is_complete else "stay")
    if not check.is_settled(entered(draft, draft.step)):
        onward = foot_button(ui, t("To the question"), confirm, expand=1)
    else:
        label = t("Yes, next") if check.is_complete else t("Keep these")
        onward = foot_button(ui, label, confirm, "main", expand=1)
    return footer(ui, foot_button(ui, t("Retake"), commands.Retake(photo.number), expand=1), onward)
