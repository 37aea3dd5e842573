"""The steps with a keypad under them: sums, a bare total, and what is left in hand."""

from functools import partial

import flet as ft

from app.features.counting.views.board_step import camera_chip, hint_line
from app.features.counting.views.keypads import hand_pad, number_pad
from app.features.counting.views.pad_layout import HINT_SIZE, growth
from app.features.round import commands, keypad, refusals, sums, tallying
from app.features.round.draft import Draft
from app.features.round.views.biribaki import biribaki_question, offered_states
from app.platform import components
from app.session.commands import Notice
from app.widgets.basics import CENTER, OptionalControl, column, note, row, spoken, text
from app.widgets.buttons import pressable, tall
from app.widgets.frame import notice_banner
from app.widgets.theme import CARD, CARD_BLACK, CARD_EDGE, GUTTER, TARGET, Look
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Biriba, Kind, Reason, Rules, parse_cards


def scrolling_notice(ui: Ui) -> Notice | None:
    """In large text on a short screen, a notice that stayed in place would leave nothing to scroll."""
    notice = ui.session.messages.notice
    return notice if notice and not notice.is_error and ui.look.is_short and ui.look.scale > 1.2 else None


def _over_keys(
    ui: Ui, draft: Draft, scrolled: list[OptionalControl], display: ft.Control, keys: ft.Control
) -> ft.Control:
    """The keys and what they have typed stay in sight; the rest scrolls, above them or beside them."""
    look = ui.look
    side = GUTTER if look.is_flat else look.margin
    if notice := scrolling_notice(ui):
        scrolled = [notice_banner(ui, notice), *scrolled]
    rest = ft.Container(column(*scrolled, spacing=4), padding=ft.Padding(side, 4, side, 4))
    refused = ui.session.messages.refusal
    target = {"scroll_key": refused.about} if refused and refused.about == "biribaki" else {}
    area = ft.Column([rest], scroll=ft.ScrollMode.ALWAYS)
    top = ft.Container(components.scrolled(area, refused, **target), expand=True)
    refusal = _hint(ui, refused.text, is_refusal=True) if refused else None
    shown = ft.Container(column(refusal, display, spacing=0), padding=ft.Padding(side, 2, side, 4))
    if look.is_flat:
        fits_over_keys = look.height >= 380 or (
            draft.step.kind == "hand" and draft.method(draft.step.side) == "cards"
        )
        left, right = ([top], [shown, keys]) if fits_over_keys else ([top, shown], [keys])
        beside = ft.Column(
            right, spacing=0, width=min(look.width * 0.56, 400), alignment=ft.MainAxisAlignment.END
        )
        return row(column(*left, spacing=0, expand=True), beside, spacing=0, expand=True)
    return column(top, shown, keys, spacing=0, expand=True)


def _hint(ui: Ui, words: str, *, is_refusal: bool = False) -> ft.Control:
    line = hint_line(ui, ui.look, words, HINT_SIZE * growth(ui.look), is_refusal, None)
    return tall(ft.Container(line, expand=True), 40)


def _beside_keys(look: Look) -> float:
    """How much narrower than usual the scrolling part is."""
    return look.column - (look.width - min(look.width * 0.56, 400) - 2 * GUTTER) if look.is_flat else 0


def _sum_display(ui: Ui, draft: Draft, label: str) -> ft.Control:
    typed = sums.shown(draft.side, draft.sum_field, draft.rules)
    value = number(keypad.value_of(typed))
    is_a_sum = not typed.lstrip("-").isdigit() and typed != ""
    working = keypad.end_of(typed, 20).replace("-", "−")
    left = column(
        note(ui, label, max_scale=growth(ui.look)),
        text(ui, working, bold=True, max_scale=1) if is_a_sum else None,
        spacing=0,
        expand=True,
    )
    box = ft.Container(
        row(left, text(ui, value, 32, bold=True, max_scale=1)),
        bgcolor=ui.colours.surface,
        border=ft.Border.all(2, ui.colours.primary),
        border_radius=12,
        padding=ft.Padding(GUTTER, 4, GUTTER, 4),
    )
    return spoken(f"{label}: {working + ' = ' if is_a_sum else ''}{value}", box)


def total_step(ui: Ui, draft: Draft) -> ft.Control:
    t = ui.t
    name = draft.name(t, draft.step.side)
    if keypad.is_result(draft.side.total_sum):
        how = t("Type a new total, or change this one with + or −. For a negative score, press C first.")
    else:
        how = t("You can add as you go: 45+90+15. For a negative score, start with −.")
    explained = [
        text(
            ui,
            name,
            26 if len(name) <= 24 else 16,
            bold=True,
            color=ui.colours.of_team(draft.teams[draft.step.side]),
            max_scale=1.1,
        ),
        text(ui, t("Type the whole score for this round, with bonuses and closing."), max_scale=1.3),
        note(ui, how, max_scale=1.3),
    ]
    display = _sum_display(ui, draft, t("Round total"))
    return _over_keys(ui, draft, [*explained], display, number_pad(ui, ui.look, "total_sum"))


