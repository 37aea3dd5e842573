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

# The surest marks first, so that "Anna-Maria & Nick" and "Maria E & Nick" are two players each.
_BETWEEN_PLAYERS = (
    re.compile(r"[&/+,;]| (?:και|καί|κι|and|kai) | [-–—−] ", re.IGNORECASE),
    re.compile(r" (?:e|ed|κ|κ\.|κ') |\n", re.IGNORECASE),
    re.compile(r"[-–—−]"),
)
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


@lru_cache(maxsize=4096)
def read_side(cell: str, splits_at_hyphen: bool = True) -> Side:
    """A cell that holds a team's name or its players. Raises Unreadable."""
    if not cell:
        return Side()
    text = _checked(cell)
    # A quote with no partner is a slip of the finger.
    text = text.strip('"') if text.count('"') == 1 else text
    if (both := _TEAM_WITH_PLAYERS.fullmatch(text)) and len(split_players(both[2] or both[3])) > 1:
        return _side(both[1], split_players(both[2] or both[3]), cell)
    players = split_players(text, splits_at_hyphen)
    words = words_of(text)
    if len(players) == 1 and words and (words[0] in _BEFORE_A_TEAM if words[1:] else words[0] in _TEAMS):
        return _side(text, [], cell)
    return _side("", players, cell)


def side_with_players(name_cell: str, player_cells: Sequence[str]) -> Side:
    """A side whose players have a column, or a column each. Raises Unreadable."""
    name = " ".join(_checked(name_cell).split())
    cells = [_checked(cell) for cell in player_cells if cell]
    if len(player_cells) > 1:
        return _side(name, cells, " & ".join(cells))
    # Our own sheets repeat the players as the name of a side that has none.
    if not cells or name == cells[0]:
        return exported_side(name_cell, player_cells[0])
    return _side(name, split_players(cells[0]), cells[0])


@lru_cache(maxsize=4096)
def exported_side(name_cell: str, players_cell: str) -> Side:
    """A side as our own sheets write it. Raises Unreadable."""
    name, players = unprotected(name_cell), unprotected(players_cell)
    words = words_of(name)
    if not players and len(words) == 2 and words[0] in _UNNAMED_PLAYER and words[1].isdigit():
        return Side("", ("",))
    return _side("" if name == players else name, players.split(" & ", 1) if players else [], players)


def split_players(text: str, splits_at_hyphen: bool = True) -> list[str]:
    text = re.sub(r"[^\S\n]+", " ", text)
    for between in _BETWEEN_PLAYERS if splits_at_hyphen else _BETWEEN_PLAYERS[:-1]:
        parts = [part.strip() for part in between.split(text) if part.strip()]
        if len(parts) > 1:
            return parts
    return [text]


def split_sides(cell: str) -> list[str]:
    """The sides of "Ann & Nick vs Zoe & Aris"."""
    for between in _BETWEEN_SIDES:
        if len(parts := between.split(" ".join(cell.split()))) > 1:
            return parts
    return [cell]


def usual_spellings(sides: Iterable[Side]) -> dict[str, str]:
    """For each name, the sheet's best way of writing it: ΑΝΝΑ and αννα become the Άννα of another row."""
    counts = Counter(name for side in sides for name in (side.name, *side.players))
    best: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.isupper(), name.islower(), -counts[name])):
        best.setdefault(name_key(name), name)
    return {name: best[name_key(name)] if name.isupper() or name.islower() else name for name in counts}


def _checked(cell: str) -> str:
    if len(cell) > _LONGEST_CELL:
        raise Unreadable("name_too_long", cell)
    if content_of(cell) == "formula":
        raise Unreadable("formula", cell)
    is_protected = cell.startswith("'")
    if cell and not is_protected and (content_of(cell) != "text" or not cell.strip("?;") or "\ufffd" in cell):
        raise Unreadable("not_a_name", cell)
    # Excel writes a question mark for each letter that its encoding lacks.
    if "??" in cell and not is_protected:
        raise Unreadable("not_a_name", cell)
    return unprotected(cell)


def _side(name: str, players: Sequence[str], cell: str) -> Side:
    if len(players) > 2:
        raise Unreadable("too_many_players", cell)
    names = [" ".join(text.split()) for text in (name, *players)]
    for text in names:
        if len(text) > limits.NAME:
            raise Unreadable("name_too_long", text)
    return Side(names[0], tuple(names[1:]) or ("", ""))
