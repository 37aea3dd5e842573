"""Why a tap changed nothing, in one line."""

from app.state.pad import PadError
from app.state.tallying import Question
from app.storage.format import limits
from app.storage.format.entry import SideEntry
from app.words.problem_words import illegal_text
from app.words.translator import Translator
from scoring import Illegal, NotationError


def of_error(t: Translator, error: Exception) -> str:
    if isinstance(error, NotationError):
        return t("“{value}” is not a card or a run. Try 3-9H or K K K.", value=error.token)
    if not isinstance(error, PadError):
        return t("A sum can be {limit} at most.", limit=limits.SUM)
    if isinstance(error.reason, Illegal):
        return illegal_text(t, error.reason)
    return {
        "meld_first": t("First enter the meld, then its wild."),
        "not_that_card": t("Tap one of the bright cards."),
        "suit_first": t("Answer first: is that 2 of the run's own suit?"),
        "neighbours": t("Tap the far end of the run, counting a wild's place too."),
        "full": t("That is more cards than any pack has."),
    }[error.reason]


def of_question(t: Translator, question: Question) -> str:
    return {
        "trump": t("Choose the trump first."),
        "closer": t("Choose who closed first."),
        "biribaki": t("Choose what happened with the biribaki."),
    }[question.about]


def of_leaving(t: Translator, side: SideEntry) -> str:
    """Empty unless something half done would otherwise go into the score unnoticed."""
    if side.asks_suit:
        return of_error(t, PadError("suit_first"))
    if side.anchor:
        return t("That meld was left half done. Enter it, or tap Next again.")
    if side.method == "total" and side.total_sum.endswith("-"):
        return t("For a negative score, the − goes before the number.")
    return ""