def sums_step(ui: Ui, draft: Draft) -> ft.Control:
    t, rules = ui.t, draft.rules
    made = [rules.counted_as(one) for one in sums.biribas(draft.side, rules, draft.entry.trump)]
    # One that these rules would not ask for must still be there to be taken away.
    types = dict.fromkeys((*tallying.counted_biribas(rules), *made))
    kinds = [
        _counter_line(
            ui, ui.look, rules, kind, tuple((one, made.count(one)) for one in types if one.kind is kind)
        )
        for kind in dict.fromkeys(one.kind for one in types)
    ]
    ask = t("Tap each biriba once, and type the points of all the cards on the table.")
    about = _carried(ui, draft) or (note(ui, ask, max_scale=growth(ui.look)) if kinds else None)
    display = _sum_display(ui, draft, t("Points of the cards on the table"))
    scrolled = [*kinds, about] if ui.look.is_very_short else [about, *kinds]
    return _over_keys(ui, draft, scrolled, display, number_pad(ui, ui.look, "board_sum"))


def _carried(ui: Ui, draft: Draft) -> OptionalControl:
    points = sums.card_points(draft.side, draft.sum_field, draft.rules)
    if points is None:
        return None
    said = ui.t(
        "The cards that you entered make {points}. Press + to add to them, or type a new sum.", points=points
    )
    return note(ui, said, max_scale=growth(ui.look))


@remembered
def _counter_line(
    ui: Ui, look: Look, rules: Rules, kind: Kind, counts: tuple[tuple[Biriba, int], ...]
) -> ft.Control:
    counters = [_counter(ui, biriba, count, rules.bonus(biriba)) for biriba, count in counts]
    name = partial(text, ui, words.kind_name(ui.t, kind), 16, max_scale=1.4)
    if look.column - _beside_keys(look) < 340 * look.scale:
        return column(name(), row(*counters, spacing=4), spacing=2)
    return row(name(width=92), *counters, spacing=4)


def _counter(ui: Ui, biriba: Biriba, count: int, bonus: int) -> ft.Control:
    t, colours = ui.t, ui.colours
    name = words.biriba_name(t, biriba)
    color = colours.on_primary if count else colours.ink

    face = column(
        text(
            ui,
            words.purity(t, biriba),
            16,
            bold=True,
            color=color,
            max_scale=1.15,
            max_width=68 if count else 110,
        ),
        text(ui, f"{count} × {number(bonus)}" if count else signed(bonus), 14, color=color, max_scale=1.15),
        spacing=0,
        center=True,
    )
    more = pressable(f"{name}: {count}", tall(face, TARGET), ui.do(commands.AddBiriba(biriba)), expand=True)
    fewer = pressable(
        t("One fewer: {biriba}", biriba=name),
        tall(text(ui, "−", 26, bold=True, color=color, max_scale=1), TARGET),
        ui.do(commands.RemoveBiriba(biriba)),
        width=TARGET,
    )
    return ft.Container(
        row(more, fewer if count else None, spacing=0),
        expand=True,
        bgcolor=colours.primary if count else colours.surface,
        border=ft.Border.all(1, colours.line),
        border_radius=12,
    )


def hand_step(ui: Ui, draft: Draft) -> ft.Control:
    t, look, side = ui.t, ui.look, draft.side
    if side.method == "sums":
        display = _sum_display(ui, draft, t("Points of the cards in hand"))
        scrolled = [_biribaki(ui, draft), _carried(ui, draft)]
        return _over_keys(ui, draft, scrolled, display, number_pad(ui, look, "hand_sum"))
    cards = parse_cards(side.hand)
    held = [
        pressable(
            t("Remove {card}", card=words.card_name(t, card)),
            text(ui, card.rank, 21, bold=True, color=CARD_BLACK, max_scale=1),
            ui.do(commands.DropHeldCard(index)),
            ink=False,
            width=TARGET,
            height=TARGET + (0 if look.is_short else 12),
            alignment=CENTER,
            bgcolor=CARD,
            border=ft.Border.all(1, CARD_EDGE),
            border_radius=7,
        )
        for index, card in enumerate(cards)
    ]
    lines = draft.score.sides[draft.step.side].lines
    points = next((line.points for line in lines if line.reason is Reason.HAND), 0)
    if side.typed and side.stage == "hand":
        hint = f"{side.typed}_"
    elif misread := refusals.still_to_enter(t, draft):
        hint = misread
    elif cards:
        hint = t("In hand: {points}. Tap a card to take it out.", points=number(points))
    else:
        hint = t.plural(
            "Tap every card that is still in hand.",
            "Tap every card that this side's players still hold.",
            draft.players(draft.step.side),
        )
    if look.is_short or len(held) > 21:
        shown = row(*reversed(held), spacing=3, scroll=ft.ScrollMode.HIDDEN)
    else:
        shown = row(*held, spacing=3, run_spacing=3, wrap=True)
    display = column(shown if held else None, _hint(ui, hint), spacing=0)
    camera = camera_chip(ui, draft)
    scrolled = [_biribaki(ui, draft), column(camera, center=True) if camera else None]
    return _over_keys(ui, draft, scrolled, display, hand_pad(ui, look))


def _biribaki(ui: Ui, draft: Draft) -> OptionalControl:
    if not tallying.asks_biribaki(draft.rules):
        return None
    return biribaki_question(
        ui,
        ui.look,
        draft.rules,
        offered_states(draft),
        draft.biribaki(draft.step.side),
        _beside_keys(ui.look),
    )
