"""How `biriba import` of a spreadsheet grows from 1,000 to 10,000 rows."""

import shutil
from collections import defaultdict
from pathlib import Path
from statistics import median

from tools.reliability.command import biriba
from tools.sample_sheets import sample_csv, sample_xlsx

ROWS, TIMES = (1_000, 10_000), 3


def sheet_imports(scratch: Path) -> dict[str, float]:
    """In turns, so that a busy spell slows both sizes. Starting the command is taken off."""
    times: dict[str, list[float]] = defaultdict(list)
    for ending, sample in (("csv", sample_csv), ("xlsx", sample_xlsx)):
        for rows in (1, *ROWS):
            (scratch / f"{rows}.{ending}").write_bytes(sample(rows))
        for _ in range(TIMES):
            start = _import_ms(scratch / f"1.{ending}", 1)
            for rows in ROWS:
                times[f"{ending}_{rows}_ms"].append(_import_ms(scratch / f"{rows}.{ending}", rows) - start)
    return {key: median(values) for key, values in times.items()}


def _import_ms(sheet: Path, rows: int) -> float:
    history = sheet.with_name("sheet-history")
    run = biriba("import", sheet, "--data-dir", history)
    stored = len(list(history.glob("games/*.json")))
    if (run.status, stored) != (0, rows):
        raise RuntimeError(f"{sheet.name} gave {stored} games: {run.errors}")
    shutil.rmtree(history)
    return 1000 * run.seconds
