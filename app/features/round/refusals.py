"""Why a tap changed nothing, in one line."""

from app.features.round import to_enter
from app.features.round.blockers import Blocker
from app.features.round.draft import Draft
from app.features.round.pad import PadError
from app.model import limits
from app.words.game_words import cards_text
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
        "thirteen_first": t("A run holds one ace. Enter its 13 cards, then the wild at one end."),
        "full": t("That is more cards than any pack has."),
    }[error.reason]


def still_to_enter(t: Translator, draft: Draft) -> str:
    """Empty if a photo left nothing to enter at the draft's step."""
    cards = ", ".join(map(cards_text, to_enter.still_missing(draft.side, draft.step.kind)))
    return t("Now enter what was misread as: {cards}", cards=cards) if cards else ""


def of_blocker(t: Translator, draft: Draft, blocker: Blocker) -> str:
    typed, name = draft.entry.sides[blocker.side].typed, draft.name(t, blocker.side)
    return {
        "own_suit": of_error(t, PadError("suit_first")),
        "typed": t("“{value}” is not entered yet. Press Enter, or Undo.", value=typed),
        "wild": t("Tap the card that the wild stands for, or Undo."),
        "wild_in_half_meld": t("The wild is in no meld yet. Tap the meld's other end, or Undo."),
        "half_meld": t("That meld was left half done. Enter it, or tap Next again."),
        "minus": t("For a negative score, the − goes before the number."),
        "photo": t("Check the photo first, or retake it."),
        "to_enter": still_to_enter(t, draft.at(blocker.step)),
        "trump": t("Choose the trump first."),
        "alone": t("Choose who played alone first."),
        "closer": t("Choose who closed first."),
        "biribaki": t("Choose what happened with the biribaki."),
        "illegal_meld": t("A meld breaks the rules. Tap it to change it."),
        "counting": t("Still counting: {side}", side=name),
        "untouched": t("No cards or points were entered for this side: {side}.", side=name),
    }[blocker.kind]
