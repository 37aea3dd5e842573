"""The sides and scores of one row."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.headings import read_heading
from app.files.spreadsheet.numbers import is_decimal, split_scores, whole_number
from app.files.spreadsheet.own_columns import per_game_roles
from app.files.spreadsheet.results import Assumption, Unreadable
from app.files.spreadsheet.roles import MAX_SIDES, Role, kind_of, role_for
from app.files.spreadsheet.sections import Section
from app.files.spreadsheet.sides import exported_side, read_side, side_with_players, split_sides
from app.files.spreadsheet.words import is_nothing, name_key
from app.model import limits
from scoring import Side

# What is left of 1.000 to 20.000 in a sheet that took the mark for a decimal point.
_LOST_THOUSANDS = range(1, limits.SUM // 1000 + 1)
_CUT_THOUSANDS = re.compile(r"\W?[1-9][.,]00?\W?")


@dataclass(frozen=True)
class RowResult:
    sides: tuple[Side, ...]
    totals: tuple[int, ...]
    assumed: tuple[Assumption, ...] = ()


def read_score(cell: str, limit: int | None = limits.SUM) -> int:
    """Raises Unreadable."""
    score = whole_number(cell)
    if score is None:
        if is_nothing(cell):
            raise Unreadable("no_score")
        if content_of(cell) == "formula":
            raise Unreadable("formula", cell)
        if is_decimal(cell):
            raise Unreadable("decimal_score", cell)
        raise Unreadable("score_is_date" if content_of(cell) == "date" else "not_a_score", cell)
    if limit is not None and abs(score) > limit:
        raise Unreadable("score_too_large", cell)
    return score


class RowScores:
    def __init__(self, section: Section, headings: Sequence[str], roles: Sequence[Role]) -> None:
        self._headings = Row(0, tuple(headings))
        # In our own sheet, X is somebody and Anna-Maria is one player.
        self._is_ours = per_game_roles(headings, len(headings)) is not None
        self._columns: dict[Role, list[int]] = {}
        for column, role in enumerate(roles):
            self._columns.setdefault(role, []).append(column)
        kinds = [kind_of(role) for role in roles]
        self.score_columns = [
            at for at, kind in enumerate(kinds) if kind in ("score", "scores", "named_score")
        ]
        self.name_columns = [at for at, kind in enumerate(kinds) if kind in ("side", "sides", "players")]
        self._has_decimals = any(is_decimal(row.at(at)) for row in section.rows for at in self.score_columns)

    def read(self, row: Row) -> RowResult:
        """Raises Unreadable."""
        outcome = self._by_heading(row) if "named_score" in self._columns else self._by_side(row)
        if len(outcome.totals) < 2:
            raise Unreadable("no_score")
        if len(outcome.totals) > MAX_SIDES:
            raise Unreadable("too_many_sides")
        keys = [side_key(side) for side in outcome.sides if side.name or any(side.players)]
        # Our own sheet, which has this column, may well hold two sides of one name.
        if len(set(keys)) < len(keys) and "finished" not in self._columns:
            raise Unreadable("same_side_twice")
        return outcome

    def _cells(self, row: Row, role: Role) -> list[str]:
        cells = [row.at(column) for column in self._columns.get(role, ())]
        return ["" if is_nothing(cell) and not (self._is_ours and cell.isalpha()) else cell for cell in cells]

    def _score(self, cell: str) -> int:
        score = read_score(cell)
        if abs(score) in _LOST_THOUSANDS and (self._has_decimals or _CUT_THOUSANDS.fullmatch(cell)):
            raise Unreadable("decimal_score", cell)
        return score

    def _by_heading(self, row: Row) -> RowResult:
        played = [column for column in self._columns["named_score"] if not is_nothing(row.at(column))]
        totals = tuple(self._score(row.at(column)) for column in played)
        names = [read_heading(self._headings.at(at)).name or self._headings.at(at) for at in played]
        if not all(names):
            raise Unreadable("no_side")
        sides, assumed = _read_sides(names)
        counts = Counter(totals)
        if len(sides) < 4 or len(counts) == len(sides) or any(len(side.players) > 1 for side in sides):
            return RowResult(sides, totals, assumed)
        # Where each player has a column, partners are both given their pair's score.
        if set(counts.values()) != {2}:
            raise Unreadable("unclear_partners")
        pairs = [
            Side("", tuple(side.players[0] for side, own in zip(sides, totals, strict=True) if own == total))
            for total in counts
        ]
        return RowResult(tuple(pairs), tuple(counts), (*assumed, "partners_by_score"))

    def _by_side(self, row: Row) -> RowResult:
        scores = self._score_cells(row)
        names = ["".join(self._cells(row, role_for("side", side))) for side in range(MAX_SIDES)]
        players = [self._cells(row, role_for("players", side)) for side in range(MAX_SIDES)]
        if "sides" in self._columns:
            names = _padded(split_sides(self._cells(row, "sides")[0]))
        present = [side for side in range(MAX_SIDES) if scores[side] or names[side] or any(players[side])]
        totals = tuple(self._score(scores[side]) for side in present)
        if any(self._has_names(side) and not names[side] and not any(players[side]) for side in present):
            raise Unreadable("no_side")
        if not any(players):
            sides, assumed = _read_sides([names[side] for side in present])
            return RowResult(sides, totals, assumed)
        return RowResult(tuple(self._with_players(names[side], players[side]) for side in present), totals)

    def _with_players(self, name: str, players: list[str]) -> Side:
        if self._is_ours and len(players) == 1:
            return exported_side(name, players[0])
        return side_with_players(name, players) if players else read_side(name)

    def _has_names(self, side: int) -> bool:
        return any(
            role in self._columns for role in ("sides", role_for("side", side), role_for("players", side))
        )

    def _score_cells(self, row: Row) -> list[str]:
        if "scores" not in self._columns:
            return ["".join(self._cells(row, role_for("score", side))) for side in range(MAX_SIDES)]
        cell = self._cells(row, "scores")[0]
        # 12-10 is a score as it stands, and 12-10-2025 or 10-Dec is what Excel made of it.
        scores = split_scores(cell)
        if scores is None or (len(scores) > 2 and content_of(cell) == "date"):
            read_score(cell, limit=None)
            raise Unreadable("not_a_score", cell)
        return _padded(scores)


def side_key(side: Side) -> tuple[str, ...]:
    return (name_key(side.name), *sorted(map(name_key, side.players)))


def _padded(cells: list[str]) -> list[str]:
    if len(cells) > MAX_SIDES:
        raise Unreadable("too_many_sides")
    return cells + [""] * (MAX_SIDES - len(cells))


def _read_sides(cells: list[str]) -> tuple[tuple[Side, ...], tuple[Assumption, ...]]:
    """Anna-Maria is a pair against a pair, and one player against one player."""
    sides = tuple(read_side(cell) for cell in cells)
    whole = tuple(read_side(cell, False) for cell in cells)
    are_pairs = all(len(side.players) == 2 for side in sides)
    if not are_pairs and whole != sides and all(len(side.players) == 1 for side in whole):
        return whole, ("hyphen_in_name",)
    assumed: list[Assumption] = ["hyphen_between_partners"] if whole != sides else []
    if len({(len(side.players), side == Side()) for side in sides}) > 1:
        assumed.append("uneven_sides")
    return sides, tuple(assumed)
