"""A whole round from the keyboard."""

from app.features.round import commands, keypad, routes, tallying
from app.features.round.draft import Draft
from app.features.round.routes import RECEIPT, ROUND, Step
from app.session.commands import Command
from app.session.routes import Route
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


def command_for(top: Route, draft: Draft, key: str) -> Command | None:
    """The same commands that the buttons send, so the keyboard has no rules of its own."""
    match top:
        case routes.NothingEntered(side) if key == ENTER:
            return commands.GoTo(Step("board", side))
        case routes.Entering(step=step) if step == RECEIPT:
            return commands.SaveRound(draft.round) if key == ENTER else None
        case routes.Entering() if key == ENTER and draft.saves_here:
            return commands.SaveRound(None)
        case routes.Entering(step=step) if key == ENTER:
            return commands.EnterTyped() if step.has_side and draft.side.typed else commands.Next()
        case routes.Entering(step=step):
            return _on_first_step(draft, key) if step == ROUND else _on_a_side(draft, key)
    return None


def _on_first_step(draft: Draft, key: str) -> Command | None:
    if key in (*_SUITS, "N") and draft.rules.trump:
        return commands.SetTrump(_SUITS.get(key))
    if key not in map(str, range(len(draft.entry.sides) + 1)):
        return None
    if draft.asks_alone:
        return commands.SetAlone(int(key) - 1 if int(key) else "nobody")
    return (
        commands.SetCloser(int(key) - 1 if int(key) else "nobody")
        if tallying.asks_closer(draft.rules)
        else None
    )


def _on_a_side(draft: Draft, key: str) -> Command | None:
    method = draft.method(draft.step.side)
    is_asked = (draft.step.kind == "hand" or method == "sums") and tallying.asks_biribaki(draft.rules)
    if is_asked and key in _BIRIBAKI:
        return commands.SetBiribaki(_BIRIBAKI[key])
    if method == "sums" and key == "H":
        return commands.PressKeypad(keypad.HEAP)
    if method != "cards":
        return commands.PressKeypad(key) if key in (*"0123456789+-", keypad.ERASE, keypad.CLEAR) else None
    if key == keypad.CLEAR or (key == keypad.ERASE and not draft.side.typed):
        return commands.Undo()
    return commands.TypeCharacter(key) if key in (*"0123456789AJQKSHCD- ", keypad.ERASE) else None
