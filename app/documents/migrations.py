"""Brings each stored part, in any released format, up to the current one as it is read."""

from collections.abc import Callable

from app.documents.fields import Node
from app.model.names import rules_id_by_name

FORMAT = 3


def _household_2(node: Node) -> Node:
    """Format 1's house rules and aliases read as they do in a backup."""
    rules = [one | {"revision": 1} for one in node.value.get("rule_documents", ())]
    return Node({"house_rules": rules, "aliases": node.value.get("aliases")})


def _settings_2(node: Node) -> Node:
    """The last game's house rules go by their id, no longer by their name."""
    kind, _, name = str(node.value.get("rules", "")).partition(":")
    return Node(node.value | {"rules": f"house:{rules_id_by_name(name)}"}) if kind == "house" else node


# MIGRATIONS[n][part] turns a part in format n into format n + 1. One that only gained fields needs none.
# A part is a document of a TinyDB file, such as `game`, `state` or `settings`.
MIGRATIONS: dict[int, dict[str, Callable[[Node], Node]]] = {
    1: {"household": _household_2, "settings": _settings_2},
    2: {},
}


def format_of(document: Node, default: int | None = None) -> int:
    """Checked before any other field, since a newer format may have fields that this one lacks."""
    field = document.peek("format")
    if field is None:
        return default or document.lacks("format")
    found = field.integer(1, 1_000_000)
    if found > FORMAT:
        field.fail("newer_format", found=found, known=FORMAT)
    return found


def migrate(part: str, node: Node, default: int | None = None) -> Node:
    for step in range(format_of(node, default), FORMAT):
        if migration := MIGRATIONS[step].get(part):
            node = migration(node)
    return node
