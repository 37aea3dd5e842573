"""The 56 keys. Two taps or one swipe enter a run."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import flet as ft

from app.features.round import commands, pad
from app.model.entry import Key
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, column, row, text
from app.widgets.buttons import pressable
from app.widgets.keys import is_roomy
from app.widgets.theme import CARD, CARD_LIT, FELT, FELT_BUTTON, ON_FELT_SOFT, TARGET, Look, suit_colour
from app.widgets.ui import Ui, remembered
from app.words.game_words import card_name
from scoring import Card, Suit
from scoring.cards import HIGH_ACE, LOW_ACE, rank_at

KeyState = Literal["plain", "lit", "dim"]
_SUITS = tuple(Suit)
_ACROSS = 7
_EDGE = 2


@dataclass(frozen=True)
class Geometry:
    """The suits lie one under another, or two by two on a phone on its side."""

    columns: int
    key_width: float
    key_height: float
    gap: float
    # The felt above and below the keys.
    edge: float = 0
    # A suit's keys in one row: half of them, or all 14 where there is room.
    across: int = _ACROSS

    @classmethod
    def of(cls, look: Look) -> "Geometry":
        if look.is_flat:
            return cls(
                2,
                min(60, (look.width - 2 * _EDGE - 6) / (2 * _ACROSS)),
                TARGET,
                6 if look.height > 340 else 0,
            )
        if is_roomy(look):
            width = min(70, (look.width - 2 * _EDGE) / HIGH_ACE)
            return cls(1, width, TARGET + (2 if look.is_short else 10), gap=3, edge=_EDGE, across=HIGH_ACE)
        height = TARGET + 6 if look.height >= 920 else TARGET
        width = min(76, (look.width - 2 * _EDGE) / _ACROSS)
        return cls(1, width, height, gap=0) if look.is_short else cls(1, width, height, gap=5, edge=_EDGE)

    @property
    def lines(self) -> int:
        """Of one suit."""
        return HIGH_ACE // self.across

    @property
    def height(self) -> float:
        blocks = len(_SUITS) // self.columns
        return blocks * (self.lines * self.key_height + self.gap) - self.gap + 2 * self.edge

    def key_at(self, x: float, y: float) -> Key:
        """The nearest key, also for a finger that has slid off the pad."""

        def cell(at: float, size: float, count: int, blocks: int) -> tuple[int, int]:
            block = max(0, min(blocks - 1, int((at + self.gap / 2) // (size * count + self.gap))))
            return block, max(0, min(count - 1, int((at - block * (size * count + self.gap)) // size)))

        across, key = cell(x, self.key_width, self.across, self.columns)
        down, line = cell(y, self.key_height, self.lines, len(_SUITS) // self.columns)
        return _SUITS[down * self.columns + across], LOW_ACE + line * self.across + key


class _Swipe:
    """A finger on its way across the pad. Only lifting it changes the entry."""

    def __init__(self, ui: Ui, geometry: Geometry, light: Callable[[frozenset[Key]], None]) -> None:
        self._ui = ui
        self._geometry = geometry
        self._light = light
        self._first: Key | None = None
        self._last: Key | None = None

    def down(self, event: Any) -> None:
        self._first, self._last = self._geometry.key_at(event.local_position.x, event.local_position.y), None

    def move(self, event: Any) -> None:
        key = self._geometry.key_at(event.local_position.x, event.local_position.y)
        if self._first and key != self._last:
            self._last = key
            self._light(pad.keys_between(self._first, key))
            self._ui.device.tick()

    async def up(self) -> None:
        first, last = self._first, self._last
        self._first = self._last = None
        self._light(frozenset())
        if first and last:
            # A tap that slipped is still a tap.
            edit = commands.TapKey(first) if first == last else commands.Swipe(first, last)
            await self._ui.dispatch.tap(edit, Zone.KEYS)


@remembered
def meld_pad(ui: Ui, look: Look, anchor: Key | None, bright: frozenset[Key] | None) -> ft.Control:
    """`bright` are the keys that make sense for a wild; None when every key does."""
    under_finger, light = ft.use_state(frozenset[Key]())
    geometry = Geometry.of(look)
    swipe = ft.use_memo(lambda: _Swipe(ui, geometry, light), [geometry])

    def state(key: Key) -> KeyState:
        if key == anchor or key in under_finger:
            return "lit"
        return "plain" if bright is None or key in bright else "dim"

    def line(suit: Suit, first: int) -> ft.Control:
        return _line(ui, look, suit, first, tuple(state((suit, first + at)) for at in range(geometry.across)))

    firsts = range(LOW_ACE, HIGH_ACE, geometry.across)
    suits = [column(*(line(suit, first) for first in firsts), spacing=0, center=True) for suit in _SUITS]
    lines = [suits[at : at + geometry.columns] for at in range(0, len(suits), geometry.columns)]
    keys = column(
        *(row(*one, spacing=geometry.gap, tight=True) for one in lines), spacing=geometry.gap, center=True
    )
    swiped = ft.GestureDetector(
        keys,
        on_pan_down=swipe.down,
        on_pan_start=swipe.move,
        on_pan_update=swipe.move,
        on_pan_end=swipe.up,
        exclude_from_semantics=True,
    )
    return ft.Container(
        swiped,
        bgcolor=FELT,
        padding=ft.Padding(_EDGE, geometry.edge, _EDGE, geometry.edge),
        alignment=CENTER,
    )


@remembered
def _line(ui: Ui, look: Look, suit: Suit, first: int, states: tuple[KeyState, ...]) -> ft.Control:
    return row(
        *(_key(ui, look, (suit, first + at), state) for at, state in enumerate(states)),
        spacing=0,
        tight=True,
    )


@remembered
def _key(ui: Ui, look: Look, key: Key, state: KeyState) -> ft.Control:
    suit, place = key
    geometry = Geometry.of(look)
    name = card_name(ui.t, Card(rank_at(place), suit))
    if place in (LOW_ACE, HIGH_ACE):
        name = ui.t("{card}, low", card=name) if place == LOW_ACE else ui.t("{card}, high", card=name)
    color = ON_FELT_SOFT if state == "dim" else suit_colour(suit)
    size = min(geometry.key_width * 0.46, 21 * look.scale)
    return pressable(
        name,
        text(ui, rank_at(place) + suit.symbol, size, bold=True, color=color, max_scale=1, no_wrap=True),
        ui.do(commands.TapKey(key), Zone.KEYS),
        selected=state == "lit" or None,
        ink=False,
        width=geometry.key_width,
        height=geometry.key_height,
        alignment=CENTER,
        bgcolor={"plain": CARD, "lit": CARD_LIT, "dim": FELT_BUTTON}[state],
        # A border instead of a gap, so that no tap falls between two keys.
        border=ft.Border.all(1.5, FELT),
        border_radius=8,
    )
