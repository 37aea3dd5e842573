"""Why a spreadsheet, its columns or one of its rows cannot be read."""

from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.results import SkipReason
from app.files.spreadsheet.roles import Problem
from app.model import limits
from app.words.translator import Translator
from scoring.rules import MAX_TARGET, MIN_TARGET


def refusal_text(t: Translator, error: SpreadsheetError) -> str:
    limit = error.facts.get("limit", 0)
    too_much = {
        "too_large": t("It is larger than {megabytes} MB.", megabytes=limit >> 20),
        "zip_bomb": t("Unpacked, it is larger than {megabytes} MB.", megabytes=limit >> 20),
        "too_many_rows": t("It has more than {limit} rows.", limit=limit),
        "too_many_columns": t("It has more than {limit} columns.", limit=limit),
        "too_many_cells": t("It has more than {limit} cells.", limit=limit),
        "too_many_letters": t("Its cells hold more than {limit} letters.", limit=limit),
        "row_too_long": t("It has a row of more than {limit} letters.", limit=limit),
        "too_many_worksheets": t("It has more than {limit} worksheets.", limit=limit),
        "too_many_games": t("It has more than {limit} games.", limit=limit),
    }
    if error.reason in too_much:
        return f"{too_much[error.reason]} {t('Save a smaller part of it as a file of its own.')}"
    other_kind = t("Biriba cannot read this kind of spreadsheet. Save it as .xlsx or .csv first.")
    no_sheet = t("It is neither a backup nor a spreadsheet (.xlsx, .csv or .tsv).")
    return {
        "empty": t("There is nothing in it."),
        "no_games": t("It has no row with a game's scores."),
        "bloated": t("It has too much formatting, or too many empty cells. Save it as .csv first."),
        "binary": no_sheet,
        "not_a_sheet": no_sheet,
        "old_xls": other_kind,
        "ods": other_kind,
        "encrypted": t("It has a password. Save a copy without one first."),
        "damaged": t("It is damaged. Open it in Excel and save it again."),
    }[error.reason]


def columns_problem_text(t: Translator, problem: Problem) -> str:
    return {
        "no_scores": t("The scores were not found. Each side needs a column of scores, or one for all."),
        "mixed_scores": t("The columns give the scores or the sides in two different ways."),
        "sides_without_scores": t("One side has a column for its name, but none for its score."),
        "two_tables": t("There seem to be two tables side by side. Put one under the other."),
    }[problem]


def skip_text(t: Translator, reason: SkipReason) -> str:
    said: dict[SkipReason, str] = {
        "title": t("A title or a remark, with no game in it."),
        "header": t("The columns' headings."),
        "total": t("A row of totals."),
        "columns_unclear": t("The columns are not clear yet."),
        "other_layout": t("Its columns are not those of the other games."),
        "extra_cells": t("It has too many cells: a comma may have split a number."),
        "formula": t("A formula has no result saved. Open the file in Excel and save it again."),
        "no_date": t("The date is missing."),
        "not_a_date": t("The date cannot be read."),
        "no_year": t("The date has no year."),
        "doubtful_date": t("The other dates suggest that this one's parts are in another order."),
        "no_score": t("A score is missing."),
        "not_a_score": t("A score cannot be read."),
        "decimal_score": t("A score has decimals, or has lost its thousands."),
        "score_is_date": t("A score has been turned into a date."),
        "score_too_large": t("A score is past {limit}.", limit=limits.SUM),
        "maybe_total": t("It may be the sum of other rows, not a game."),
        "no_side": t("A side's name is missing."),
        "not_a_name": t("A name cannot be read."),
        "name_too_long": t("A name is longer than {limit} letters.", limit=limits.NAME),
        "too_many_players": t("A side has more than two players."),
        "too_many_sides": t("A game has two or three sides, or five single players."),
        "same_side_twice": t("The same side is there twice."),
        "unclear_partners": t("The scores do not show who were partners."),
        "round_not_game": t("It is one round, not a whole game."),
        "unfinished": t("The game is not finished, and has no target left to play for."),
        "not_yes_or_no": t("A cell should say yes or no."),
        "winner_disagrees": t("The winner does not have the highest score."),
        "broken_game": t("Some rows of this game are missing or out of order, so all of it is left out."),
        "totals_disagree": t("The running total does not match the scores, so all of this game is left out."),
        "not_a_trump": t("The trump is not a suit, so all of this game is left out."),
        "not_a_target": t(
            "The target is not from {low} to {high}, so all of this game is left out.",
            low=MIN_TARGET,
            high=MAX_TARGET,
        ),
        "too_many_rounds": t("A game holds {count} rounds at most.", count=limits.ROUNDS),
    }
    return said[reason]
