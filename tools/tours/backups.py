"""The tour's stops for an import that has something of everything to report."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tools.drivers.phone import Phone


def _from_another_phone(backup: bytes) -> bytes:
    """The newest game with a round changed, a copy as format 1 made them, house rules and a rename."""
    *_, copied, newest = json.loads(backup)["games"]
    rounds = [*newest["rounds"][:-1], {"tallies": [{"total": 455}, {"total": -30}]}]
    games: list[dict[str, Any]] = [
        newest | {"rounds": rounds, "revision": 1, "changes": None},
        copied,
        copied | {"id": f"{copied['id']}~{'0' * 32}"},
    ]
    rules = [
        {"name": name, "closing": points} for name, points in (("Χωριό", 50), ("Χωριό", 0), ("Χωριό (2)", 0))
    ]
    # Someone in a game that both phones have, so that the import need not ask who is meant.
    renamed = newest["sides"][1]["players"][0]
    return json.dumps(
        {"format": 2, "games": games, "house_rules": rules, "aliases": {renamed: "Νικόλας"}}
    ).encode()


def stops(phone: Phone) -> Iterator[str]:
    """From the home screen, and back to it with the import undone."""
    t = phone.t
    phone.from_menu(t("Backup"), then=t("Import a file"))
    phone.import_file(_from_another_phone(phone.download(t("Save a backup"))), then=t("Undo this import"))
    yield "imported"
    phone.tap(t("Look"), then=t("Is this one game?"))
    yield "copies"
    phone.taps([t("Back"), t("Done"), t("Back")])
    phone.tap(re.compile(f"{t('Two versions')} ·"), then=t("Compare"))
    yield "scoreboard-two-versions"
    phone.tap(t("Compare"), then=t("Keep the left"))
    yield "two-versions"
    phone.taps([t("Back"), t("Back"), t("Menu"), t("Rules and house rules")])
    phone.tap(re.compile(f"{t('Two versions')}$"), then=t("Use that version"))
    yield "rules-two-versions"
    phone.taps([t("Back"), t("Back"), t("Menu"), t("Backup"), re.compile(t("What the last import did"))])
    phone.tap(t("Undo this import"), then=t("Undone."))
    phone.tap(t("Back"), then=t("New game"))
