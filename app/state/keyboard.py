"""A whole round from the keyboard."""

from functools import partial

from msgspec.structs import replace

from app.state import counting, keypad, tallying
from app.state.entry_flow import RECEIPT, ROUND, EntryFlow, Step
from app.state.games import Games
from scoring import Biribaki, Suit

ENTER = "enter"
_NAMED = {
    "Enter": ENTER,
    "Backspace": keypad.ERASE,
    "Delete": keypad.CLEAR,
    "Add": "+",
    "=": "+",
    "Subtract": "-",
    "Space": " ",
    ",": " ",
}
# A Greek layout has other letters on the same keys.
_GREEK_KEYS = str.maketrans("ΑΣΔΗΞΚΨ;ΝΠΘ", "ASDHJKCQNPU")
_SUITS = {suit.letter: suit for suit in Suit}
_BIRIBAKI = {"P": Biribaki.PLAYED, "U": Biribaki.UNPLAYED, "N": Biribaki.NOT_TAKEN}


def key_of(label: str) -> str:
    """One character, ENTER, ERASE or CLEAR for the label of a key; empty for any other key."""
    label = label.removeprefix("Numpad ")
    return _NAMED.get(label) or (label.upper().translate(_GREEK_KEYS) if len(label) == 1 else "")


async def type_key(games: Games, key: str) -> None:
    flow = games.flow
    if flow.session.screen == "board":
        if key == ENTER:
            flow.begin()
    elif flow.session.screen != "entry":
        return
    elif flow.step == RECEIPT:
        if key == ENTER and (untouched := await games.rounds.save()) is not None:
            flow.go(Step("board", untouched))
            flow.refusal = flow.session.t("Nothing entered")
    elif flow.step == ROUND:
        await _round_key(flow, key)
    elif key == ENTER and not flow.side.typed:
        await flow.next()
    else:
        await _side_key(flow, key)


async def _round_key(flow: EntryFlow, key: str) -> None:
    if key == ENTER:
        await flow.next()
    elif key in (*_SUITS, "N"):
        await flow.set_trump(_SUITS.get(key))
    elif key in "0123"[: len(flow.entry.sides) + 1] and tallying.asks_closer(flow.session.current.game.rules):
        await flow.set_closer(int(key) - 1 if int(key) else "nobody")


async def _side_key(flow: EntryFlow, key: str) -> None:
    step, method, rules = flow.step, flow.method(flow.step.side), flow.session.current.game.rules
    in_hand = step.kind == "hand"
    edit = partial(flow.edit, step)
    if in_hand and key in _BIRIBAKI and tallying.asks_biribaki(rules):
        await edit(lambda side: replace(side, biribaki=_BIRIBAKI[key]))
    elif method != "cards":
        field: counting.SumField = (
            "total_sum" if method == "total" else "hand_sum" if in_hand else "board_sum"
        )
        if key in (*"0123456789+-", keypad.ERASE, keypad.CLEAR):
            await edit(lambda side: counting.press(side, field, key))
    elif key == ENTER:
        await edit(lambda side: counting.enter_typed(side, rules, as_hand=in_hand))
    elif key == keypad.CLEAR or (key == keypad.ERASE and not flow.side.typed):
        await flow.undo()
    elif key in (*"0123456789AJQKSHCD- ", keypad.ERASE):
        await edit(lambda side: counting.type_character(side, key))
