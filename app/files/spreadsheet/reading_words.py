"""How a spreadsheet was read: its columns, its dates, and all that was assumed."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from app.files.spreadsheet.cells import Grid
from app.files.spreadsheet.layout import Layout
from app.files.spreadsheet.plan import Plan
from app.files.spreadsheet.results import Assumption, Skipped, SpreadsheetGame
from app.files.spreadsheet.roles import Role, kind_of, side_of
from app.words.translator import Translator
from scoring.rules import MAX_TARGET, MIN_TARGET

_MOST_ROWS_NAMED = 8
_LONGEST_CELL = 40


def shortened(cell: str) -> str:
    line = " ".join(cell[: 4 * _LONGEST_CELL].split())
    return line if len(line) <= _LONGEST_CELL else f"{line[: _LONGEST_CELL - 1]}…"


def column_name(t: Translator, layout: Layout, index: int) -> str:
    """By its letter, as a spreadsheet program shows it, and its heading."""
    first, last = divmod(index, len(ascii_uppercase))
    letters = (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]
    name, heading = t("Column {letter}", letter=letters), shortened(layout.columns[index].heading)
    return f"{name}, {t('“{heading}”', heading=heading)}" if heading else name


def used_columns(layout: Layout) -> list[int]:
    return [
        index
        for index, column in enumerate(layout.columns)
        if column.heading or column.sample or column.role != "ignored"
    ]


def role_name(t: Translator, role: Role) -> str:
    if (side := side_of(role)) is not None:
        of_a_side = {"side": t("Side"), "players": t("Players"), "score": t("Score")}
        return f"{of_a_side[kind_of(role)]} {side + 1}"
    return {
        "date": t("Date"),
        "day": t("Day"),
        "month": t("Month"),
        "year": t("Year"),
        "sides": t("All the sides"),
        "scores": t("All the scores"),
        "named_score": t("Score of the side in the heading"),
        "round": t("Round"),
        "winner": t("Winner"),
        "finished": t("Finished"),
        "target": t("Target"),
        "note": t("Note"),
        "ignored": t("Not used"),
    }[role]


def own_csv_text(t: Translator) -> str:
    return t("Biriba saved this spreadsheet, so its columns are known. Each round comes back as totals.")


def date_order_text(t: Translator, layout: Layout) -> str:
    """Empty where no date could be either way round."""
    if layout.day_first_reason == "not_ambiguous":
        return ""
    order = t("3/9 is read as 3 September.") if layout.day_first else t("3/9 is read as 9 March.")
    why = {
        "column": t("The other dates in the column are written that way."),
        "language": t("No date in the column settles it, so it follows your language."),
        "chosen": t("You chose that."),
    }[layout.day_first_reason]
    return f"{order} {why}"


def row_name(t: Translator, grid: Grid, row: SpreadsheetGame | Skipped) -> str:
    name = t("Row {number}", number=row.row)
    return f"{name} ({row.worksheet})" if len(grid.worksheets) > 1 else name


def found_count(t: Translator, count: int) -> str:
    return t.plural("{count} game found.", "{count} games found.", count)


def unreadable_count(t: Translator, count: int) -> str:
    return t.plural(
        "{count} row cannot be read, and is left out.",
        "{count} rows cannot be read, and are left out.",
        count,
    )


def assumption_lines(t: Translator, grid: Grid, plan: Plan) -> Iterator[str]:
    for assumption, games in plan.assumed.items():
        yield f"{assumption_text(t, assumption)} {_rows_text(t, grid, games)}"
    if grid.guessed_encoding:
        yield t("The letters were read as {encoding}. Check the names.", encoding=grid.guessed_encoding)
    if plan.worksheets_left_out:
        yield t("Worksheets with no games: {names}.", names=", ".join(plan.worksheets_left_out))


def assumption_text(t: Translator, assumption: Assumption) -> str:
    said: dict[Assumption, str] = {
        "date_order": t("The day and the month could be either way round."),
        "date_from_above": t("A game with no date has the date of the row above."),
        "year_from_title": t("A date with no year has the year of the title above it."),
        "partners_by_score": t("Two players with the same score are taken for partners."),
        "hyphen_in_name": t("A name with a hyphen is taken for one player, not a pair."),
        "hyphen_between_partners": t("Two names joined by a hyphen are taken for partners."),
        "uneven_sides": t("One side has fewer names than another. Check the names."),
        "target_dropped": t(
            "A target that is not from {low} to {high} is left out.", low=MIN_TARGET, high=MAX_TARGET
        ),
        "low_scores": t("The scores are low for whole games. Check that the rows are not rounds."),
        "dated_today": t("A game with no date gets today's."),
        "future_date": t("The date is in the future. Check it."),
        "highest_target": t("An unfinished game with no target is played to {target}.", target=MAX_TARGET),
        "round_dropped": t("A round with an error had no score, and is left out."),
        "note_cut": t("A very long note is cut short."),
    }
    return said[assumption]


def _rows_text(t: Translator, grid: Grid, games: Sequence[SpreadsheetGame]) -> str:
    has_worksheets = len(grid.worksheets) > 1
    rows = ", ".join(
        f"{game.row} ({game.worksheet})" if has_worksheets else str(game.row)
        for game in games[:_MOST_ROWS_NAMED]
    )
    if len(games) > _MOST_ROWS_NAMED:
        return t("Rows {rows} and {count} more.", rows=rows, count=len(games) - _MOST_ROWS_NAMED)
    return t.plural("Row {rows}.", "Rows {rows}.", len(games), rows=rows)
