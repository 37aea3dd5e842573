"""Games as CSV for Excel: one row for each side in each round."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime

from app.storage.backup.export import Backup
from app.storage.format.document import GameDocument
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.words import game_words as words
from app.words.translator import Translator
from scoring import score_game

Row = list[str | int]


def game_csv(t: Translator, document: GameDocument) -> bytes:
    return _csv(t, [list(_rows(t, document))])


async def history_csv(t: Translator, repository: Repository, progress: Progress | None = None) -> Backup:
    games, unreadable, recovered = [], 0, 0
    async for record in repository.records(progress):
        if isinstance(record, Exception):
            unreadable += 1
        else:
            recovered += record.status.recovered
            games.append((record.document.created, record.id, list(_rows(t, record.document))))
    return Backup([_csv(t, [rows for _, _, rows in sorted(games)])], len(games), unreadable, recovered)


def _csv(t: Translator, games: list[list[Row]]) -> bytes:
    text = io.StringIO()
    # Excel splits on its region's list separator, and needs the byte order mark to read Greek.
    writer = csv.writer(text, delimiter=";" if t.language == "el" else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [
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
        ]
    )
    writer.writerows([number, *row] for number, rows in enumerate(games, 1) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _rows(t: Translator, document: GameDocument) -> Iterator[Row]:
    game = document.game
    score = score_game(game)
    date = f"{datetime.fromisoformat(document.created).astimezone():%Y-%m-%d}" if document.created else ""
    sides: list[Row] = [
        [
            date,
            game.target,
            _as_text(words.side_name(t, game.sides, index)),
            _as_text(" & ".join(filter(None, side.players))),
            int(score.winner == index),
        ]
        for index, side in enumerate(game.sides)
    ]
    if not game.rounds:
        yield from ([*side, "", "", "", "", 0] for side in sides)
    for at, (round, scored) in enumerate(zip(game.rounds, score.rounds, strict=True)):
        trump = words.suit_name(t, round.trump) if round.trump else ""
        for index, side in enumerate(sides):
            points = "" if scored.scores is None else scored.scores[index]
            yield [*side, at + 1, trump, int(round.closed_by == index), points, score.running[at][index]]


def _as_text(name: str) -> str:
    """Only a name that starts with a letter is sure not to become a formula, a number or a date."""
    # An Excel that expects the other separator starts a new cell inside the quotes.
    name = re.sub(r'([,;\t\r\n][\s"]*)(?=[=+@-])', r"\1'", name)
    starts_with_letter = unicodedata.normalize("NFKC", name)[:1].isalpha()
    return name if starts_with_letter or not name else f"'{name}"
