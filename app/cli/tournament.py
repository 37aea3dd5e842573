"""`biriba tournament`."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from app.cli.terminal import complain_of_file, open_path, say
from app.documents.fields import DocumentError
from app.features.tournament.listings import standings_listing, tables_listing
from app.versions.kept import Kept
from app.words.listing import Listing
from app.words.translator import Translator
from scoring.tournament.model import Seating, Tournament
from scoring.tournament.pairing import next_round
from scoring.tournament.standings import standings


def print_tournaments(t: Translator, path: Path, *, as_json: bool) -> int:
    """The file's one tournament, or each of a backup's."""
    try:
        documents = [
            one.value for one in open_path(t, path).tournaments if isinstance(one, Kept) and one.value
        ]
        if not documents:
            raise DocumentError("not_a_tournament")
    except DocumentError as error:
        return complain_of_file(t, path, error)
    for document in documents:
        tournament, seating = document.tournament, _next(document.tournament)
        if as_json:
            ranked = [
                {"pair": one.pair, "victory_points": one.victory_points, "difference": one.difference}
                for one in standings(tournament)
            ]
            say(json.dumps({"standings": ranked, "next": [match.pairs for match in seating]}))
            continue
        listings = [standings_listing(t, document)]
        listings += [tables_listing(t, document, len(tournament.rounds), seating)] if seating else []
        for line in (listings[0].title, *(line for listing in listings for line in _lines(listing))):
            say(line)
    return 0


def _next(tournament: Tournament) -> Seating:
    """The same file always gets the same draw."""
    if not tournament.can_seat_next:
        return ()
    count = len(tournament.pairs)
    return next_round(
        tournament, Random("\n".join((tournament.name, *tournament.pairs))).sample(range(count), count)
    )


def _lines(listing: Listing) -> Iterator[str]:
    rows = [listing.head, *(row.cells for row in listing.rows)]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    yield " · ".join(listing.lines)
    for row in rows:
        cells = zip(row, widths, listing.aligns, strict=True)
        yield "  ".join(
            cell.ljust(width) if align == "left" else cell.rjust(width) for cell, width, align in cells
        ).rstrip()
    yield ""
