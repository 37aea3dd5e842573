"""How to play, in a few steps. Every number and every example comes from the rules that it is given."""

from collections.abc import Iterator
from typing import NamedTuple

from app.features.house_rules import prose
from app.features.house_rules.lines import opening_in_words
from app.words import game_words as words
from app.words.translator import Translator, signed
from scoring import Biribaki, Game, Meld, Rules, Suit, parse_cards, read_meld

_TRUMP = Suit.HEARTS
_BIRIBAS = ("4-10S", "4-6C JK 8-10C", "4-10H")


class Example(NamedTuple):
    meld: Meld
    caption: str


class Lesson(NamedTuple):
    title: str
    parts: list[str | Example]


def lessons(t: Translator, game: Game) -> list[Lesson]:
    rules, goal = game.rules, prose.goal(t, game)
    return [
        Lesson(t("The aim"), [t("Lay your cards down in melds, for points."), *goal]),
        Lesson(t("Melds"), list(_melds(t, rules))),
        Lesson(t("Biribas"), list(_biribas(t, rules))),
        Lesson(t("The deal"), [*prose.deal(t, rules, game), *_trump(t, rules)]),
        Lesson(t("Your turn"), list(_turn(t, rules))),
        Lesson(t("Closing and biribaki"), list(_closing(t, rules))),
    ]


def _example(notation: str, rules: Rules, caption: str) -> Iterator[Example]:
    """None where these rules do not allow it."""
    meld = read_meld(parse_cards(notation if rules.jokers else notation.replace("JK", "2D")), rules)
    if isinstance(meld, Meld):
        yield Example(meld, caption)


def _trump(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.trump:
        yield t("One card is turned up. Its suit is trump for the round.")


def _turn(t: Translator, rules: Rules) -> Iterator[str]:
    yield t("Draw one card, or take the whole discard pile.")
    yield from prose.discards(t, rules)
    yield t("Lay new melds or add to your side's, if you wish. Then discard one card.")
    if steps := opening_in_words(t, rules):
        yield f"{t('Opening minimum')}. " + " ".join(f"{label}: {points}." for label, points in steps)


def _melds(t: Translator, rules: Rules) -> Iterator[str | Example]:
    yield from _example("5-7H", rules, t("A run: 3 or more of one suit, in a row"))
    yield from _example("KS KH KC", rules, t("A set: 3 or more of one rank"))
    if not rules.sets:
        yield t("These rules allow no sets.")
    wild = t("A joker or a 2 stands for any card, one to a meld")
    yield from _example(
        "9S JK JS", rules, wild if rules.jokers else t("A 2 stands for any card, one to a meld")
    )


def _biribas(t: Translator, rules: Rules) -> Iterator[str | Example]:
    yield t("A meld of 7 or more cards is a biriba. With no wild it is clean.")
    for notation in _BIRIBAS if rules.trump else _BIRIBAS[:-1]:
        for meld, _ in _example(notation, rules, ""):
            if biriba := meld.biriba(_TRUMP, rules):
                yield Example(meld, f"{words.biriba_name(t, biriba)}: {signed(rules.bonus(biriba))}")


def _closing(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.biribaki_needs_biriba:
        yield t("When your hand is empty and your side has a biriba, take the biribaki: a second hand.")
    else:
        yield t("When your hand is empty, take the biribaki: a second hand.")
    if rules.close_needs_clean:
        yield t("After that, empty your hand to close the round. Your side needs a clean biriba.")
    else:
        yield t("After that, empty your hand to close the round. Your side needs a biriba.")


def round_points(t: Translator, rules: Rules) -> list[tuple[str, str]]:
    """What a side wins or loses besides its cards and biribas."""
    named = [(t("Closing"), rules.closing)]
    named += [(words.biribaki_name(t, state), rules.biribaki[state]) for state in Biribaki]
    others = [(label, points) for label, points, _ in prose.other_points(t, rules)]
    return [*((label, signed(points)) for label, points in named if points), *others]
