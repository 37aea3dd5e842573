"""The tour's stops for a household's spreadsheet, which is looked at and never stored."""

import re
from collections.abc import Iterator

from tools.drivers.phone import Phone

_ROWS = """\
Μπιρίμπα στο εξοχικό
Ημερομηνία;Εμείς;Εσείς;Σκορ Α;Σκορ Β;Νικητής;Σημειώσεις
2/8/2019;Ελένη & Κωνσταντίνος-Αλέξανδρος;Μαρία & Χαράλαμπος;3.215;1.870;Α;Με διακοπή ρεύματος
;Ελένη & Μαρία;Κωνσταντίνος-Αλέξανδρος & Χαράλαμπος;-120;3.040
9/8/2019;Ελένη;Μαρία;3100;ξεχάσαμε
10/8/2019;Ελένη;Μαρία;2.560;3.005;Ελένη
"""


def stops(phone: Phone) -> Iterator[str]:
    """From the home screen, and back to it."""
    t = phone.t
    phone.from_menu(t("Backup"), then=t("Import a file"))
    phone.import_file(_ROWS.encode(), name="χωριό.csv", then=t("Check the games"))
    yield "spreadsheet-dates"
    phone.tap(t("Day first"), then=t.plural("Add {count} game", "Add {count} games", 2))
    last_score = re.compile(f"^{t('Column {letter}', letter='E')}")
    phone.reach(phone.button(last_score))
    yield "spreadsheet-columns"
    phone.reach(phone.button(t("The scores are right")))
    yield "spreadsheet-games"
    phone.tap(last_score, then=t("Less often:"))
    yield "spreadsheet-column-choice"
    phone.tap(t("Not used"), then=t("Nothing to add: go back"))
    yield "spreadsheet-columns-unclear"
    phone.tap(t("Back"), then=t("Save a backup"))
    phone.tap(t("Back"), then=t("New game"))
