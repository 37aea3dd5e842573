"""The tour's stops for a household's spreadsheet, which is looked at and never stored."""

import re
from collections.abc import Iterator

from tools.drivers.phone import Phone

_SHEET = """\
Μπιρίμπα στο εξοχικό
Ημερομηνία;Εμείς;Εσείς;Σκορ Α;Σκορ Β;Σημειώσεις
2/8/2019;Ελένη & Κωνσταντίνος-Αλέξανδρος;Μαρία & Χαράλαμπος;3.215;1.870;Με διακοπή ρεύματος
;Ελένη & Μαρία;Κωνσταντίνος-Αλέξανδρος & Χαράλαμπος;-120;3.040
9/8/2019;Ελένη;Μαρία;3100;ξεχάσαμε
10/8/2019;Ελένη;Μαρία;2.560;3.005
"""


def stops(phone: Phone) -> Iterator[str]:
    """From the home screen, and back to it."""
    t = phone.t
    phone.from_menu(t("Backup"), then=t("Import a file"))
    phone.import_file(_SHEET.encode(), name="χωριό.csv", then=t("Check the games"))
    yield "spreadsheet-games"
    phone.reach(phone.button(t("Month first")))
    yield "spreadsheet-dates"
    last_score = re.compile(f"^{t('Column {letter}', letter='E')}")
    phone.reach(phone.button(last_score))
    yield "spreadsheet-columns"
    phone.tap(last_score, then=t("Less often:"))
    yield "spreadsheet-column-role"
    phone.tap(t("Not used"), then=t("Add the games"))
    yield "spreadsheet-columns-unclear"
    phone.tap(t("Back"), then=t("Save a backup"))
    phone.tap(t("Back"), then=t("New game"))
