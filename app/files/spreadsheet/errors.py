"""Why a whole file is refused."""

from typing import Literal

Refusal = Literal[
    "empty",
    # Each of these has the fact `limit`.
    "too_large",
    "too_many_rows",
    "too_many_columns",
    "too_many_cells",
    "too_many_letters",
    "row_too_long",
    "too_many_worksheets",
    "too_many_games",
    "zip_bomb",
    # These have no facts.
    "bloated",
    "binary",
    "old_xls",
    "ods",
    "encrypted",
    "damaged",
    "not_a_spreadsheet",
    "no_games",
]


class SpreadsheetError(Exception):
    def __init__(self, reason: Refusal, **facts: int) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts
