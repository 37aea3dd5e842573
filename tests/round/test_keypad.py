from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.round.keypad import CLEAR, ERASE, SumTooLargeError, press, value_of


def typed(keys, signed=True):
    text = ""
    for key in keys:
        text = press(text, key, signed=signed)
    return text


@pytest.mark.parametrize(
    ("keys", "text", "value"),
    [
        ("45+90+15", "45+90+15", 150),
        ("-120", "-120", -120),
        ("100-130", "100-130", -30),
        ("007", "7", 7),
        ("5++-5", "5-5", 0),
        ("--5", "5", 5),
        ("+5+", "5+", 5),
        (["1", "2", ERASE, "5"], "15", 15),
        (["1", CLEAR], "", 0),
    ],
)
def test_the_keypad_adds_as_it_goes(keys, text, value):
    assert (typed(keys), value_of(typed(keys))) == (text, value)


def test_card_points_cannot_be_negative():
    assert typed("-5-5", signed=False) == "55"


def test_a_sum_past_the_limit_is_refused():
    assert typed("20000") == "20000"
    with pytest.raises(SumTooLargeError):
        typed("20000+1")


@given(st.lists(st.sampled_from([*"0123456789+-", ERASE, CLEAR]), max_size=200), st.booleans())
def test_no_keys_leave_the_limits(keys, signed):
    text = ""
    for key in keys:
        with suppress(SumTooLargeError):
            text = press(text, key, signed=signed)
        assert (-20_000 if signed else 0) <= value_of(text) <= 20_000


@given(st.lists(st.integers(-999, 999), min_size=1, max_size=15))
def test_typed_terms_add_up(terms):
    assert value_of(typed("".join(f"{term:+}" for term in terms))) == sum(terms)


@given(st.text())
def test_stored_text_is_only_ever_read_as_numbers(text):
    assert isinstance(value_of(text), int)
