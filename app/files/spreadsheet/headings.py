"""What a column's heading says, in Greek, English or Italian."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from app.files.spreadsheet.dates import MONTHS
from app.files.spreadsheet.words import word_set, words_of

Topic = Literal[
    "other", "note", "target", "finished", "date", "year", "month", "day", "total", "score", "winner",
    "loser", "players", "side", "round", "game",
]  # fmt: skip

# The first topic with a word in the heading is its topic: "Score difference" is no score.
_TOPICS: dict[Topic, frozenset[str]] = {
    "other": word_set(
        "difference diff margin lead wins victories tally running cumulative average rounds hands duration "
        "minutes time place where location venue dealer biribas euro euros bet % "
        "διαφορά νίκες ήττες αθροιστικά αθροιστικό τρέχον μέσος γύροι μοιρασιές διάρκεια λεπτά ώρα τόπος "
        "μέρος τοποθεσία μοίρασε μπιρίμπες ευρώ στοίχημα "
        "differenza scarto vittorie vinte progressivo cumulativo media smazzate mani durata minuti ora luogo "
        "dove mazziere burrachi"
    ),
    "note": word_set(
        "note notes comment comments remark remarks memo σημείωση σημειώσεις σχόλιο σχόλια παρατήρηση "
        "παρατηρήσεις nota commento commenti osservazioni annotazioni"
    ),
    "target": word_set("target goal limit στόχος όριο traguardo obiettivo"),
    "finished": word_set("finished completed τελείωσε ολοκληρώθηκε finita conclusa"),
    "date": word_set("date dates when played timestamp ημερομηνία ημερ ημ ημνία πότε imerominia data quando"),
    "year": word_set("year season έτος χρονιά χρόνος anno stagione"),
    "month": word_set("month μήνας mese"),
    "day": word_set("day weekday ημέρα μέρα giorno"),
    "total": word_set("total totals sum σύνολο σύνολα άθροισμα totale totali somma tot"),
    "score": word_set(
        "score scores points pts result results final σκορ πόντοι βαθμοί βαθμολογία αποτέλεσμα τελικό skor "
        "pontoi punti punteggio punteggi risultato"
    ),
    "winner": word_set(
        "winner winners won winning νικητής νικητές νικήτρια νικητή νικητών νίκη κέρδισε κέρδισαν vince "
        "vincitore vincitori vincente vincenti vinta"
    ),
    "loser": word_set(
        "loser losers lost losing ηττημένος ηττημένοι ηττημένων χαμένος χαμένοι χαμένων έχασε έχασαν perde "
        "perdente perdenti sconfitti"
    ),
    "players": word_set(
        "player players name names partner παίκτης παίκτες παίχτης παίχτες όνομα ονόματα συμπαίκτης "
        "giocatore giocatori nome nomi compagno"
    ),
    "side": word_set(
        "team teams side sides pair pairs couple ομάδα ομάδας ομάδες ζευγάρι ζευγάρια ζεύγος omada squadra "
        "squadre coppia coppie"
    ),
    "round": word_set("round hand deal γύρος μοιρασιά smazzata mano"),
    "game": word_set("game match no nr n # number id παρτίδα παιχνίδι αγώνας αα αρ αριθμός partita numero"),
}
_LETTERS = [word_set(words) for words in ("a α", "b β", "c γ", "d δ", "e ε")]
_NUMBERS = [
    word_set(words)
    for words in (
        "1 i first πρώτη prima",
        "2 ii second δεύτερη seconda",
        "3 iii third τρίτη terza",
        "4 iv",
        "5",
    )
]
_POINTS_OF_VIEW = [
    word_set("us we our ours home εμείς μας εμάς emeis noi nostri casa"),
    word_set(
        "them they their theirs you away opponent opponents εσείς σας εσάς αυτοί τους αντίπαλοι αντίπαλος "
        "eseis voi loro vostri avversari ospiti"
    ),
]
_FILLERS = word_set("of the for s η ος ο του της των di del della")
_KNOWN = frozenset[str]().union(*_TOPICS.values(), *_LETTERS, *_NUMBERS, *_POINTS_OF_VIEW, _FILLERS)

_TOTALS = _TOPICS["total"] | word_set(
    "subtotal average averages avg mean wins max min best υποσύνολο συνολικά μέσος μο νίκες μέγιστο διαφορά "
    "subtotale media vittorie difference differenza"
)
_BESIDE_TOTALS = _KNOWN | word_set("grand overall so far games γενικό μερικό όρος έτους generale parziale")


@dataclass(frozen=True)
class Heading:
    text: str
    topic: Topic | None
    # From 0, as in "Team B", "Score 2" or "Them".
    side: int | None
    # Whose column it is, if it holds scores: all of "Ann & Nick" or "Us", and the Ann of "Score (Ann)".
    name: str
    # Whether it has no word but those that headings have.
    is_known: bool


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    words = words_of(text)
    if words in (("α", "α"), ("a", "a")):
        return Heading(text, "game", None, "", is_known=True)
    topics = [topic for topic, known in _TOPICS.items() if known.intersection(words)]
    is_known = bool(words) and all(word in _KNOWN for word in words)
    # These are too short or too common to count beside other words: "Maria N", "Mano & Ann", "Ora & Ugo".
    if not is_known and topics[:1] in (["game"], ["round"], ["day"]):
        topics = []
    side = _side_in(words, _LETTERS, _NUMBERS, _POINTS_OF_VIEW)
    if topics[:1] == ["score"] and {"winner", "loser"}.intersection(topics):
        side = int("loser" in topics)
    has_name = not is_known or _side_in(words, _POINTS_OF_VIEW) is not None
    name = _name_in(text) if has_name else ""
    return Heading(text, topics[0] if topics else None, side if is_known else None, name, is_known)


def is_total_label(cell: str) -> bool:
    """ "ΣΥΝΟΛΟ", "Total 2024" or "Σύνολο Αυγούστου", but not "total disaster"."""
    words = ("μο",) if words_of(cell) == ("μ", "ο") else words_of(cell)
    return not _TOTALS.isdisjoint(words) and all(
        word in _TOTALS or word in _BESIDE_TOTALS or word in MONTHS or word.isdigit() for word in words
    )


def _side_in(words: tuple[str, ...], *namings: list[frozenset[str]]) -> int | None:
    return next((side for naming in namings for side, names in enumerate(naming) if names & set(words)), None)


def _name_in(text: str) -> str:
    about_scores = _TOPICS["score"] | _TOPICS["total"]
    name = re.sub(r"[^\W\d_]+", lambda word: "" if about_scores & set(words_of(word[0])) else word[0], text)
    return text if name == text else re.sub(r"^(?:of|di|του|της) |['’]s$", "", name.strip(" ():-–_\n"))
