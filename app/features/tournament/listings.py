"""The standings and a round's tables as rows: for the room, the picture, the PDF and the terminal."""

from collections.abc import Iterator
from itertools import zip_longest

from app.features.tournament import wording
from app.model.tournament import TournamentDocument
from app.words.game_words import rules_name
from app.words.listing import Listing, Row
from app.words.translator import Translator, number, signed
from scoring.tournament.model import Match, Seating, Tournament
from scoring.tournament.standings import earned, played, standings


def standings_listing(t: Translator, document: TournamentDocument) -> Listing:
    tournament = document.tournament
    rows = (
        Row(
            (str(one.place), tournament.pairs[one.pair], str(one.victory_points), signed(one.difference)),
            is_bold=tournament.finished and one.place == 1,
        )
        for one in standings(tournament)
    )
    about = (
        (t("Final standings"),) if tournament.finished else (t("Standings"), wording.counted(t, tournament))
    )
    head = ("", t("Pair"), t("VP"), t("Difference"))
    foot = (t("VP: victory points"), _terms(t, document))
    return Listing(
        wording.title(t, tournament),
        about,
        head,
        tuple(rows),
        foot,
        (1, 7, 1.4, 2.6),
        ("right", "left", "right", "right"),
    )


def tables_listing(
    t: Translator, document: TournamentDocument, round: int, seating: Seating | None = None
) -> Listing:
    """`seating` is for a round that the tournament does not have yet."""
    tournament = document.tournament
    seating = tournament.rounds[round] if seating is None else seating
    rows = (_table_row(t, tournament, table, match) for table, match in enumerate(seating) if match.pairs)
    about = (t("Tables"), wording.round_name(t, tournament, round))
    head = ("", t("Pair"), t("Pair"))
    return Listing(
        wording.title(t, tournament),
        about,
        head,
        tuple(rows),
        (_terms(t, document),),
        (1, 5.5, 5.5),
        ("right", "left", "left"),
    )


def _table_row(t: Translator, tournament: Tournament, table: int, match: Match) -> Row:
    names = [tournament.pairs[pair] for pair in match.pairs]
    if match.is_sat_out:
        return Row(("–", names[0], t("Sits out")))
    gains = zip(match.scores, earned(match, tournament), strict=True)
    details = tuple(f"{number(score)} · {gain.victory_points} {t('VP')}" for score, gain in gains)
    return Row((str(table + 1), *names), ("", *details) if details else ())


def _terms(t: Translator, document: TournamentDocument) -> str:
    deals = t("Deals a match: {deals}", deals=document.tournament.deals)
    return " · ".join(
        filter(None, (t.date(document.played), rules_name(t, document.rules, document.rules_name), deals))
    )


def spreadsheet_rows(t: Translator, tournament: Tournament) -> Iterator[list[str | int]]:
    """The head, and a row a pair: its standing, then each of its rounds."""
    of_a_round = (t("Table"), t("Against"), t("Score"), t("Their score"), t("VP"))
    rounds = range(len(tournament.rounds))
    head = (f"{wording.round_number(t, round)}: {name}" for round in rounds for name in of_a_round)
    yield [t("Place"), t("Pair"), t("Victory points"), t("Difference"), *head]
    for one in standings(tournament):
        cells = (cell for round in rounds for cell in _round_cells(t, tournament, round, one.pair))
        yield [one.place, tournament.pairs[one.pair], one.victory_points, one.difference, *cells]


def _round_cells(t: Translator, tournament: Tournament, round: int, pair: int) -> tuple[str | int, ...]:
    own = played(tournament, pair, round)
    if own is None:
        return ("",) * 5
    points = "" if own.victory_points is None else own.victory_points
    if own.rivals is None:
        return "", t("Sits out"), "", "", points
    return own.table + 1, tournament.pairs[own.rivals], *(own.scores or ("", "")), points


def differences(t: Translator, one: TournamentDocument, other: TournamentDocument) -> Iterator[str]:
    """What this version has that the other lacks."""
    mine, theirs = one.tournament, other.tournament
    if (mine.name, _terms(t, one), mine.planned_rounds) != (
        theirs.name,
        _terms(t, other),
        theirs.planned_rounds,
    ):
        yield f"{wording.title(t, mine)} · {_terms(t, one)} · {wording.progress(t, mine)}"
    if _scoring(mine) != _scoring(theirs):
        steps = " ".join(map(str, mine.victory_table))
        yield f"{t('Victory points')}: {steps} · {t('Sits out')}: {mine.sit_out_points}"
    yield from (f"{t('Pair')}: {name}" for name in mine.pairs if name not in theirs.pairs)
    yield from (f"{t('Not playing')}: {mine.pairs[pair]}" for pair in sorted(mine.absent - theirs.absent))
    for round, (seating, others) in enumerate(zip_longest(mine.rounds, theirs.rounds, fillvalue=())):
        for table, match in enumerate(seating):
            if match.pairs and (match.pairs, match.scores) not in [
                (each.pairs, each.scores) for each in others
            ]:
                names = " – ".join(mine.pairs[pair] for pair in match.pairs)
                yield f"{wording.place(t, round, table)}: {names}: {wording.scores(match) or '–'}"


def _scoring(tournament: Tournament) -> tuple[object, ...]:
    return (
        tournament.victory_table,
        tournament.sit_out_points,
        tournament.sit_out_difference,
        tournament.avoid_repeats,
    )
