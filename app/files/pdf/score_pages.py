"""A game's score sheet, laid out for paper."""

from collections.abc import Iterator

from app.files.backup.export import Export, Gathering
from app.model.game import GameDocument
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.words import game_words as words
from app.words.listing import Align, Fonts, Listing, Row
from app.words.translator import Translator, number, signed
from scoring import Game, GameScore, score_game
from scoring.edits import starting_scores
from scoring.line_ups import last_sides
from scoring.sheet_lines import sheet_lines


def game_pdf(t: Translator, document: GameDocument, fonts: Fonts) -> bytes:
    from app.files.pdf.writing import write_pdf

    return write_pdf([_listing(t, document)], fonts, t.language)


async def history_pdf(
    t: Translator, repository: Repository, fonts: Fonts, progress: Progress | None = None
) -> Export:
    from app.files.pdf.writing import write_pdf

    gathering = Gathering(repository)
    listings = await gathering.by_date(lambda document: _listing(t, document), progress)
    return gathering.export([write_pdf(listings, fonts, t.language)])


def _listing(t: Translator, document: GameDocument) -> Listing:
    game = document.game
    t, score = t.under(game.rules), score_game(game)
    names = words.side_names(t, game)
    rules = "" if game.is_bare_result else words.rules_name(t, game.rules, document.rules_name)
    terms = "" if game.is_bare_result and game.target is None else words.terms(t, game)
    about = " · ".join(filter(None, (t.date(document.date), terms, rules)))
    teams = (
        f"{side.name}: {' & '.join(filter(None, side.players))}"
        for side in last_sides(game)
        if side.name and any(side.players)
    )
    right: Align = "right"
    return Listing(
        title=" – ".join(names),
        lines=tuple(filter(None, (about, *teams, document.notes))),
        head=("", *names),
        rows=(*_rows(t, document, score), Row((t("Totals"), *words.total_figures(score)), is_bold=True)),
        foot=(words.result(t, game, score),),
        # Five sides leave less room for the rounds' facts, or ordinary names would be broken.
        widths=(2.2 if len(names) <= 3 else 1.5, *(1,) * len(names)),
        aligns=("left", *[right] * len(names)),
    )


def _rows(t: Translator, document: GameDocument, score: GameScore) -> Iterator[Row]:
    game = document.game
    for line in sheet_lines(game):
        match line.kind:
            case "start":
                first = next(one for one in game.adjustments if one.is_starting_score)
                yield Row((words.adjustment_name(t, first, game), *map(number, starting_scores(game))))
            case "round":
                yield _round(t, document, score, line.at)
            case "adjustment":
                yield _adjustment(t, game, score, line.at)
            case "substitution":
                yield Row((words.substitution_text(t, game, line.at),))


def _round(t: Translator, document: GameDocument, score: GameScore, index: int) -> Row:
    game = document.game
    round, scores = game.rounds[index], score.rounds[index].scores
    teams, trump = words.team_names(t, game, round.alone, index), game.rules.counted_trump(round.trump)
    title = t("Round {number}", number=index + 1)
    facts = (
        "" if document.unknown_dealers else t("Dealt by: {name}", name=words.dealer_name(t, game, index)),
        "" if round.alone is None else t("Alone: {name}", name=teams[0]),
        "" if round.closed_by is None else t("Closed by: {side}", side=teams[round.closed_by]),
    )
    points = map(signed, scores) if scores else [t("error")] * len(game.sides)
    return Row(
        (f"{title} · {words.trump_name(t, trump)}" if trump else title, *map(number, score.running[index])),
        ("\n".join(filter(None, facts)), *points),
    )


def _adjustment(t: Translator, game: Game, score: GameScore, index: int) -> Row:
    adjustment = game.adjustments[index]
    before = ("",) * adjustment.side
    return Row(
        (words.adjustment_name(t, adjustment, game), *map(number, score.adjusted[index])),
        ("", *before, signed(adjustment.points)),
    )
