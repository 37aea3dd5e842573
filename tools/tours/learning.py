"""The tour's stops for what lies behind a side's sums: the rare biribas, How to play and Try a meld."""

from collections.abc import Iterator

from app.words.game_words import card_name
from scoring import parse_cards
from tools.drivers.phone import Phone


def in_a_round(phone: Phone) -> Iterator[str]:
    """From the screen of sums, and back to it."""
    t = phone.t
    phone.tap(t("Other biribas"), then=t("Close"))
    yield "entry-other-biribas"
    phone.taps([t("Close"), t("Options")])
    phone.tap(t("More"), then=t("How to play"))
    yield "entry-more-options"
    phone.tap(t("How to play"), then=t("Try a meld"))
    yield "how-to-play"
    phone.tap(t("Try a meld"), then=t("Start again"))
    phone.pause()
    phone.keys([card_name(t, card) for card in parse_cards("3-6H 8H 9H")])
    phone.see(t("That is not a meld."))
    yield "try-a-meld-refused"
    phone.tap(t("Joker"), then=t("Yes, that is a run."))
    yield "try-a-meld"
    phone.tap(t("Back"), then=t("The aim"))
    phone.tap(t("Back"), then=t("Points of the cards on the table"))
