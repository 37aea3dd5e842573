"""A role for each column of a table, from its heading first and then from its contents."""

from collections.abc import Sequence

from app.files.spreadsheet.headings import Topic
from app.files.spreadsheet.name_columns import (
    headed_name_columns,
    holds_every_side,
    likely_name_columns,
    name_roles,
    nearest_first,
    numbered,
    repeats_a_side,
)
from app.files.spreadsheet.numbers import split_scores
from app.files.spreadsheet.profiles import Profile
from app.files.spreadsheet.roles import MAX_SIDES, Role, role_for
from app.files.spreadsheet.score_columns import holds_years, score_columns

_BY_HEADING: dict[Topic | None, Role] = {"target": "target", "finished": "finished", "year": "year"}


def guess_roles(columns: Sequence[Profile]) -> tuple[Role, ...]:
    roles = _date_roles(columns)
    for column in columns:
        role = _BY_HEADING.get(column.topic)
        if column.topic == "note":
            roles[column.index] = "note"
        elif role and column.cells and role not in roles.values():
            roles.setdefault(column.index, role)
        elif column.topic == "round" and list(column.numbers.values())[:2] == [1, 2]:
            roles[column.index] = "round"
    roles |= _game_roles([column for column in columns if column.index not in roles])
    roles |= _other_roles([column for column in columns if column.index not in roles], columns, roles)
    return tuple(roles.get(column.index, "ignored") for column in columns)


def _date_roles(columns: Sequence[Profile]) -> dict[int, Role]:
    headed = [column for column in columns if column.topic == "date" and column.cells]
    parts = {column.topic: column for column in columns if column.topic in ("day", "month") and column.cells}
    dated = [
        column for column in columns if column.holds_dates and column.topic in ("date", "day", "game", None)
    ]
    if "month" in parts and not dated:
        day = parts.get("day") or next(iter(headed), None)
        if day and day.content == "number":
            return {day.index: "day", parts["month"].index: "month"}
    found = [column for column in dated if column.topic == "date"] or dated or headed
    if not found:
        return {}
    # A second date, with the same heading and scores before it, starts another table beside the first.
    twins = [
        column for column in found if column.heading == found[0].heading and column.index > found[0].index + 2
    ]
    has_scores_after = twins and any(
        column.content in ("number", "scores") for column in columns[twins[0].index + 1 :]
    )
    return {column.index: "date" for column in [found[0], *(twins if has_scores_after else [])]}


def _game_roles(columns: Sequence[Profile]) -> dict[int, Role]:
    scores, together = score_columns(columns), _scores_in_one_cell(columns)
    texts = [column for column in columns if column.content == "text"]
    if scores or together:
        texts = nearest_first(texts, together.index if together else scores[-1].index)
    names = headed_name_columns(texts)
    if together and (len(scores) < 2 or (together.topic == "score" and not _are_headed(scores, together))):
        sides = max([2, *(len(split_scores(cell) or ()) for cell in together.cells.values())])
        roles = _side_roles(texts, names, min(sides, MAX_SIDES), must_be_sure=False)
        return {**roles, together.index: "scores"}
    has_named_scores = _are_named(scores, names)
    sides = _count_sides(scores, names)
    roles = _side_roles(texts, names, sides, must_be_sure=has_named_scores)
    if not roles and sides > 2 and not has_named_scores and not _are_headed(scores, None):
        sides = 2
        roles = _side_roles(texts, names, sides, must_be_sure=False)
        sides = sides if roles else len(scores)
    if has_named_scores and not roles:
        return _named_scores(columns, scores)
    best = sorted(scores, key=lambda column: -round(column.fill, 1))[:sides]
    return roles | numbered("score", [column for column in scores if column in best])


def _are_named(scores: Sequence[Profile], names: Sequence[Profile]) -> bool:
    """Whether the scores' headings are people or teams. A and B are not, but the initials A and N are."""
    is_numbered = {column.heading.side for column in scores} == set(range(len(scores)))
    if is_numbered and (names or not all(column.heading.name for column in scores)):
        return False
    return sum(map(_has_a_name, scores)) > 1


def _has_a_name(column: Profile) -> bool:
    return bool(column.heading.name or (column.heading.text and column.topic in (None, "game", "round")))


def _are_headed(scores: Sequence[Profile], together: Profile | None) -> bool:
    """Beside "Score" with 2-1 in it, "Ann" and "Zoe" with thousands in them are the scores."""
    is_tally = together is not None and all(len(cell) < 6 for cell in together.cells.values())
    return is_tally or all(column.topic == "score" for column in scores)


def _scores_in_one_cell(columns: Sequence[Profile]) -> Profile | None:
    headed = [
        column for column in columns if column.topic == "score" and column.content in ("scores", "date")
    ]
    others = [
        column
        for column in columns
        if column.content == "scores"
        and column.topic in (None, "total", "game", "side")
        # Not times of day, nor a tally of wins.
        and any(
            len(score) > 2 for cell in column.cells.values() for score in split_scores(cell) or [cell[:3]]
        )
    ]
    return max(headed or others, key=lambda column: column.fill, default=None)


def _count_sides(scores: Sequence[Profile], names: Sequence[Profile]) -> int:
    teams = [column for column in names if column.topic != "players"] or names
    if 1 < len(teams) < len(scores) and not _are_headed(scores, None):
        return len(teams)
    return max(2, len(scores))


def _side_roles(
    texts: Sequence[Profile], names: Sequence[Profile], sides: int, must_be_sure: bool
) -> dict[int, Role]:
    if len(names) > 1:
        return name_roles(names, sides)
    unexplained = [column for column in texts if column.topic is None or column in names]
    if likely := likely_name_columns(unexplained, sides, must_be_sure):
        is_one_cell = any(" vs " in cell.lower() for column in likely for cell in column.cells.values())
        if not is_one_cell:
            return name_roles(likely, sides)
    candidates = [column for column in texts if column.topic in (None, "side", "players", "game")]
    together = next(filter(holds_every_side, candidates), None)
    if must_be_sure:
        return {}
    # "Opponent" alone names one side and leaves the other unnamed.
    return {together.index: "sides"} if together else numbered("side", names)


def _named_scores(columns: Sequence[Profile], scores: Sequence[Profile]) -> dict[int, Role]:
    # Somebody between two others is a player too, even if none of their few scores can be read.
    between = [
        column
        for column in columns
        if scores[0].index < column.index < scores[-1].index
        and column.topic is None
        and column.content in ("text", "date", "formula")
        and column.fill < 0.5
    ]
    return {column.index: "named_score" for column in (*scores, *between) if _has_a_name(column)}


def _other_roles(
    rest: Sequence[Profile], columns: Sequence[Profile], known: dict[int, Role]
) -> dict[int, Role]:
    roles: dict[int, Role] = {}
    sides = [columns[index] for index, role in known.items() if role.startswith("side_")]
    for column in rest:
        taken = {*known.values(), *roles.values()}
        is_unheaded = not column.heading.text
        if column.topic == "players" and not column.cells and "finished" in taken:
            # In our own sheet, no players means that the side's name is a team's.
            if (side := column.heading.side) is not None and role_for("side", side) in taken:
                roles[column.index] = role_for("players", side)
        elif column.content == "text" and (column.topic == "winner" or repeats_a_side(column, sides)):
            if "winner" not in taken and (column.topic == "winner" or is_unheaded):
                roles[column.index] = "winner"
        elif is_unheaded and holds_years(column) and "year" not in taken:
            roles[column.index] = "year"
        elif is_unheaded and column.content == "text" and column.index > max(known, default=len(columns)):
            roles[column.index] = "note"
    return roles
