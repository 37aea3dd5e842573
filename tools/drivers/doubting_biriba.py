"""`biriba`, with a reader that doubts the first meld of every photo, so that the tour meets a question."""

import sys
from dataclasses import replace
from unittest.mock import patch

import app.cli
from app.platform.native_reader import NativeReader
from app.reader.picture import Picture
from app.reader.read import read_photo
from app.reader.reading import Reading
from app.session.photography import Progress
from scoring import Rules
from scoring.cards import JOKER


async def _doubting(_: NativeReader, picture: Picture, rules: Rules | None, progress: Progress) -> Reading:
    reading = await read_photo(picture, rules, progress)
    if not reading.melds:
        return reading
    first, *others = reading.melds
    cards = first.readings[0]
    readings = (cards,) if JOKER in cards else (cards, (*cards, JOKER))
    return replace(reading, melds=(replace(first, readings=readings, doubt="unread"), *others))


if __name__ == "__main__":
    with patch.object(NativeReader, "read", _doubting):
        sys.exit(app.cli.main())
