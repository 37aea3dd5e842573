"""One evening with every kind of adjustment in it."""

import re
from datetime import UTC, datetime

import pytest

from tools.drivers.reference_round import save, type_total, with_totals
from tools.tours.whole import starting

pytestmark = pytest.mark.slow


def adjust(phone, what):
    phone.taps(["Menu", starting("Penalties and changes"), starting(what)])


def play(phone, number, *totals):
    with_totals(phone, totals, choosing=False)
    save(phone, number)


def write_line(phone, kind, side, points, reason):
    adjust(phone, "Penalty or bonus")
    phone.taps([kind, side])
    phone.fill("Points", points)
    phone.fill("Reason", reason)
    phone.tap("Save", then=f"{reason}: {side}")


def test_the_totals_the_dealers_and_the_statistics_are_those_of_the_paper(serve, visit, monkeypatch):
    # Eight in the evening for the app, whenever the test runs.
    monkeypatch.setenv("TZ", f"EVE{datetime.now(UTC).hour - 20}")
    phone = visit(serve().url)
    phone.tap("New game", then="Start the game")
    for seat, name in zip(
        ("Us, player 1", "Us, player 2", "Them, player 1", "Them, player 2"),
        ("Ann", "Bob", "Cy", "Di"),
        strict=True,
    ):
        phone.fill(seat, name)
    phone.taps([starting("Other seatings"), "Ann", "Start the game"])

    adjust(phone, "Starting scores")
    phone.fill("Points: Ann & Bob", "500")
    phone.fill("Points: Cy & Di", "300")
    phone.tap("Save", then="200 ahead: Ann & Bob")
    with_totals(phone, (400, 200))
    save(phone)
    write_line(phone, "Penalty", "Cy & Di", "50", "Misdeal")
    before = phone.gestures
    play(phone, 2, 1065, 380)
    assert phone.gestures - before == 10
    adjust(phone, "A missed round")
    phone.tap(starting("Before round 2"))
    type_total(phone, 250)
    type_total(phone, -30)
    save(phone, 2)
    adjust(phone, "Another dealer")
    phone.tap("Ann", then="Round 4 is dealt by: Ann.")
    adjust(phone, "A substitute")
    phone.tap("Di")
    phone.fill("Name", "Eve")
    phone.tap("Save", then="Eve came in for Di")
    play(phone, 4, 300, 1350)
    write_line(phone, "Bonus", "Ann & Bob", "20", "Coffee")
    adjust(phone, "Finish now")
    # 500 + 400 + 250 + 1065 + 300 + 20, and 300 + 200 − 50 − 30 + 380 + 1350.
    phone.see("Winner: Ann & Bob", "Ann & Bob: 2535.", "Cy & Eve: 2150.")
    adjust(phone, "Reopen the game")
    play(phone, 5, 0, 400)
    phone.reload()
    adjust(phone, "Finish now")
    phone.see("Winner: Cy & Eve", "Ann & Bob: 2535.", "Cy & Eve: 2550.")
    for number, dealer in enumerate(("Ann", "Cy", "Bob", "Ann", "Cy"), 1):
        phone.tap(starting(f"Round {number}:"), then=f"Dealt by: {dealer}")
        phone.tap("Back", then="Play again")

    phone.tap("Play again", then="Game to 3005")
    phone.see("Dealer: Bob")
    play(phone, 1, 3010, 100)
    phone.see("Winner: Ann & Bob", "Tonight 1–1 · this year 1–1")
    phone.taps(["Back", "Statistics"])
    phone.see("2 finished games", "Best round: 3010. Ann & Bob")
    # Ann: 5025 in six rounds. Di: 550 in three. Eve: 1850 in three.
    for name, games, average in (("Ann", "2 games", 838), ("Di", "1 game", 183), ("Eve", "2 games", 617)):
        phone.tap(starting(f"{name}: 1 win in {games}"), then=re.compile(f"^Average round: {average} "))
        phone.tap("Back", then="Records")
