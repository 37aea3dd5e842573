"""Unsent forms in the built site, whose Python, msgspec and storage are the phone's own."""

import pytest

from tools import site
from tools.drivers.installed import Installed
from tools.drivers.static_server import StaticServer


@pytest.mark.slow
def test_a_killed_browser_keeps_what_was_typed(playwright, tmp_path):
    with (
        StaticServer(site.build(tmp_path / "site")) as server,
        Installed(playwright, tmp_path / "profile") as app,
    ):
        phone = app.start().open(server.url)
        phone.from_menu("Tournaments", then="New tournament")
        phone.tap("New tournament", then="Create the tournament")
        phone.fill("Name", "August")
        phone.taps(["Back", "Back", "New game"])
        phone.choose("1 v 1", "Make your own rules")
        phone.fill("Name of these rules", "Ours")
        phone.tap("More: Plain biriba, dirty", then="Whole biriba, dirty: 150")
        phone.pause()
        app.kill()

        phone = app.start().open(server.url)
        phone.tap("New game", then="Drop them")
        phone.choose("Make your own rules")
        phone.see("Whole biriba, dirty: 150")
        phone.tap("Save the rules", then="“Ours” saved.")
        phone.tap("Start the game", then="Player 1: 0")
        phone.taps(["Menu", "Names and target", "1005", "Back", "Menu", "Names and target"])
        phone.tap("Save changes", then="needs 1005")
        phone.taps(["Back", "Menu", "Tournaments", "New tournament"])
        phone.tap("Create the tournament", then="August")
