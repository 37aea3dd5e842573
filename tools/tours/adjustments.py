"""The tour's stops for what happens besides the rounds, and for old results."""

import re
from collections.abc import Iterator

from app.words.game_words import seat_name, side_name
from scoring import Game
from tools.drivers.phone import Phone
from tools.drivers.reference_round import begin, type_total


def _starting(words: str) -> re.Pattern[str]:
    return re.compile(f"^{re.escape(words)}")


def _adjust(phone: Phone, what: str, then: str) -> None:
    phone.taps([phone.t("Menu"), _starting(phone.t("Penalties and changes"))])
    phone.tap(_starting(what), then=then)


def at_the_table(phone: Phone, game: Game) -> Iterator[str]:
    """From the scoreboard and back to it, with the game as it was but for a penalty."""
    t = phone.t
    phone.taps([t("Menu"), _starting(t("Penalties and changes"))])
    phone.see(t("Finish now"))
    yield "adjust"
    for name, link, sign in (
        ("starting-scores", t("Starting scores"), t("Save")),
        ("missed-round", t("A missed round"), t("Before round {number}", number=1)),
        (
            "dealer",
            t("Another dealer"),
            t("The deal moves on from there. The earlier rounds keep their dealers."),
        ),
    ):
        phone.tap(_starting(link), then=sign)
        yield name
        phone.tap(t("Back"), then=t("Finish now"))
    phone.taps([t("Penalty or bonus"), side_name(t, game.sides, 1)])
    phone.fill(t("Points"), "50")
    yield "penalty"
    phone.tap(t("Save"), then=t("Undo"))
    _adjust(phone, t("A substitute"), t("Who leaves?"))
    phone.tap(seat_name(t, game.sides, (0, 1)))
    phone.fill(t("Name"), "Ζωή")
    yield "substitute"
    phone.tap(t("Save"), then=t("Undo"))
    yield "scoreboard-adjusted"
    phone.tap(t("{name} came in for {left}", name="Ζωή", left=game.sides[0].players[1]), then=t("Delete"))
    yield "substituted"
    phone.taps([t("Delete"), t("Menu"), t("More"), t("Date and note")])
    phone.see(t("Save"))
    yield "date-and-note"
    phone.tap(t("Back"))
    begin(phone)
    phone.tap(t("Total only"))
    type_total(phone, 1065)
    type_total(phone, -380)
    yield "entry-totals"
    phone.taps(
        [t("Options"), _starting(t("Trump and who closed")), t("Cards"), t("Options"), t("Clear this round")]
    )


def in_the_history(phone: Phone) -> Iterator[str]:
    t = phone.t
    for name, button, sign in (
        ("old-result", t("Add a past game"), t("Save the result")),
        ("dates", t("Dates: {period}", period=t("All years")), t("Show these dates")),
    ):
        phone.tap(button, then=sign)
        yield name
        phone.tap(t("Back"))
        phone.gone(sign)
