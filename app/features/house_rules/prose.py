"""The rules in words, for the rules screen."""

from collections.abc import Iterator

from app.documents.rule_book import RULE_BOOK, Rule
from app.documents.rule_values import POINTS, Answers
from app.words.game_words import biriba_name
from app.words.translator import Translator, number, signed
from scoring import Game, Rules
from scoring.presets import variant_of


def _told_alone(t: Translator, rules: Rules) -> Iterator[tuple[Rule, str, int]]:
    """The rules with a line of their own, each with its label and value. One at its default has none."""
    for rule in RULE_BOOK.values():
        value = getattr(rules, rule.name)
        is_in_force = rule.applies(rules) and value not in (None, getattr(Rules, rule.name, None))
        if rule.label and is_in_force and not rule.is_woven_in:
            yield rule, rule.label(t), value


def other_points(t: Translator, rules: Rules) -> Iterator[tuple[str, str, str]]:
    """What else a side wins or loses points for: its name, the points, and the small print."""
    for rule, label, value in _told_alone(t, rules):
        if rule.value == POINTS:
            yield label, signed(value), rule.detail(t) if rule.detail else ""


def _other_rules(t: Translator, rules: Rules) -> Iterator[str]:
    for rule, label, value in _told_alone(t, rules):
        if isinstance(rule.value, Answers):
            yield f"{label}: {rule.value.words[value](t)}."
        elif rule.value != POINTS:
            yield f"{label}: {number(value)}."


def melds(t: Translator, rules: Rules) -> Iterator[str]:
    yield t(
        "A run is 3 to {longest} cards of one suit in a row. The ace is low or high, not in between.",
        longest=rules.longest_run,
    )
    if rules.longest_run > 13 and not rules.ace_to_ace:
        yield t("A run of 14 is 13 different cards and a wild, never two aces.")
    if not rules.sets:
        yield t("These rules allow no sets.")
    elif rules.set_of_twos is None:
        yield t("A set is 3 or more cards of one rank, never 2s.")
    else:
        yield t("A set is 3 or more cards of one rank. A set of 2s may hold one joker.")
    yield t("Jokers and 2s are wild, one to a meld. A 2 in its own place in its own suit is not wild.")
    yield t("Seven cards make a biriba. A dirty run can be cleaned only if its wild is its own suit's 2.")


def underpaid(t: Translator, rules: Rules) -> str:
    """Empty unless a longer or a trump biriba earns less than a lesser one."""
    if not rules.underpaid:
        return ""
    better, lesser = (f"{biriba_name(t, one)} ({rules.bonus(one)})" for one in rules.underpaid[0])
    return t("{better} earns less than {lesser}.", better=better, lesser=lesser)


def deal(t: Translator, rules: Rules, game: Game | None) -> Iterator[str]:
    if game and game.partners_change:
        yield t("Decks: {decks}. Jokers: {jokers}.", decks=rules.decks, jokers=rules.jokers)
        yield t(
            "Whoever takes the first biribaki, of 18 cards, plays alone. If nobody does, all count alone."
        )
        if len(game.sides) > 3:
            yield t(
                "The first and third players after that one are a pair, and so are the second and fourth."
            )
        yield t(
            "Each partner gets half of the pair's score, rounded up to the next {step}.", step=rules.half_step
        )
    else:
        yield t(
            "Decks: {decks}. Jokers: {jokers}. Each player gets 11 cards; each side has a biribaki of 11.",
            decks=rules.decks,
            jokers=rules.jokers,
        )


def discards(t: Translator, rules: Rules) -> Iterator[str]:
    if variant_of(rules).must_use_discards:
        yield t("You may take the discard pile only by using one of its cards at once.")


def play(t: Translator, rules: Rules, game: Game | None) -> Iterator[str]:
    variant = variant_of(rules)
    yield from deal(t, rules, game)
    if variant.deal_passes:
        yield (
            t("The deal passes to the left.")
            if variant.deal_passes == "left"
            else t("The deal passes to the right.")
        )
    yield from discards(t, rules)
    yield from _other_rules(t, rules)
    yield t("A side scores its melded cards and bonuses, less the cards that its players still hold.")
    yield from _how_it_ends(t, game)


def goal(t: Translator, game: Game | None) -> Iterator[str]:
    if game is None:
        yield t("The first side to reach the target wins.")
    elif game.target is not None:
        yield t("The first side to reach {target} wins.", target=game.target)
    if game and game.deals is not None:
        yield t("The game ends after round {number}.", number=game.deals)
    if game and (game.deals is not None or game.ended):
        yield t("When the game is stopped, the highest total wins; level leaders draw.")


def _how_it_ends(t: Translator, game: Game | None) -> Iterator[str]:
    lines = list(goal(t, game))
    if game is None or game.target is not None:
        lines.insert(
            1, t("If several reach it, the highest wins; if they are level, another round is played.")
        )
    yield from lines
