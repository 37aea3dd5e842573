"""From a picture to its melds."""

from collections.abc import Callable

from app.reader.picture import Picture
from app.reader.reading import Reading
from scoring import Rules


async def read_photo(
    picture: Picture, rules: Rules | None, progress: Callable[[float], object] = lambda done: None
) -> Reading:
    """With no rules the photo is of any cards at all. `progress` goes from 0 to 1. It can be cancelled."""
    raise NotImplementedError
