"""The tour's stops in a tournament."""

import re
from collections.abc import Iterator, Sequence

from tools.drivers.organiser import create, enter_result, type_scores
from tools.drivers.phone import Phone
from tools.samples.tournaments import sample_tournament


def stops(phone: Phone, players: Sequence[str]) -> Iterator[str]:
    """From the home screen and back to it. The first pair has these players."""
    t, first = phone.t, " & ".join(players)
    create(phone, "Αύγουστος", (first, *sample_tournament(10, 0).pairs))
    yield "tournament-new"
    phone.tap(t("Create the tournament"), then=t("Draw the first round"))
    yield "tournament-pairs"
    phone.tap(t("Draw the first round"), then=t("Read a code"))
    enter_result(phone, 1, 1200, 845)
    yield "tournament-tables"
    phone.tap(t("The result of table {number}", number=2))
    type_scores(phone, 300, 2100)
    yield "tournament-result"
    phone.tap(t("Let them score on their own phone"), then=t("QR code"))
    yield "tournament-card"
    phone.taps([t("Back"), t("Swap a pair with another")])
    phone.see(t("Who moves?"))
    yield "tournament-swap"
    phone.taps([t("Back"), t("Save"), t("Read a code")])
    phone.see(t("Choose a picture"))
    yield "tournament-scan"
    phone.taps([t("Back"), t("Big view")])
    phone.gone(t("Read a code"))
    yield "tournament-room"
    phone.taps([t("Back"), t("Standings")])
    phone.see(t("By victory points (VP), then by difference."))
    yield "tournament-standings"
    phone.tap(re.compile(r"^1\. "), then=t("Matches"))
    yield "tournament-pair"
    phone.taps([t("Back"), t("Menu"), t("Picture, PDF or spreadsheet")])
    phone.see(t("PDF to print"))
    yield "tournament-share"
    phone.taps([t("Back"), t("Back")])
    phone.see(t("Playing in one?"))
    yield "tournaments"
    phone.tap(t("Back"), then=t("New game"))
