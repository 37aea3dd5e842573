"""Seating a round of 128 pairs in the offline site."""

import msgspec

from app.documents.tournament import write_content
from app.model.tournament import TournamentDocument
from scoring import PRESETS
from tools.bench.site_runs import Bench, Figures
from tools.bench.stopwatch import attach, tap_ms
from tools.samples.tournaments import sample_tournament
from tools.tours.whole import starting

PAIRS, PLAYED, TRIES = 128, 4, 3


def seating_time(bench: Bench) -> Figures:
    """The slowest of some tournaments' fifth rounds, each the first pairing since its start."""
    installed, url = bench.install("club")
    times = []
    for seed in range(TRIES):
        document = TournamentDocument(
            sample_tournament(PAIRS, PLAYED, seed), PRESETS["classic"], played=f"202{seed}-08-15"
        )
        with installed:
            phone = installed.start().open(url)
            attach(phone)
            phone.taps(["Back", "Back", "Menu", "Backup"] if seed else ["Back", "Menu", "Backup"])
            phone.import_file(
                msgspec.json.encode({"format": 2, "tournament": write_content(document)}), then="Done"
            )
            phone.taps(["Done", "Back", "Menu", "Tournaments", starting(document.tournament.name)])
            times.append(tap_ms(phone, phone.aim(f"Seat round {PLAYED + 1}"), "is seated"))
    return {f"seat_{PAIRS}_pairs_ms": max(times)}
