"""From the names in a cell to a side."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.results import Unreadable
from app.files.spreadsheet.words import name_key, unprotected, word_set, words_of
from app.model import limits
from scoring import Side

_BETWEEN_PLAYERS = re.compile(r"[&/+,;]| (?:και|καί|κι|and|kai) | [-–—−] ", re.IGNORECASE)
# These also stand inside one name. A capital Κ is an initial.
_PERHAPS_BETWEEN = (re.compile(r" (?:ed?|κ[.']?|E(?= \S+$)(?!.*[a-z])) |\n"), re.compile(r"[-–—−]"))
_BETWEEN_SIDES = (
    re.compile(r" (?:vs?\.?|versus|against|εναντίον|εναντιον|κατά|κατα|contro) ", re.IGNORECASE),
    re.compile(r" [-–—−] "),
)
_TEAMS = word_set(
    "us we them they you others home away men women boys girls kids parents "
    "εμείς εσείς αυτοί αυτές άλλοι άντρες άνδρες γυναίκες αγόρια κορίτσια παιδιά γονείς emeis eseis "
    "noi voi loro altri uomini donne ragazzi ragazze genitori"
)
_BEFORE_A_TEAM = word_set("the team side οι τα ομάδα i gli le squadra coppia")
_UNNAMED_PLAYER = word_set("player παίκτης giocatore")
_TEAM_WITH_PLAYERS = re.compile(r"([^():]+)(?:\(([^()]+)\)|:([^():]+))")
_LONGEST_CELL = 300


def read_sides(cells: Sequence[tuple[str, ...]]) -> tuple[Side, ...]:
    """Each side's cells: its team's name, which may be empty, and then its players. Raises Unreadable.

    Anna-Maria is a pair against a pair, and one player against one player.
    """
    sides = tuple(_read_side(one, eagerly=True) for one in cells)
    if any(len(side.players) == 1 for side in sides):
        sides = tuple(_read_side(one, eagerly=False) for one in cells)
    names = [name_key(name) for side in sides for name in side.players if name]
    teams = [name_key(side.name) for side in sides if side.name]
    if len(set(names)) < len(names) or len(set(teams)) < len(teams):
        raise Unreadable("same_name_twice")
    return sides


@lru_cache(maxsize=4096)
def _read_side(cells: tuple[str, ...], *, eagerly: bool) -> Side:
    team, *others = map(_checked, cells)
    names = list(filter(None, others))
    if len(names) != 1:
        return _side(team, names)
    # A quote with no partner is a slip of the finger.
    text = names[0].strip('"') if names[0].count('"') == 1 else names[0]
    if (both := _TEAM_WITH_PLAYERS.fullmatch(text)) and len(split_players(both[2] or both[3])) > 1:
        return _side(both[1], split_players(both[2] or both[3]))
    players, words = split_players(text, eagerly), words_of(text)
    if len(players) == 1 and words and (words[0] in _BEFORE_A_TEAM if words[1:] else words[0] in _TEAMS):
        return _side(text, [])
    return _side("" if team == text else team, players)


@lru_cache(maxsize=4096)
def exported_side(name_cell: str, players_cell: str) -> Side:
    """A side as our own spreadsheets write it, with an & inside a name doubled. Raises Unreadable."""
    name, players = unprotected(name_cell), unprotected(players_cell)
    words = words_of(name)
    if not players and len(words) == 2 and words[0] in _UNNAMED_PLAYER and words[1].isdigit():
        return Side("", ("",))
    names = [re.sub(r"(?<!\S)&(&+)(?!\S)", r"\1", one) for one in players.split(" & ", 1) if one]
    return _side("" if name == players else name, names)


def split_players(text: str, eagerly: bool = True) -> list[str]:
    text = re.sub(r"[^\S\n]+", " ", text)
    for between in (_BETWEEN_PLAYERS, *(_PERHAPS_BETWEEN if eagerly else ())):
        parts = [part.strip() for part in between.split(text) if part.strip()]
        if len(parts) > 1:
            return parts
    return [text]


def side_key(side: Side) -> tuple[str, ...]:
    return (name_key(side.name), *sorted(map(name_key, side.players)))


def split_sides(cell: str) -> list[str]:
    """The sides of "Ann & Nick vs Zoe & Aris"."""
    for between in _BETWEEN_SIDES:
        if len(parts := between.split(" ".join(cell.split()))) > 1:
            return parts
    return [cell]


def usual_spellings(sides: Iterable[Side]) -> dict[str, str]:
    """The best way that each name is written: ΑΝΝΑ and αννα become the Άννα of another row."""
    counts = Counter(name for side in sides for name in (side.name, *side.players))
    best: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.isupper(), name.islower(), -counts[name])):
        best.setdefault(name_key(name), name)
    return {name: best[name_key(name)] if name.isupper() or name.islower() else name for name in counts}


def _checked(cell: str) -> str:
    if len(cell) > _LONGEST_CELL:
        raise Unreadable("name_too_long", cell)
    if (content := content_of(cell)) in ("formula", "error"):
        raise Unreadable("formula" if content == "formula" else "error", cell)
    is_protected = cell.startswith("'")
    if cell and not is_protected and (content_of(cell) != "text" or not cell.strip("?;") or "\ufffd" in cell):
        raise Unreadable("not_a_name", cell)
    # Excel writes a question mark for each letter that its encoding lacks.
    if "??" in cell and not is_protected:
        raise Unreadable("not_a_name", cell)
    return unprotected(cell)


def _side(name: str, players: Sequence[str]) -> Side:
    if len(players) > 2:
        raise Unreadable("too_many_players", " & ".join(players))
    names = [" ".join(text.split()) for text in (name, *players)]
    for text in names:
        if len(text) > limits.NAME:
            raise Unreadable("name_too_long", text)
    return Side(names[0], tuple(names[1:]) or ("", ""))
