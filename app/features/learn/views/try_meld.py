"""Tap in some cards, and learn whether they are a meld, why not, and what they score."""

import flet as ft

from app.features.learn import commands, routes
from app.features.learn.taught import judged, taught, worth
from app.session.double_tap import Zone
from app.widgets.basics import OptionalControl, column, fact, icon, note, panel, row, text
from app.widgets.buttons import pressable
from app.widgets.cards import small_card
from app.widgets.frame import header, scrolling
from app.widgets.keys import card_keys, key, keys_on_felt
from app.widgets.theme import CARD_LIT, GUTTER, ON_FELT, TARGET, Look, suit_colour
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Biriba, Meld, Rules, Suit
from scoring.cards import Cards
from scoring.presets import variant_of
from scoring.rules import SHORTEST_BIRIBA, SHORTEST_MELD


def try_meld_screen(ui: Ui, route: routes.TryMeld) -> ft.Control:
    game, rules_name = taught(ui.session)
    with ui.speaking(variant_of(game.rules).vocabulary):
        verdict = judged(ui.t, route.cards, game.rules)
        return column(
            header(ui, ui.t("Try a meld"), subtitle=rules_name),
            scrolling(ui, _laid(ui, route.cards, verdict), _verdict(ui, route.cards, verdict, game.rules)),
            _pad(ui, ui.look, route.suit),
            spacing=0,
            expand=True,
        )


def _laid(ui: Ui, cards: Cards, verdict: Meld | str) -> OptionalControl:
    """A meld is put in order, as it would lie on the table."""
    meld = verdict if isinstance(verdict, Meld) else None
    drawn = [
        pressable(
            ui.t("Remove {card}", card=words.card_name(ui.t, card)),
            small_card(ui, card, wild=meld is not None and at == meld.wild_at, width=TARGET),
            ui.do(commands.TakeBack(cards.index(card))),
            ink=False,
        )
        for at, card in enumerate(meld.cards if meld else cards)
    ]
    centred = ft.MainAxisAlignment.CENTER
    return row(*drawn, spacing=3, run_spacing=3, wrap=True, alignment=centred) if drawn else None


def _verdict(ui: Ui, cards: Cards, verdict: Meld | str, rules: Rules) -> ft.Control:
    t, colours = ui.t, ui.colours
    if isinstance(verdict, Meld):
        said = t("Yes, that is a run.") if verdict.suit else t("Yes, that is a set.")
        return panel(ui, _answer(ui, "CHECK_CIRCLE", said, colours.primary), *_points(ui, verdict, rules))
    if len(cards) < SHORTEST_MELD:
        said = verdict if cards else t("Choose a suit and tap some cards. Tap one up here to take it out.")
        return ft.Semantics(live_region=True, container=True, content=text(ui, said, center=True))
    no = _answer(ui, "CANCEL", t("That is not a meld."), colours.danger)
    return panel(ui, no, text(ui, verdict), color=colours.danger_surface)


def _answer(ui: Ui, icon_name: str, said: str, color: str) -> ft.Control:
    answer = text(ui, said, 20, bold=True, max_width=ui.look.column - 2 * GUTTER - 36, expand=True)
    return ft.Semantics(live_region=True, container=True, content=row(icon(icon_name, color, 28), answer))


def _points(ui: Ui, meld: Meld, rules: Rules) -> list[OptionalControl]:
    t, plain, in_trump = ui.t, worth(meld, rules), worth(meld, rules, meld.suit)
    if not plain.biribas:
        missing = SHORTEST_BIRIBA - len(meld.cards)
        more = t("Cards to go for a biriba: {count}", count=missing)
        return [fact(ui, t("Its cards"), number(plain.total)), note(ui, more)]
    lines = (
        fact(ui, words.biriba_name(t, one.about), signed(one.points))
        if isinstance(one.about, Biriba)
        else fact(ui, t("Its cards"), number(one.points))
        for one in plain.lines
    )
    trump = t("If {suit} is trump", suit=meld.suit.symbol) if meld.suit else ""
    return [
        *lines,
        fact(ui, t("In all"), number(plain.total), bold=True),
        fact(ui, trump, number(in_trump.total)) if in_trump.total != plain.total else None,
    ]


@remembered
def _pad(ui: Ui, look: Look, shown: Suit) -> ft.Control:
    t, height = ui.t, TARGET + (2 if look.is_short else 14)
    suits = [
        key(
            words.suit_name(t, suit),
            text(ui, suit.symbol, 32, color=suit_colour(suit), max_scale=1),
            ui.do(commands.ShowSuit(suit), Zone.KEYS),
            height,
            color=CARD_LIT if suit == shown else None,
            selected=suit == shown,
        )
        for suit in Suit
    ]
    again = ui.do(commands.StartAgain(), Zone.KEYS)
    clear = key(t("Start again"), icon("DELETE_OUTLINE", ON_FELT), again, height, is_tool=True)
    return keys_on_felt(look, [[*suits, clear], *card_keys(ui, commands.LayCard, height, shown)])
