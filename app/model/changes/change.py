"""One change to one part."""

from typing import Any, NamedTuple

from msgspec import Struct

# The id of a removal that a start only implies, and that is therefore asked about.
DOUBT = "?"
# The list whose items a change can be tied to.
ROUNDS = "rounds"


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Sets one part: a field such as `notes`, or an item of a list such as `rounds/3`."""

    id: str
    part: str
    # That of its value. A removal has none.
    mark: str = ""
    # The changes to this part that its phone had seen.
    replaces: tuple[str, ...] = ()
    # A new item's neighbours in its list.
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    # The round that it follows on the sheet.
    on: str = ""
    # One more than the highest turn that its phone had seen.
    turn: int = 0
    # How much had been played, and for a new round, the changes that it was played on top of.
    play: int = 0
    builds_on: tuple[str, ...] = ()
    undone: bool = False


class Piece(NamedTuple):
    value: Any
    on: str = ""


def key_of(part: str) -> str:
    return part.partition("/")[2]
