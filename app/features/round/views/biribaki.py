"""The question of what became of a side's biribaki."""

from collections.abc import Callable

import flet as ft

from app.features.round import commands
from app.features.round.draft import Draft
from app.features.round.tallying import Part
from app.platform import components
from app.session.commands import Command
from app.widgets.basics import column, heading, note
from app.widgets.buttons import Choice, choices
from app.widgets.theme import Look
from app.widgets.ui import Ui, remembered
from app.words.translator import signed
from scoring import Biribaki, Rules


def offered_states(draft: Draft) -> tuple[Biribaki, ...]:
    """Whoever plays alone does so for having taken it."""
    side = draft.step.side
    must_have_it = Part.of(draft.entry, side).alone and draft.biribaki(side) is not Biribaki.NOT_TAKEN
    return (Biribaki.PLAYED, Biribaki.UNPLAYED) if must_have_it else tuple(Biribaki)


@remembered
def biribaki_question(
    ui: Ui, look: Look, rules: Rules, states: tuple[Biribaki, ...], chosen: Biribaki | None, inset: float
) -> ft.Control:
    options = _answers(ui, rules, states, chosen, commands.SetBiribaki)
    explained = None
    if look.is_cramped:
        explained = note(ui, " ".join(f"{one.spoken}: {one.detail}" for one in options if one.detail))
        options = [one._replace(detail="") for one in options]
    answers = choices(ui, options, 3 if look.is_cramped else 1, inset)
    return column(
        heading(ui, ui.t("The biribaki")),
        ft.Container(answers, key=components.scroll_key("biribaki")),
        explained,
        spacing=4,
    )


def biribaki_answers(ui: Ui, draft: Draft, answer: Callable[[Biribaki], Command]) -> list[Choice]:
    """With none chosen."""
    return _answers(ui, draft.rules, offered_states(draft), None, answer)


def _answers(
    ui: Ui,
    rules: Rules,
    states: tuple[Biribaki, ...],
    chosen: Biribaki | None,
    answer: Callable[[Biribaki], Command],
) -> list[Choice]:
    t, values = ui.t, rules.biribaki
    its_cards = t("its cards count as held") if rules.unplayed_cards_count else t("leave its cards out")
    labels = {
        Biribaki.PLAYED: (t("Taken and played"), ""),
        Biribaki.UNPLAYED: (t("Taken, not played"), its_cards),
        Biribaki.NOT_TAKEN: (t("Not taken"), ""),
    }
    return [
        Choice(
            label + (f"  {signed(values[state])}" if values[state] else ""),
            state == chosen,
            ui.do(answer(state)),
            detail,
            spoken=label,
        )
        for state, (label, detail) in labels.items()
        if state in states
    ]
