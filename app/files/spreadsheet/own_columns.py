"""The columns of our own two spreadsheets: a row for each side in each round, or a row for each game."""

from collections.abc import Sequence

from app.files.spreadsheet.words import words_of
from app.model import limits

# These two are the same in every language.
ID, DETAILS = "ID", "Biriba data"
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
    "id": (ID,),
    "details": (DETAILS,),
}
_OF_A_SIDE = {
    f"{field}{side}": tuple(f"{name} {side}" for name in (_REQUIRED | _OPTIONAL)[field])
    for field in ("side", "players", "score")
    for side in range(1, limits.SIDES + 1)
}
_PER_GAME = {"winner": ("Winner", "Κέρδισε", "Vince"), "rounds": ("Rounds", "Γύροι", "Smazzate")}
_SHAPES = [
    ({words_of(name): field for field, names in (_OPTIONAL | own).items() for name in names}, required)
    for own, required in (
        (_REQUIRED, set(_REQUIRED)),
        (_OF_A_SIDE | _PER_GAME, {*_PER_GAME, "finished", "side1", "players1", "score1", "score2"}),
    )
]


def own_columns(headings: Sequence[str]) -> dict[str, int] | None:
    """Where each field is, or None for any other spreadsheet."""
    for fields, required in _SHAPES:
        found = [(fields.get(words_of(heading), ""), column) for column, heading in enumerate(headings)]
        if (columns := dict(reversed(found))).keys() >= required:
            return columns
    return None
