"""Which columns of text name the sides, and which side each column is for."""

from collections.abc import Sequence

from app.files.spreadsheet.dates import MONTHS, WEEKDAYS
from app.files.spreadsheet.profiles import Profile
from app.files.spreadsheet.roles import MAX_SIDES, Role, SideRole, role_for
from app.files.spreadsheet.sides import split_players, split_sides
from app.files.spreadsheet.words import name_key


def nearest_first(texts: Sequence[Profile], last_score: int) -> list[Profile]:
    """Names are likeliest just before the scores: a place comes earlier, and a note after them."""
    return sorted(texts, key=lambda column: (column.index > last_score, abs(column.index - last_score)))


def headed_name_columns(texts: Sequence[Profile]) -> list[Profile]:
    has_losers = any(column.topic == "loser" for column in texts)
    topics = ("side", "players", "winner", "loser") if has_losers else ("side", "players")
    return [
        column
        for column in texts
        if column.topic in topics or (column.topic is None and column.heading.side is not None)
    ]


def likely_name_columns(texts: Sequence[Profile], sides: int, must_be_sure: bool) -> list[Profile]:
    """By their contents, where the headings do not say."""
    columns = [column for column in texts if not _holds_calendar_words(column)]
    columns = [column for column in columns if not repeats_a_side(column, _before(column, columns))]
    people = {column: _people(column) for column in columns}

    def evidence(column: Profile) -> int:
        is_shared = any(people[column] & people[other] for other in columns if other is not column)
        return 2 * _holds_pairs(column) + is_shared + 2 * (column.heading.side is not None)

    columns = [column for column in columns if evidence(column) or (column.fill > 0.6 and not must_be_sure)]
    singles = [column for column in columns if not _holds_pairs(column) and _holds_short_names(column)]
    if len(singles) == 2 * sides and not any(map(_holds_pairs, columns)):
        return singles
    best = sorted(columns, key=lambda column: (-evidence(column), not _holds_short_names(column)))[:sides]
    return [column for column in columns if column in best] if len(best) == sides else []


def holds_every_side(column: Profile) -> bool:
    cells = [split_sides(cell) for cell in column.cells.values()]
    return sum(len(sides) > 1 for sides in cells) * 2 > len(cells)


def repeats_a_side(column: Profile, others: Sequence[Profile]) -> bool:
    """As a column of winners does."""
    repeats = sum(
        any(name_key(other.cells.get(at, "")) == name_key(cell) for other in others)
        for at, cell in column.cells.items()
    )
    return len(others) > 1 and repeats * 2 > len(column.cells)


def name_roles(columns: Sequence[Profile], sides: int) -> dict[int, Role]:
    columns = sorted(columns, key=lambda column: column.index)
    players = [column for column in columns if column.topic == "players"]
    teams = [column for column in columns if column.topic != "players"]
    if len(columns) == sides:
        return numbered("side", columns)
    if len(teams) == 2 * sides and not players:
        teams, players = [], teams
    if len(players) != 2 * sides:
        return numbered("side", teams) | numbered("players", players)
    # A column for each player: "A1, A2, B1, B2" say their sides, and "1, 2, 3, 4" are neighbours.
    if None not in [column.heading.side for column in players]:
        players = sorted(players, key=lambda column: column.heading.side or 0)
    return numbered("side", teams) | {
        column.index: role_for("players", at // 2) for at, column in enumerate(players[: 2 * MAX_SIDES])
    }


def numbered(kind: SideRole, columns: Sequence[Profile]) -> dict[int, Role]:
    """By their headings where each names another side, or else from left to right."""
    said = [{"winner": 0, "loser": 1}.get(column.topic or "", column.heading.side) for column in columns]
    sides = [side for side in said if side is not None]
    if len(set(sides)) < len(columns):
        sides = list(range(MAX_SIDES))
    return {column.index: role_for(kind, side) for column, side in zip(columns, sides, strict=False)}


def _before(column: Profile, columns: Sequence[Profile]) -> list[Profile]:
    return [other for other in columns if other.index < column.index]


def _people(column: Profile) -> set[str]:
    return {name_key(name) for cell in column.cells.values() for name in split_players(cell)}


def _holds_pairs(column: Profile) -> bool:
    pairs = [split_players(cell) for cell in column.cells.values()]
    return sum(len(pair) == 2 and all(len(name.split()) < 3 for name in pair) for pair in pairs) * 2 >= len(
        pairs
    )


def _holds_short_names(column: Profile) -> bool:
    return sum(len(cell.split()) < 3 and not cell.islower() for cell in column.cells.values()) * 2 > len(
        column.cells
    )


def _holds_calendar_words(column: Profile) -> bool:
    words = {name_key(cell).rstrip(".") for cell in column.cells.values()}
    # One such word alone may be somebody: April, Mar or Sam.
    return all(word in WEEKDAYS for word in words) or (
        len(words) > 1 and all(word in MONTHS for word in words)
    )
