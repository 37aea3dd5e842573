"""Games as CSV for Excel: a row for each side in each round, or a row for each game."""

from collections.abc import Iterator
from typing import NamedTuple

from app.files.backup.export import Export, Gathering
from app.files.spreadsheet.csv_file import as_text, csv_file
from app.model.game import GameDocument
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.words import game_words as words
from app.words.translator import Translator
from scoring import GameScore, Side, score_game
from scoring.digest import has_known_closer
from scoring.line_ups import named_sides
from scoring.people import People, current_name, seated_id

Cell = str | int
Row = list[Cell]
_ALWAYS = 11


class _Line(NamedTuple):
    """What a row says of one side, in a round or outside any."""

    side: int
    running: int
    round: Cell = ""
    trump: str = ""
    closed: Cell = ""
    points: Cell = ""
    alone: Cell = ""
    note: str = ""


class _GameRows(NamedTuple):
    rows: list[Row]
    # Its target and its winner do not tell that it is over.
    is_stopped: bool


class _Result(NamedTuple):
    date: str
    sides: Row
    outcome: Row


def game_csv(t: Translator, document: GameDocument, people: People) -> bytes:
    return _by_round(t, [_game_rows(t, document, people)])


async def history_csv(
    t: Translator, repository: Repository, progress: Progress | None = None, *, per_game: bool = False
) -> Export:
    gathering = Gathering(repository)
    people = (await gathering.household()).people
    if per_game:
        data = _by_game(t, await gathering.by_date(lambda one: _result(t, one, people), progress))
    else:
        data = _by_round(t, await gathering.by_date(lambda one: _game_rows(t, one, people), progress))
    return gathering.export([data])


def _by_round(t: Translator, games: list[_GameRows]) -> bytes:
    head: Row = [
        t("Game"),
        t("Date"),
        t("Target"),
        t("Side"),
        t("Players"),
        t("Won"),
        t("Round"),
        t("Trump"),
        t("Closed"),
        t("Score"),
        t("Running total"),
        t("Alone"),
        t("Finished"),
        t("Note"),
    ]
    lines: list[Row] = [[number, *row] for number, game in enumerate(games, 1) for row in game.rows]
    # A later column is there only for a family that has a use for it.
    used = [at for at in range(len(head)) if at < _ALWAYS or any(line[at] != "" for line in lines)]
    if not any(game.is_stopped for game in games):
        used = [at for at in used if head[at] != t("Finished")]
    return csv_file(t, ([line[at] for at in used] for line in (head, *lines)))


def _game_rows(t: Translator, document: GameDocument, people: People) -> _GameRows:
    game, date = document.game, document.day
    score, names = score_game(game), _names(t, document, people)
    first, *others = _lines(t, document, score)
    rows: list[Row] = [
        [
            *(date, game.target or "", *names[line.side], int(score.winner == line.side)),
            *(line.round, line.trump, line.closed, line.points, line.running),
            *(line.alone, int(score.finished), as_text(line.note)),
        ]
        # The first row is never an adjustment's, so it has room for the game's own note.
        for line in (first._replace(note=document.notes), *others)
    ]
    return _GameRows(rows, score.stopped)


def _lines(t: Translator, document: GameDocument, score: GameScore) -> Iterator[_Line]:
    game = document.game
    sides = range(len(game.sides))
    adjustments: dict[int, list[_Line]] = {}
    for one, totals in zip(game.adjustments, score.adjusted, strict=True):
        line = _Line(one.side, totals[one.side], points=one.points, note=one.note)
        adjustments.setdefault(one.after, []).append(line)
    if not game.rounds or 0 in adjustments:
        yield from (_Line(side, 0) for side in sides)
    yield from adjustments.get(0, ())
    for at, (round, scored) in enumerate(zip(game.rounds, score.rounds, strict=True)):
        for side in sides:
            yield _Line(
                side,
                score.running[at][side],
                round=at + 1,
                trump=words.suit_name(t, round.trump) if round.trump and game.rules.trump else "",
                closed=int(round.closed_by == scored.tally_of(side)) if has_known_closer(round) else "",
                points="" if scored.scores is None else scored.scores[side],
                alone=int(round.alone == side) if game.partners_change else "",
            )
        yield from adjustments.get(at + 1, ())


def _by_game(t: Translator, games: list[_Result]) -> bytes:
    of_a_side = (t("Side"), t("Players"), t("Score"))
    count = max((len(game.sides) // len(of_a_side) for game in games), default=2)
    sides = [f"{word} {number + 1}" for number in range(count) for word in of_a_side]
    head: Row = [t("Date"), *sides, t("Winner"), t("Finished"), t("Target"), t("Rounds"), t("Note")]
    lines: list[Row] = [
        [game.date, *game.sides, *[""] * (len(sides) - len(game.sides)), *game.outcome] for game in games
    ]
    return csv_file(t, (head, *lines))


def _result(t: Translator, document: GameDocument, people: People) -> _Result:
    game = document.game
    score, names = score_game(game), _names(t, document, people)
    no_winner = t("A draw") if score.finished else ""
    return _Result(
        document.day,
        [cell for name, total in zip(names, score.totals, strict=True) for cell in (*name, total)],
        [
            no_winner if score.winner is None else names[score.winner][0],
            int(score.finished),
            game.target or "",
            len(game.rounds) or "",
            as_text(document.notes),
        ],
    )


def _names(t: Translator, document: GameDocument, people: People) -> list[tuple[str, str]]:
    """Each side's name and its players, as they are called today."""
    named = [
        Side(
            side.name,
            tuple(current_name(seated_id(name, document.seating), name, people) for name in side.players),
        )
        for side in named_sides(document.game)
    ]
    return [
        (as_text(words.side_name(t, named, index)), as_text(" & ".join(filter(None, side.players))))
        for index, side in enumerate(named)
    ]
