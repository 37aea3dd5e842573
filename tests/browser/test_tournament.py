"""A club's evening in the offline site, with its server gone."""

import io
import re

import pytest
from PIL import Image, ImageFilter

from tools import site
from tools.drivers.fake_camera import FakeCamera
from tools.drivers.installed import Installed
from tools.drivers.organiser import create, enter_result, type_scores
from tools.drivers.reference_round import save, with_totals
from tools.drivers.static_server import StaticServer
from tools.tours.whole import starting

pytestmark = pytest.mark.slow
PAIRS = [f"Pair {letter}" for letter in "ABCDEFGHIJKLMNOP"]


def photographed(phone):
    """Its screen, as another phone sees it: askew, small and a little blurred."""
    phone.see("QR code")
    phone.pause()
    screen = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB").resize((585, 1266))
    return screen.rotate(12, Image.Resampling.BICUBIC, expand=True).filter(ImageFilter.GaussianBlur(1.2))


def tables(phone):
    """The letters of each table's two pairs."""
    return re.findall(r"Table \d+: Pair (\w)[^\n]*, Pair (\w)", phone.words())


def test_sixteen_pairs_play_four_rounds(playwright, tmp_path, serve, visit):
    camera = FakeCamera(tmp_path)
    with Installed(playwright, tmp_path / "profile", camera.arguments) as installed:
        with StaticServer(site.build(tmp_path / "site"), sub_path="biriba") as server:
            installed.start().open(server.url).see("Ready for use without a connection.")
        club = installed.start().open(server.url)
        create(club, "August", PAIRS)
        club.taps(["Create the tournament", "Draw the first round"])
        club.see("8 results are missing")
        # The draw is random, so the sums are kept here: the first pair of a table wins 14–6, by 355.
        points, met = dict.fromkeys("ABCDEFGHIJKLMNOP", 0), []

        def play(seated, skipping=()):
            for table, (first, second) in enumerate(seated, 1):
                if table not in skipping:
                    enter_result(club, table, 1200, 845)
                points[first] += 14
                points[second] += 6
                met.append(frozenset((first, second)))

        first_round = tables(club)
        club.taps(["The result of table 3", "Let them score on their own phone"])
        photographed(club).save(tmp_path / "card.jpg")
        club.taps(["Back", "Back"])
        table = visit(serve().url)
        table.taps(["Menu", "Tournaments", starting("Score our match")])
        table.choose_picture(tmp_path / "card.jpg", then="Table 3 · August")
        for number, totals in enumerate(((400, 800), (500, 100), (300, -55)), 1):
            with_totals(table, totals, choosing=number == 1)
            save(table, number)
        table.tap("Show the code")
        camera.show(photographed(table))
        for said in ("Table 3: 1200 – 845.", "This code was counted already: Round 1, Table 3."):
            club.tap("Read a code")
            club.notice(said)
        play(first_round, skipping=[3])

        club.tap("Seat round 2", then="Round 2 is seated.")
        second_round = tables(club)
        club.taps(["Round 1", starting("Table 1:")])
        type_scores(club, 0, 1600)
        club.tap("Save", then="the later rounds stay as they were seated")
        points[first_round[0][0]] -= 14
        points[first_round[0][1]] += 14
        club.tap("Round 2", then="8 results are missing")
        assert tables(club) == second_round
        play(second_round)

        club.taps(["Pairs", starting("Pair P"), starting("Leave after this round"), "Seat round 3"])
        club.see("Round 3 is seated.")
        installed.kill()
        club = installed.start().open(server.url)
        resting = []
        for number in (3, 4):
            club.see(f"Round {number} of 4", "7 results are missing")
            resting += re.findall(r"Pair (\w) Sits out", club.words())
            play(tables(club))
            if number == 3:
                club.tap("Seat round 4")
        club.see("Final standings")
        shown = {letter: int(won) for letter, won in re.findall(r"\d+\. Pair (\w): (\d+) VP", club.words())}
        assert shown == {letter: won + 14 * resting.count(letter) for letter, won in points.items()}
        assert list(shown.values()) == sorted(shown.values(), reverse=True)
        assert (len(set(met)), len(set(resting))) == (30, 2)
        club.tap("Share")
        assert Image.open(io.BytesIO(club.download("Save the picture"))).width > 1000
    assert [url for phone in installed.phones for url in phone.outside] == []
