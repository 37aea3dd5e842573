"""The keypad's sums, such as `45+90-15`."""

import re

from app.model import limits

ERASE, CLEAR = "erase", "clear"
# A heap of cards worth 100. It leaves a + behind it, so that the next digit starts a new number.
HEAP = "+100"
# It ends a number that the app put there. As on a calculator, a digit then starts afresh.
_RESULT = "="
_LONGEST = 120
_TERM = re.compile(r"[+-]?[0-9]{1,9}")


class SumTooLargeError(Exception):
    pass


def value_of(text: str) -> int:
    """A sign with no number after it yet counts for nothing."""
    return sum(map(int, _TERM.findall(text)))


def as_result(text: str) -> str:
    return text + _RESULT


def is_result(text: str) -> bool:
    return text.endswith(_RESULT)


def shown(text: str) -> str:
    return text.removesuffix(_RESULT)


def left_for(key: str, text: str) -> str:
    """The part of the text that this key builds on."""
    return "" if is_result(text) and key.isdigit() else shown(text)


def press(text: str, key: str, *, signed: bool) -> str:
    """`key` is a digit, +, -, HEAP, ERASE or CLEAR. Only a signed sum can subtract."""
    if key == CLEAR:
        return ""
    if key == ERASE:
        return text[:-1]
    if key == HEAP:
        typed = f"{text.rstrip('+-')}{HEAP}+".lstrip("+")
    elif key in ("+", "-"):
        numbers = text.rstrip("+-")
        if key == "-" and not signed:
            return text
        # A second minus takes the first one back.
        typed = (
            numbers if (key == "+" and not numbers) or (text.endswith("-") and key == "-") else numbers + key
        )
    else:
        typed = re.sub(r"(?<![0-9])0$", "", text) + key
    if abs(value_of(typed)) > limits.SUM or len(typed) > _LONGEST:
        raise SumTooLargeError
    return typed


def end_of(text: str, letters: int) -> str:
    """The end of a long sum is the part being typed."""
    return f"…{text[-letters:]}" if len(text) > letters else text
