"""Games as CSV for Excel: one row for each side in each round."""

import csv
import io
import re
from collections.abc import Iterator

from app.storage.backup.export import Export, Gathering
from app.storage.format.dates import local_day
from app.storage.format.document import GameDocument
from app.storage.format.record import Record
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.words import game_words as words
from app.words.translator import LANGUAGES, Translator
from scoring import Side, score_game
from scoring.digest import has_known_closer
from scoring.people import People, current_name, person_key, seated_id

Row = list[str | int]
_ALWAYS = 11


# Excel reads these after a number as part of a number, a time or a date.
_NOT_A_WORD = re.compile(
    "[etz]|[ap]m?|[πμ]μ?|(jan|feb|apr|jun|jul|aug|sep|oct|nov|dec|ιαν|φεβ|απρ|ιου|αυγ|σεπ|οκτ|νοε|δεκ).*"
    "|gen(naio)?|mag(gio)?|giu(gno)?|lug(lio)?|ago(sto)?|set(tembre)?|ott(obre)?|dic(embre)?"
    "|mar(ch|zo)?|may|μαρ(τιο[συ])?|μαι(ο[συ])?"
)


def game_csv(t: Translator, document: GameDocument, people: People) -> bytes:
    return _csv(t, [list(_rows(t, document, people))])


async def history_csv(t: Translator, repository: Repository, progress: Progress | None = None) -> Export:
    gathering, games = Gathering(repository), []
    people = (await gathering.household()).people
    async for stored in gathering.games(progress):
        if isinstance(stored, Record) and not stored.status.deleted:
            games.append((stored.document.created, stored.id, list(_rows(t, stored.document, people))))
    return gathering.export([_csv(t, [rows for _, _, rows in sorted(games, key=lambda game: game[:2])])])


def _csv(t: Translator, games: list[list[Row]]) -> bytes:
    text = io.StringIO()
    # Excel splits on its region's list separator, and needs the byte order mark to read Greek.
    writer = csv.writer(text, delimiter=LANGUAGES[t.language].list_separator, quoting=csv.QUOTE_NONNUMERIC)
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
    ]
    lines: list[Row] = [[number, *row] for number, rows in enumerate(games, 1) for row in rows]
    # A later column is there only for a family that has a use for it.
    used = [at for at in range(len(head)) if at < _ALWAYS or any(line[at] != "" for line in lines)]
    writer.writerows([line[at] for at in used] for line in (head, *lines))
    return text.getvalue().encode("utf-8-sig")


def _rows(t: Translator, document: GameDocument, people: People) -> Iterator[Row]:
    game = document.game
    score = score_game(game)
    date = str(local_day(document.date) or "")
    named = [
        Side(
            side.name,
            tuple(current_name(seated_id(name, document.seating), name, people) for name in side.players),
        )
        for side in game.sides
    ]
    sides: list[Row] = [
        [
            date,
            game.target or "",
            _as_text(words.side_name(t, named, index)),
            _as_text(" & ".join(filter(None, side.players))),
            int(score.winner == index),
        ]
        for index, side in enumerate(named)
    ]
    if not game.rounds:
        yield from ([*side, "", "", "", "", 0, ""] for side in sides)
    for at, (round, scored) in enumerate(zip(game.rounds, score.rounds, strict=True)):
        trump = words.suit_name(t, round.trump) if round.trump and game.rules.trump else ""
        for index, side in enumerate(sides):
            points = "" if scored.scores is None else scored.scores[index]
            closed = int(round.closed_by == scored.tally_of(index)) if has_known_closer(round) else ""
            alone = int(round.alone == index) if game.partners_change else ""
            yield [*side, at + 1, trump, closed, points, score.running[at][index], alone]


def _as_text(name: str) -> str:
    """A name that could become a formula, a number or a date gets an apostrophe."""
    # An Excel that expects the other separator starts a new cell inside the quotes.
    name = re.sub(r'([,;\t\r\n][\s"]*)(?=[=+@-])', r"\1'", name)
    plain = person_key(name)
    has_a_word = any(not _NOT_A_WORD.fullmatch(letters) for letters in re.findall(r"[^\W\d_]+", plain))
    is_text = plain[:1].isalpha() or (plain[:1].isdigit() and has_a_word)
    return name if is_text or not name else f"'{name}"
