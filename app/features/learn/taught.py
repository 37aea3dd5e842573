"""Which game is explained, and what some cards come to in it."""

from collections import Counter
from typing import NamedTuple

from app.features.game.open_game import OpenGame
from app.features.game.routes import InGame
from app.session.household import house_rules_id, house_rules_key
from app.session.session import Session
from app.words.game_words import card_name, rules_name
from app.words.problem_words import illegal_text
from app.words.translator import Translator
from scoring import PRESETS, Game, Illegal, Meld, Reason, Rules, SideScore, Suit, Tally, read_meld
from scoring.cards import JOKER, Cards
from scoring.presets import DEFAULT_PRESET
from scoring.round import score_tally


class Taught(NamedTuple):
    game: Game
    rules_name: str


def taught(session: Session) -> Taught:
    """The open game, when it was reached from there. Otherwise the next one, which starts from the last."""
    t, settings, household, playing = session.t, session.settings, session.household, session.of(OpenGame)
    if playing.is_open and (session.is_guest or session.navigation.last(InGame)):
        return Taught(playing.game, rules_name(t, playing.game.rules, playing.record.document.rules_name))
    id = household.stored.todays_rules_id(house_rules_id(settings.rules))
    name, rules = household.rules_for(house_rules_key(id) if id else settings.rules) or (
        "",
        PRESETS[DEFAULT_PRESET],
    )
    players = sum(len(side.players) for side in settings.sides)
    rules = rules.with_three_decks() if settings.three_decks and players == 3 else rules
    game = Game(
        rules=rules.for_players(players, partners_change=settings.partners_change),
        target=settings.target if settings.deals is None else None,
        deals=settings.deals,
        sides=settings.sides,
        partners="changing" if settings.partners_change else "fixed",
    )
    return Taught(game, rules_name(t, rules, name))


def judged(t: Translator, cards: Cards, rules: Rules) -> Meld | str:
    """The meld that they make, or why they make none."""
    for card, found in Counter(cards).items():
        if found > (expected := rules.jokers if card == JOKER else rules.decks):
            said = card_name(t, card)
            return t(
                "{card}: {found} entered, but the pack has {expected}.",
                card=said,
                found=found,
                expected=expected,
            )
    reading = read_meld(cards, rules)
    return illegal_text(t, reading) if isinstance(reading, Illegal) else reading


def worth(meld: Meld, rules: Rules, trump: Suit | None = None) -> SideScore:
    """Its cards and its bonus, without what the rest of a round adds."""
    lines = score_tally(Tally(melds=(meld.cards,)), rules, trump=trump).lines
    return SideScore(tuple(line for line in lines if line.reason in (Reason.MELD, Reason.BIRIBA)))
