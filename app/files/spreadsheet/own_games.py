"""Our own spreadsheets, read back into games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.files.spreadsheet.blocks import Block, has_scores
from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.headings import is_total_label
from app.files.spreadsheet.results import FoundGame, FoundRound, Skipped, Unreadable
from app.files.spreadsheet.row_dates import RowDates
from app.files.spreadsheet.row_values import read_score, read_target, read_winner
from app.files.spreadsheet.sides import exported_side
from app.files.spreadsheet.words import name_key, unprotected, word_set, yes_or_no
from app.model import limits
from scoring import Adjustment, Suit

_SUIT_NAMES = {
    Suit.SPADES: "Spades Μπαστούνια Picche",
    Suit.HEARTS: "Hearts Κούπες Cuori",
    Suit.CLUBS: "Clubs Σπαθιά Fiori",
    Suit.DIAMONDS: "Diamonds Καρό Quadri",
}
_SUITS = {name: suit for suit, names in _SUIT_NAMES.items() for name in word_set(names)}


def own_games(block: Block, columns: dict[str, int], dates: RowDates) -> Iterator[FoundGame | Skipped]:
    for section in block.sections:
        games: dict[object, list[Row]] = {}
        for row in section.rows:
            if len(row.filled) < 2 or is_total_label(row.at(0)) or not (row.at(0) or has_scores(row)):
                yield Unreadable("title").skipped(section.worksheet, row)
            else:
                games.setdefault(row.at(columns["game"]) if "game" in columns else row, []).append(row)
        for rows in games.values():
            game = _OwnGame(rows, columns)
            try:
                yield game.read(section.worksheet, dates)
            except Unreadable as unreadable:
                yield unreadable.skipped(section.worksheet, game.row)


class _OwnGame:
    """The rows of one game. `row` is the one that was last looked at, and so the one at fault."""

    def __init__(self, rows: list[Row], columns: dict[str, int]) -> None:
        self._rows, self._columns = rows, columns
        self.row = rows[0]
        self._first = self._opening_rows()
        self._names = [self._name(row) for row in self._first]
        self._totals = [0] * len(self._first)

    def read(self, worksheet: str, dates: RowDates) -> FoundGame:
        row = self._rows[0]
        target, dropped = read_target(self._cell(row, "target"))
        # We leave the date empty only where it is not known.
        day, assumed = dates.read(row) if dates.cell(row) else (None, ())
        game = FoundGame(
            worksheet=worksheet,
            row=row.number,
            day=day,
            sides=(),
            totals=(),
            note=unprotected(self._cell(row, "note")),
            target=target,
            assumed=(*assumed, *dropped),
            id=unprotected(self._cell(row, "id"))[: limits.ID],
            details=unprotected(self._cell(row, "details")),
        )
        game = self._by_round(game) if "game" in self._columns else self._by_game(game)
        if not 2 <= len(game.sides) <= limits.SIDES or not (game.totals or game.winner is not None):
            raise Unreadable("broken_game" if "game" in self._columns else "no_score")
        return game

    def _by_game(self, game: FoundGame) -> FoundGame:
        cells = [
            [self._cell(self.row, f"{field}{side}") for field in ("side", "players", "score")]
            for side in range(1, limits.SIDES + 1)
        ]
        cells = [side for side in cells if any(side)]
        sides = tuple(exported_side(name, players) for name, players, _ in cells)
        totals = (
            tuple(read_score(side[2], limit=None) for side in cells) if any(side[2] for side in cells) else ()
        )
        said = self._cell(self.row, "winner")
        named = [at for at, side in enumerate(cells) if side[0] == said]
        best = max(named, key=lambda at: totals[at] if totals else 0, default=None)
        cell, winner = (said, best) if named else read_winner(said, sides, totals)
        is_finished = self._marked([self.row], "finished") != ()
        return replace(
            game, sides=sides, totals=totals, winner_cell=cell, winner=winner, is_finished=is_finished
        )

    def _by_round(self, game: FoundGame) -> FoundGame:
        has_scores = any(self._cell(row, "running") for row in self._rows)
        lines = tuple(self._lines())
        winners, finished = (self._marked(self._first, field) for field in ("won", "finished"))
        # Where a game can only be won at its target, a winner short of it has lost rows.
        if winners and finished is None and game.target and max(self._totals) < game.target:
            raise Unreadable("broken_game")
        return replace(
            game,
            sides=tuple(
                exported_side(self._cell(row, "side"), self._cell(row, "players")) for row in self._first
            ),
            totals=tuple(self._totals) if has_scores else (),
            winner_cell=self._cell(self._first[winners[0]], "side") if winners else "",
            winner=winners[0] if winners else None,
            lines=lines,
            is_finished=bool(winners if finished is None else finished),
            has_changing_partners=any(self._cell(row, "alone") for row in self._rows),
        )

    def _cell(self, row: Row, field: str) -> str:
        self.row = row
        return row.at(self._columns.get(field))

    def _name(self, row: Row) -> tuple[str, str]:
        return name_key(self._cell(row, "side")), name_key(self._cell(row, "players"))

    def _opening_rows(self) -> list[Row]:
        """One for each side: those of the first round, or those with no round and no score."""
        first_round = self._cell(self._rows[0], "round")
        opening = []
        for row in self._rows:
            if self._cell(row, "round") != first_round or (not first_round and self._cell(row, "score")):
                break
            opening.append(row)
        return opening

    def _lines(self) -> Iterator[FoundRound | Adjustment]:
        at = rounds = 0
        if not self._cell(self._rows[0], "round"):
            self._check_totals(self._first)
            at = len(self._first)
        while at < len(self._rows):
            if self._cell(self._rows[at], "round") and self._first:
                rounds += 1
                yield self._round(self._rows[at : at + len(self._first)], rounds)
                at += len(self._first)
            else:
                yield self._adjustment(self._rows[at])
                at += 1

    def _round(self, rows: Sequence[Row], number: int) -> FoundRound:
        if number > limits.ROUNDS:
            raise Unreadable("too_many_rounds")
        numbers = {read_score(self._cell(row, "round") or "0") for row in rows}
        if numbers != {number} or [self._name(row) for row in rows] != self._names:
            self.row = rows[0]
            raise Unreadable("broken_game")
        scores = None
        if any(self._cell(row, "score") for row in rows):
            scores = tuple(read_score(self._cell(row, "score")) for row in rows)
            self._totals = [total + score for total, score in zip(self._totals, scores, strict=True)]
        self._check_totals(rows)
        trump = self._cell(rows[0], "trump")
        if trump and name_key(trump) not in _SUITS:
            raise Unreadable("not_a_trump", trump)
        closers, alone = self._marked(rows, "closed"), self._marked(rows, "alone")
        details = unprotected(self._cell(rows[-1], "details"))
        return FoundRound(scores, _SUITS.get(name_key(trump)), closers or (), alone or (), details)

    def _adjustment(self, row: Row) -> Adjustment:
        points = read_score(self._cell(row, "score"))
        running = read_score(self._cell(row, "running"), limit=None)
        named = [side for side, name in enumerate(self._names) if name == self._name(row)]
        # Two sides of one name are told apart by their totals.
        fitting = [side for side in named if self._totals[side] + points == running]
        if named and not fitting:
            raise Unreadable("totals_disagree", self._cell(row, "running"))
        if len(fitting) != 1:
            raise Unreadable("broken_game")
        self._totals[fitting[0]] = running
        return Adjustment(fitting[0], points, note=unprotected(self._cell(row, "note")))

    def _check_totals(self, rows: Sequence[Row]) -> None:
        for row, total in zip(rows, self._totals, strict=True):
            if read_score(self._cell(row, "running") or "0", limit=None) != total:
                raise Unreadable("totals_disagree", self._cell(row, "running"))

    def _marked(self, rows: Sequence[Row], field: str) -> tuple[int, ...] | None:
        """The sides with a 1 in the field, or None where it is empty for all."""
        for row in rows:
            if (cell := self._cell(row, field)) and yes_or_no(cell) is None:
                raise Unreadable("not_yes_or_no", cell)
        cells = [self._cell(row, field) for row in rows]
        return tuple(side for side, cell in enumerate(cells) if yes_or_no(cell)) if any(cells) else None
