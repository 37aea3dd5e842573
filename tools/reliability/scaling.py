"""The round trip, and how import and export grow from 1,000 to 10,000 games."""

from pathlib import Path

from tools.reliability.command import Run, biriba
from tools.samples.games import sample_backup

_FEW, _MANY = 1_000, 10_000
# Linear is 10; the rest is room for a busy machine. Quadratic would be 100.
_WORST_RATIO = 15


def report(folder: Path) -> bool:
    runs: dict[str, list[Run]] = {"import": [], "export": []}
    for games in (_FEW, _MANY):
        source, backup = folder / "source.json", folder / f"{games}.json"
        source.write_bytes(sample_backup(games))
        runs["import"].append(biriba("import", source, "--data-dir", folder / str(games)))
        runs["export"].append(biriba("export", backup, "--data-dir", folder / str(games)))
    passed = True
    for name, (few, many) in runs.items():
        ratios = (many.seconds / few.seconds, many.megabytes / few.megabytes)
        print(
            f"  {name}, {_FEW} → {_MANY}: {few.seconds:.1f} → {many.seconds:.1f} s (× {ratios[0]:.1f}), "
            f"{few.megabytes:.0f} → {many.megabytes:.0f} MB (× {ratios[1]:.1f})"
        )
        passed &= few.status == many.status == 0 and max(ratios) < _WORST_RATIO

    first, second = folder / f"{_FEW}.json", folder / "again.json"
    biriba("import", first, "--data-dir", folder / "again")
    biriba("export", second, "--data-dir", folder / "again")
    identical = first.read_bytes() == second.read_bytes()
    print(f"  export → import → export, {_FEW} games: {'identical' if identical else 'DIFFERENT'}")
    return passed and identical
