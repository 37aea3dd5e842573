"""How the import of a spreadsheet grows from 1,000 to 10,000 rows: by command, and in the offline site."""

import os
import shutil
from pathlib import Path
from statistics import mean

from tools.bench.site_runs import Bench, Figures
from tools.bench.stopwatch import attach, tap_ms
from tools.reliability.command import biriba
from tools.samples.spreadsheets import sample_csv, sample_xlsx

# The short import runs on both sides of the long one, so that a busy spell slows them alike.
_TURNS = (1_000, 10_000, 1_000)


def spreadsheet_imports(scratch: Path) -> dict[str, float]:
    """On the clock and on the processor, less the time that an import of one row takes."""
    figures = {}
    for ending, sample in (("csv", sample_csv), ("xlsx", sample_xlsx)):
        sheet = scratch / f"sheet.{ending}"
        start = _import_ms(sheet, sample(1), 1)
        runs = [(rows, _import_ms(sheet, sample(rows), rows)) for rows in _TURNS]
        for rows in _TURNS:
            for unit, overhead in start.items():
                taken = mean(times[unit] for size, times in runs if size == rows)
                figures[f"{ending}_{rows}_{unit}"] = taken - overhead
    return figures


def _import_ms(sheet: Path, data: bytes, rows: int) -> dict[str, float]:
    sheet.write_bytes(data)
    history, before = sheet.with_name("spreadsheet-history"), _processor_seconds()
    run = biriba("import", sheet, "--data-dir", history)
    stored = len(list(history.glob("games/*.json")))
    if (run.status, stored) != (0, rows):
        raise RuntimeError(f"{sheet.name} gave {stored} games: {run.errors}")
    shutil.rmtree(history)
    return {"ms": 1000 * run.seconds, "cpu_ms": 1000 * (_processor_seconds() - before)}


def _processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def site_imports(bench: Bench) -> Figures:
    """From the tap that accepts the reading until the games are stored, each in a new profile."""
    times: dict[int, list[float]] = {rows: [] for rows in _TURNS}
    for turn, rows in enumerate(_TURNS):
        installed, url = bench.install(f"spreadsheet-{turn}")
        with installed:
            phone = installed.start().open(url)
            attach(phone)
            phone.taps(["Back", "Menu", "Backup"])
            phone.import_file(sample_csv(rows), name="sheet.csv", then=f"{rows} games found.")
            times[rows].append(tap_ms(phone, phone.aim(f"Add {rows} games"), f"{rows} games added."))
    return {f"site_import_{rows}_ms": mean(values) for rows, values in times.items()}
