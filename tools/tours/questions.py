"""A short tour of its own: what the app asks when two phones, two rounds or two people meet."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from msgspec import structs
from playwright.sync_api import Browser

from app.model.entry import Entry, SideEntry
from app.model.record import Record
from app.model.tournament import TournamentDocument
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from app.storage.tournaments import StoredTournament
from app.versions.game import write_game
from tools.drivers.phone import Phone
from tools.drivers.served import store, wait_for
from tools.samples.games import sample_game
from tools.samples.tournaments import sample_tournament
from tools.tours.whole import Setting, starting, visiting

_OPEN = sample_game(20, rounds=3)
_PLAYER = _OPEN.game.sides[0].players[0]


def _half_entered(record: Record) -> Record:
    """A new round has arrived while one was being entered, and round 1 is being corrected."""
    entry = Entry((SideEntry(method="total", total_sum="120"), SideEntry(method="total")))
    status = structs.replace(record.status, overtaken=True)
    return replace(record, entry=entry, correction=structs.replace(entry, corrects=0), status=status)


def _named_twice() -> StoredTournament:
    document = TournamentDocument(sample_tournament(6, 1), _OPEN.game.rules)
    begun = StoredTournament.unknown("a" * 32).begun(document)
    one, other = (
        begun.revised(replace(document, tournament=replace(document.tournament, name=name)))
        for name in ("Αύγουστος", "Πανηγύρι")
    )
    return one.joined(other)


@contextmanager
def touring_questions(
    browser: Browser, folder: Path, setting: Setting
) -> Iterator[Iterator[tuple[str, Phone]]]:
    store(folder / "data", *map(sample_game, range(6)), _OPEN)
    repository = Repository(DiskBackend(folder / "data"))
    wait_for(repository.change_record(_OPEN.id, _half_entered))
    wait_for(repository.tournaments.change("a" * 32, lambda _: _named_twice()))
    with visiting(browser, folder, setting) as (phone, _):
        walks = (_rounds(phone), _imports(phone), _people(phone), _tournament(phone))
        yield ((name, phone) for walk in walks for name in walk)


def _rounds(phone: Phone) -> Iterator[str]:
    t = phone.t
    phone.tap(t("Options"), then=t("The entry is kept"))
    phone.tap(starting(t("Scoreboard")))
    phone.tap(starting(f"{t('Round {number}', number=2)}:"), then=t("Delete"))
    phone.tap(t("Correct"), then=t("Finish that first"))
    yield "other-correction"
    phone.taps([t("Close"), t("Back")])
    phone.tap(t("Carry on scoring"), then=t("The same round?"))
    yield "same-round"
    phone.tap(t("Close"))
    phone.tap(t("Back"), then=t("Statistics"))


def _imports(phone: Phone) -> Iterator[str]:
    t = phone.t
    phone.from_menu(t("Backup"), then=t("Import a file"))
    typed_again = write_game(replace(sample_game(0), id="typed again"))
    typed_again["rounds"][0] = {"tallies": [{"total": 455}, {"total": -30}]}
    backup = {"format": 2, "games": [typed_again | {"format": 2}], "aliases": {_PLAYER: "Νικόλας"}}
    phone.import_file(json.dumps(backup).encode(), name="χωριό", then=t("No, two people"))
    yield "same-person"
    phone.tap(t("Yes, the same person"), then=t("Is this the same game?"))
    yield "same-game"
    phone.tap(t("Another game"), then=t("Undo this import"))
    phone.tap(t("Done"), then=t("What the last import did"))
    yield "backup-after-import"
    phone.tap(t("Back"), then=t("Statistics"))


def _people(phone: Phone) -> Iterator[str]:
    t = phone.t
    phone.taps([t("Statistics"), t("Rename or merge players")])
    phone.gone(t("Records"))
    phone.taps([starting("Νικόλας"), t("These are two people")])
    phone.see(t("Count them separately"))
    yield "two-people"
    phone.taps([t("Back"), t("Back"), t("Back"), t("New game")])
    phone.fill(t("Player {number}", number=1), _PLAYER)
    phone.tap(t("Start the game"), then=t("No, someone new"))
    yield "former-name"
    phone.taps([t("Close"), t("Back")])


def _tournament(phone: Phone) -> Iterator[str]:
    t = phone.t
    phone.from_menu(t("Tournaments"))
    phone.tap(re.compile(t("Two versions")), then=t("Compare"))
    phone.tap(t("Compare"), then=t("Two phones changed this differently. Which is right?"))
    yield "tournament-two-versions"
