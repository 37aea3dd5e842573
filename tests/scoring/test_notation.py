import pytest

from scoring import Card, NotationError, Suit, format_cards, parse_cards


def test_a_stretch_is_every_card_between_its_ends():
    assert parse_cards("Q-AD") == tuple(Card(rank, Suit.DIAMONDS) for rank in "QKA")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("7h,8h , 9H", "7-9H"),
        ("  3 – 9 ♥️ ", "3-9H"),
        ("3H-9H", "3-9H"),
        ("3h—9", "3-9H"),
        ("3 H - 9 H", "3-9H"),
        ("10♠ Q♦ A♣ 4❤️ 5♡", "10S QD AC 4H 5H"),
        ("α κ Α Κ", "A K A K"),
        ("Κ♠ 7Η", "KS 7H"),
        ("jκ joker 🃏", "JK JK JK"),
        ("７Ｈ\u00a08H\t\u200b9H", "7-9H"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, plain):
    assert format_cards(parse_cards(typed)) == plain


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1H", "unknown_card"),
        ("7X", "unknown_card"),
        ("7H8H", "unknown_card"),
        ("JKH", "unknown_card"),
        ("3-", "unknown_card"),
        ("3-9", "stretch_without_suit"),
        ("3S-9H", "stretch_of_two_suits"),
        ("K-3S", "stretch_backwards"),
        ("5-5S", "stretch_backwards"),
    ],
)
def test_a_fault_names_its_token(text, fault):
    with pytest.raises(NotationError) as caught:
        parse_cards(f"4C {text}")
    assert (caught.value.fault, caught.value.token) == (fault, text)
