"""What a column is for. Sides are numbered from 0."""

from collections.abc import Sequence
from typing import Literal, cast, get_args

Role = Literal[
    # A whole date, or one that lacks only its year; or the parts of one, in a column each.
    "date", "day", "month", "year",
    # A team's name or its players.
    "side_0", "side_1", "side_2", "side_3", "side_4",
    # Only players: both in one column, or a column each.
    "players_0", "players_1", "players_2", "players_3", "players_4",
    "score_0", "score_1", "score_2", "score_3", "score_4",
    # Every side in one cell, and every score in one cell.
    "sides", "scores",
    # The score of whoever the heading names. It is blank when they did not play.
    "named_score",
    # A round's number, which means that the rows are not games.
    "round",
    "winner", "finished", "target", "note", "ignored",
]  # fmt: skip
SideRole = Literal["side", "players", "score"]
Problem = Literal["no_scores", "mixed_scores", "sides_without_scores", "two_tables"]

ROLES: tuple[Role, ...] = get_args(Role)
MAX_SIDES = 5


def role_for(kind: SideRole, side: int) -> Role:
    return cast(Role, f"{kind}_{side}")


def side_of(role: Role) -> int | None:
    return int(role[-1]) if role[-1].isdigit() else None


def kind_of(role: Role) -> str:
    """The role without its side: "score" for "score_1"."""
    return role if side_of(role) is None else role[:-2]


def may_repeat(role: Role) -> bool:
    return kind_of(role) in ("players", "named_score", "note", "ignored")


def has_date(roles: Sequence[Role]) -> bool:
    return "date" in roles or "day" in roles


def has_names(roles: Sequence[Role]) -> bool:
    return any(kind_of(role) in ("side", "players", "sides") for role in roles)


def problem_with(roles: Sequence[Role]) -> Problem | None:
    """Why no game can be read with these roles."""
    scored = {side_of(role) for role in roles if kind_of(role) == "score"}
    named = {side_of(role) for role in roles if kind_of(role) in ("side", "players")}
    if roles.count("date") > 1:
        return "two_tables"
    if bool(scored) + ("scores" in roles) + ("named_score" in roles) > 1:
        return "mixed_scores"
    if "named_score" in roles and has_names(roles):
        return "mixed_scores"
    if "scores" not in roles and len(scored) < 2 and roles.count("named_score") < 2:
        return "no_scores"
    return "sides_without_scores" if scored and not named <= scored else None
