"""The first release's site, with games in it, takes today's as an update."""

import json
import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from tools import site
from tools.installed import Installed
from tools.reference_round import BOARDS, answer_round, begin, enter_board, save, with_cards
from tools.static_server import StaticServer

FORMAT_1 = "af8119e"


@pytest.fixture
def released(tmp_path):
    """Built by its own tools."""
    source = tmp_path / "source"
    source.mkdir()
    archive = subprocess.run(["git", "archive", FORMAT_1], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    build = "import pathlib, sys, tools.site; tools.site.build(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", build, tmp_path / "released"], cwd=source, check=True)
    return tmp_path / "released"


@pytest.mark.long
def test_a_saved_round_and_a_half_entered_one_survive_the_update(playwright, released, tmp_path):
    with StaticServer(released) as server, Installed(playwright, tmp_path / "profile") as installed:
        phone = installed.start().open(server.url)
        phone.taps(["New game", "Make your own rules"])
        phone.fill("Name of these rules", "Ours")
        phone.taps(["Save the rules", "Start the game"])
        with_cards(phone)
        save(phone)
        begin(phone)
        answer_round(phone, "Us")
        enter_board(phone, BOARDS[0][:1])
        phone.see("Us this round: 745")

        server.folder = site.build(tmp_path / "today")
        phone.page.evaluate(
            "async () => (window.found = await navigator.serviceWorker.getRegistration()).update()"
        )
        phone.page.wait_for_function("found.waiting", polling=100)
        phone.taps(["Options", re.compile("^Scoreboard")])
        with phone.page.expect_event("load"):
            phone.tap("Update")
        phone.wake()
        server.stop()

        phone = installed.start().open(server.url)
        if not phone.button("Carry on scoring").count():
            phone.see("Us this round: 745")
            phone.taps(["Options", re.compile("^Scoreboard")])
        phone.see("Us: 1065.", "Them: 380.", "Ours")
        phone.tap("Menu")
        sent = json.loads(phone.download("Send to another phone"))
        assert (sent["format"], sent["entry"]["sides"][0]["melds"]) == (2, ["3-9H"])
        assert [rules["name"] for rules in sent["house_rules"]] == ["Ours"]
        phone.tap("Carry on scoring", then="Us this round: 745")
    assert [url for phone in installed.phones for url in phone.outside] == []
