"""The columns of our own CSV, which has a row for each side in each round."""

from collections.abc import Sequence

from app.sheets.roles import Role
from app.sheets.words import words_of

_REQUIRED = {
    "game": ("Game", "Παρτίδα", "Partita"),
    "side": ("Side", "Ομάδα", "Squadra"),
    "round": ("Round", "Γύρος", "Smazzata"),
    "score": ("Score", "Πόντοι", "Punti"),
    "running": ("Running total", "Σύνολο", "Totale progressivo"),
    "won": ("Won", "Νίκη", "Κέρδισε", "Vinta"),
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
