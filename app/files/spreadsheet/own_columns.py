"""The columns of our own two sheets: one with a row for each side in each round, and one for each game."""

from collections.abc import Sequence

from app.files.spreadsheet.roles import MAX_SIDES, Role, SideRole, role_for
from app.files.spreadsheet.words import words_of

_REQUIRED = {
    "game": ("Game", "Παρτίδα", "Partita"),
    "side": ("Side", "Ομάδα", "Squadra"),
    "round": ("Round", "Γύρος", "Smazzata"),
    "score": ("Score", "Πόντοι", "Punti"),
    "running": ("Running total", "Σύνολο", "Totale progressivo"),
    "won": ("Won", "Νίκη", "Κέρδισε", "Vittoria", "Vinta"),
}
_OPTIONAL = {
    "date": ("Date", "Ημερομηνία", "Data"),
    "target": ("Target", "Στόχος", "Traguardo"),
    "players": ("Players", "Παίκτες", "Giocatori"),
    "trump": ("Trump", "Ατού", "Κόζι (ατού)", "Κόζι", "Atout"),
    "closed": ("Closed", "Κλείσιμο", "Chiusura"),
    "alone": ("Alone", "Μόνος", "Da solo"),
    "finished": ("Finished", "Τελείωσε", "Finita"),
    "note": ("Note", "Σημείωση", "Nota"),
}
_FIELDS = {words_of(name): field for field, names in (_REQUIRED | _OPTIONAL).items() for name in names}
_SHOWN_AS: dict[str, Role] = {
    "date": "date",
    "target": "target",
    "side": "side_0",
    "players": "players_0",
    "round": "round",
    "score": "score_0",
    "finished": "finished",
    "note": "note",
}

_OF_A_SIDE: dict[SideRole, tuple[str, ...]] = {
    "side": _REQUIRED["side"],
    "players": _OPTIONAL["players"],
    "score": _REQUIRED["score"],
}
_PER_GAME: dict[Role, tuple[str, ...]] = {
    "date": _OPTIONAL["date"],
    **{
        role_for(kind, side): tuple(f"{name} {side + 1}" for name in names)
        for kind, names in _OF_A_SIDE.items()
        for side in range(MAX_SIDES)
    },
    "winner": ("Winner", "Κέρδισε", "Vince"),
    "finished": _OPTIONAL["finished"],
    "target": _OPTIONAL["target"],
    "ignored": ("Rounds", "Γύροι", "Smazzate"),
    "note": _OPTIONAL["note"],
}
_PER_GAME_ROLES = {words_of(name): role for role, names in _PER_GAME.items() for name in names}


def per_game_roles(headings: Sequence[str], width: int) -> tuple[Role, ...] | None:
    """None for any other sheet. Guessing would miss a column that is empty, or whose one name is 007."""
    roles = [role for heading in headings if (role := _PER_GAME_ROLES.get(words_of(heading)))]
    if len(set(roles)) < len(headings) or not {"finished", "players_0", "players_1"} <= set(roles):
        return None
    return tuple(roles[column] if column < len(roles) else "ignored" for column in range(width))


def own_columns(headings: Sequence[str]) -> dict[str, int] | None:
    """Where each field is, or None for any other sheet."""
    columns: dict[str, int] = {}
    for column, heading in enumerate(headings):
        if field := _FIELDS.get(words_of(heading)):
            columns.setdefault(field, column)
    return columns if columns.keys() >= _REQUIRED.keys() else None


def own_roles(columns: dict[str, int], width: int) -> tuple[Role, ...]:
    roles = {column: _SHOWN_AS.get(field, "ignored") for field, column in columns.items()}
    return tuple(roles.get(column, "ignored") for column in range(width))
