"""The site of each released format, with games in it, takes today's as an update. It needs git's history."""

import json
import re
import subprocess
import sys

import pytest

from app.documents.migrations import FORMAT
from tests.support import ROOT
from tools import site
from tools.drivers.installed import Installed
from tools.drivers.organiser import fill_in, type_scores
from tools.drivers.reference_round import BOARDS, answer_round, begin, enter_board, save, with_cards
from tools.drivers.static_server import StaticServer
from tools.tours.whole import starting

RELEASES = {1: "af8119e", 2: "468ccc3"}
HAS_NO_OLD_FILES = (
    "async () => !(await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length"
)


def released(commit, folder):
    """Built by its own tools."""
    source = folder / "source"
    source.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    build = "import pathlib, sys, tools.site; tools.site.build(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", build, folder / "released"], cwd=source, check=True)
    return folder / "released"


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return site.build(tmp_path_factory.mktemp("site") / "today")


def begin_a_tournament(phone):
    """Returns its first table, which has a result."""
    phone.tap("Tournaments", then="Playing in one?")
    fill_in(phone, "August", ["Pair A", "Pair B", "Pair C", "Pair D"])
    phone.taps(["Create the tournament", "Draw the first round"])
    phone.tap(starting("Table 1:"))
    type_scores(phone, 1200, 845)
    phone.tap("Save", then="1 result is missing")
    (table,) = re.findall(r'Table 1: Pair[^"\n]*', phone.words())
    phone.tap("Back", then="New tournament")
    phone.tap("Back", then="New game")
    return table


def score_a_round_and_a_half(phone):
    phone.taps(["New game", "Make your own rules"])
    phone.fill("Name of these rules", "Ours")
    phone.taps(["Save the rules", "Start the game"])
    with_cards(phone)
    save(phone)
    begin(phone)
    answer_round(phone, "Us")
    enter_board(phone, BOARDS[0][:1])
    phone.see("Us this round: 745")


def accept_the_update(phone):
    phone.page.evaluate(
        "async () => (window.found = await navigator.serviceWorker.getRegistration()).update()"
    )
    phone.page.wait_for_function("found.waiting", polling=100)
    phone.taps(["Options", starting("Scoreboard")])
    with phone.page.expect_event("load"):
        phone.tap("Update")
    phone.wake()


@pytest.mark.long
@pytest.mark.parametrize("old_format", RELEASES)
def test_all_that_was_stored_survives_the_update(playwright, today, tmp_path, old_format):
    with (
        StaticServer(released(RELEASES[old_format], tmp_path)) as server,
        Installed(playwright, tmp_path / "profile") as installed,
    ):
        phone = installed.start().open(server.url)
        table = begin_a_tournament(phone) if old_format >= 2 else None
        score_a_round_and_a_half(phone)
        assert not phone.page.evaluate(HAS_NO_OLD_FILES)
        server.folder = today
        accept_the_update(phone)
        server.stop()

        phone = installed.start().open(server.url)
        if not phone.button("Carry on scoring").count():
            phone.see("Us this round: 745")
            phone.taps(["Options", starting("Scoreboard")])
        phone.see("Us: 1065.", "Them: 380.", "Ours")
        phone.open_more()
        sent = json.loads(phone.download("Send to another phone"))
        assert sent["format"] == FORMAT
        assert sent["entry"]["sides"][0]["melds"] == ["3-9H"]
        assert [rules["name"] for rules in sent["house_rules"]] == ["Ours"]
        phone.tap("Carry on scoring", then="Us this round: 745")
        if table:
            phone.taps(["Options", starting("Scoreboard"), "Back", "Menu", "Tournaments", starting("August")])
            phone.see(table, "1 result is missing")
            assert "1200" in table
        assert phone.page.evaluate(HAS_NO_OLD_FILES)
    assert [url for phone in installed.phones for url in phone.outside] == []
