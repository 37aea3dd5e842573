"""Brings a game document of any released format up to the current one."""

from collections.abc import Callable

from app.storage.format.fields import Node

FORMAT = 1

# MIGRATIONS[n] turns a format n game into a format n + 1 game. Raising FORMAT means adding one here,
# with a frozen folder of the old format in tests/fixtures.
MIGRATIONS: dict[int, Callable[[Node], Node]] = {}


def format_of(document: Node, default: int | None = None) -> int:
    """Checked before any other field, since a newer format may have fields that this one lacks."""
    field = document.peek("format")
    if field is None:
        return default or document.lacks("format")
    found = field.integer(1, 1_000_000)
    if found > FORMAT:
        field.fail("newer_format", found=found, known=FORMAT)
    return found


def migrate(game: Node, default: int | None = None) -> Node:
    for step in range(format_of(game, default), FORMAT):
        game = MIGRATIONS[step](game)
    return game
