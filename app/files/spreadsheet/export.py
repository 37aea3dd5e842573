"""Games as a spreadsheet: a row for each side in each round, or a row for each game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

import msgspec

from app.documents.game import write_content
from app.documents.round import write_round
from app.files.backup.export import Export, Gathering
from app.files.backup.matching import original_id
from app.files.spreadsheet.csv_file import as_text, csv_file
from app.files.spreadsheet.own_columns import DETAILS, ID
from app.files.spreadsheet.words import visible
from app.model.dates import local_day
from app.model.game import GameDocument
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.words import game_words as words
from app.words.translator import Translator
from scoring import GameScore, Side, score_game
from scoring.digest import has_known_closer
from scoring.edits import with_everyone
from scoring.line_ups import named_sides
from scoring.people import People, current_name, seated_id

Cell = str | int | date
Row = list[Cell]
_ALWAYS = 11


class _Line(NamedTuple):
    """What a row says of one side, in a round or outside any."""

    side: int
    running: Cell
    round: Cell = ""
    trump: str = ""
    closed: Cell = ""
    points: Cell = ""
    alone: Cell = ""
    note: str = ""
    details: str = ""


class _GameRows(NamedTuple):
    rows: list[Row]
    # Its target and its winner do not tell that it is over.
    is_stopped: bool


class _Result(NamedTuple):
    date: Cell
    sides: Row
    outcome: Row


def game_csv(t: Translator, document: GameDocument, people: People) -> bytes:
    return _as_csv(t, _by_round(t, [_game_rows(t, document, people)]))


async def history_spreadsheet(
    t: Translator,
    repository: Repository,
    progress: Progress | None = None,
    *,
    per_game: bool = False,
    as_xlsx: bool = False,
) -> Export:
    gathering = Gathering(repository)
    people = (await gathering.household()).people
    if per_game:
        rows = _by_game(t, await gathering.by_date(lambda one: _result(t, one, people), progress))
    else:
        rows = _by_round(t, await gathering.by_date(lambda one: _game_rows(t, one, people), progress))
    if not as_xlsx:
        return gathering.export([_as_csv(t, rows)])
    from app.files.spreadsheet.xlsx_file import xlsx_file

    return gathering.export(
        [xlsx_file([visible(one) if isinstance(one, str) else one for one in row] for row in rows)]
    )


def _as_csv(t: Translator, rows: list[Row]) -> bytes:
    def written(cell: Cell) -> str | int:
        return (
            as_text(visible(cell)) if isinstance(cell, str) else cell if isinstance(cell, int) else str(cell)
        )

    return csv_file(t, (list(map(written, row)) for row in rows))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode() if value else ""


def _details(document: GameDocument, score: GameScore, people: People) -> dict[str, Any]:
    """What the columns have no room for, and the game would count differently without."""
    game = document.game
    today = [_today(side, document, people) for side in game.everyone]
    content = write_content(replace(document, game=with_everyone(game, today)))
    names = ["match", "deals", "first_dealer", "dealers", "unknown_dealers", "substitutions"]
    names += ["sides"] if game.substitutions else []
    # A round's error is one by these rules.
    names += ["rules"] if any(one.scores is None for one in score.rounds) else []
    return {name: content[name] for name in names if content.get(name, 0) != 0}


def _by_round(t: Translator, games: list[_GameRows]) -> list[Row]:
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
        DETAILS,
        ID,
    ]
    lines: list[Row] = [[number, *row] for number, game in enumerate(games, 1) for row in game.rows]
    # A later column is there only for a family that has a use for it.
    used = [at for at in range(len(head)) if at < _ALWAYS or any(line[at] != "" for line in lines)]
    if not any(game.is_stopped for game in games):
        used = [at for at in used if head[at] != t("Finished")]
    return [[line[at] for at in used] for line in (head, *lines)]


def _game_rows(t: Translator, document: GameDocument, people: People) -> _GameRows:
    game, day = document.game, local_day(document.date) or ""
    score, names = score_game(game), _names(t, document, people)
    first, *others = _lines(t, document, score)
    rows: list[Row] = [
        [
            *(day, game.target or "", *names[line.side], int(score.winner == line.side)),
            *(line.round, line.trump, line.closed, line.points, line.running),
            *(line.alone, int(score.finished), line.note, line.details, original_id(document.id)),
        ]
        # The first row is never an adjustment's, so it has room for the game's own note.
        for line in (
            first._replace(note=document.notes, details=_json(_details(document, score, people))),
            *others,
        )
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
        yield from (_Line(side, 0 if score.has_scores else "") for side in sides)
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
                details=_json(write_round(round)) if scored.scores is None and side == sides[-1] else "",
            )
        yield from adjustments.get(at + 1, ())


def _by_game(t: Translator, games: list[_Result]) -> list[Row]:
    of_a_side = (t("Side"), t("Players"), t("Score"))
    count = max((len(game.sides) // len(of_a_side) for game in games), default=2)
    sides = [f"{word} {number + 1}" for number in range(count) for word in of_a_side]
    head: Row = [
        t("Date"),
        *sides,
        t("Winner"),
        t("Finished"),
        t("Target"),
        t("Rounds"),
        t("Note"),
        DETAILS,
        ID,
    ]
    lines: list[Row] = [
        [game.date, *game.sides, *[""] * (len(sides) - len(game.sides)), *game.outcome] for game in games
    ]
    has_details = any(line[-2] for line in lines)
    return [line if has_details else [*line[:-2], line[-1]] for line in (head, *lines)]


def _result(t: Translator, document: GameDocument, people: People) -> _Result:
    game = document.game
    score, names = score_game(game), _names(t, document, people)
    no_winner = t("A draw") if score.finished else ""
    details = {
        name: one for name, one in _details(document, score, people).items() if name in ("match", "deals")
    }
    if game.deals and not score.finished:
        details["deals"] = game.deals - len(game.rounds)
    return _Result(
        local_day(document.date) or "",
        [
            cell
            for name, total in zip(names, score.totals, strict=True)
            for cell in (*name, total if score.has_scores else "")
        ],
        [
            no_winner if score.winner is None else names[score.winner][0],
            int(score.finished),
            game.target or "",
            len(game.rounds) or "",
            document.notes,
            _json(details),
            original_id(document.id),
        ],
    )


def _names(t: Translator, document: GameDocument, people: People) -> list[tuple[str, str]]:
    """Each side's name and its players, as they are called today."""
    named = [_today(side, document, people) for side in named_sides(document.game)]
    # Doubled, an & inside a name is not taken for the one between partners.
    players = [
        " & ".join(re.sub(r"(?<!\S)&+(?!\S)", r"&\g<0>", name) for name in side.players if name)
        for side in named
    ]
    return [
        (side.name or players[at] or words.side_name(t, named, at), players[at])
        for at, side in enumerate(named)
    ]


def _today(side: Side, document: GameDocument, people: People) -> Side:
    names = (current_name(seated_id(name, document.seating), name, people) for name in side.players)
    return Side(side.name, tuple(names))
