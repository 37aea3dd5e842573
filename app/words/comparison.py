"""Two versions of a game, line by line."""

from collections.abc import Callable, Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from app.model.game import GameDocument
from app.words import game_words as words
from app.words.translator import Translator, number, signed
from scoring import Game, Rules, score_game


class Line(NamedTuple):
    label: str
    # One for each version; none for rounds that are the same in both.
    values: tuple[str, ...] = ()
    differs: bool = False


def compared(
    t: Translator, one: GameDocument, other: GameDocument, own_rules: Callable[[Rules, Rules], list[str]]
) -> Iterator[Line]:
    """`own_rules` says what the second rules have that the first have not: their names may be the same."""

    def rules(it: GameDocument) -> str:
        rival = other if it is one else one
        name = words.rules_name(t, it.game.rules, it.rules_name)
        return "\n".join((name, *own_rules(rival.game.rules, it.game.rules)))

    def fact(
        label: str, value: Callable[[GameDocument], object], said: Callable[[GameDocument], str]
    ) -> list[Line]:
        return [Line(label, (said(one), said(other)), True)] if value(one) != value(other) else []

    scores = [score_game(version.game) for version in (one, other)]
    for side, name in enumerate(words.side_names(t, one.game)):
        totals = tuple(number(score.totals[side]) if side < len(score.totals) else "–" for score in scores)
        yield Line(name, totals, totals[0] != totals[1])
    yield from fact(
        t("Names"),
        lambda it: [side.name for side in it.game.sides],
        lambda it: "\n".join(words.side_names(t, it.game)),
    )
    yield from fact(
        t("Players"),
        lambda it: ([side.players for side in it.game.sides], it.seating),
        lambda it: "\n".join(" & ".join(filter(None, side.players)) or "–" for side in it.game.sides),
    )
    yield from fact(
        t("Partners"),
        lambda it: it.game.partners,
        lambda it: t("One against the others") if it.game.partners_change else "–",
    )
    yield from fact(t("Target"), lambda it: (it.game.target, it.game.deals), lambda it: _target(t, it.game))
    yield from fact(
        t("Finished early"), lambda it: it.game.ended, lambda it: t("Yes") if it.game.ended else "–"
    )
    yield from fact(t("Date"), lambda it: it.day, lambda it: t.date(it.date) or "–")
    yield from fact(
        t("Penalty or bonus"), lambda it: it.game.adjustments, lambda it: _adjustments(t, it.game)
    )
    yield from fact(
        t("A substitute"), lambda it: it.game.substitutions, lambda it: _substitutions(t, it.game)
    )
    yield from fact(t("Another dealer"), lambda it: it.game.dealers, lambda it: _dealers(t, it.game))
    yield from fact(
        t("Rules"),
        lambda it: (it.game.rules, it.rules_name),
        rules,
    )
    yield from fact(
        t("Who deals first?"),
        lambda it: it.game.first_dealer,
        lambda it: words.dealer_name(t, it.game, 0),
    )
    yield from fact(t("Note"), lambda it: it.notes, lambda it: it.notes or "–")
    pairs = list(zip_longest(one.game.rounds, other.game.rounds))
    for is_same, group in groupby(range(len(pairs)), key=lambda at: pairs[at][0] == pairs[at][1]):
        first, *more = rounds = list(group)
        if is_same and more:
            yield Line(t("Rounds {first} to {last} are the same.", first=first + 1, last=more[-1] + 1))
        elif is_same:
            yield Line(t("Round {number} is the same.", number=first + 1))
        else:
            for at in rounds:
                points = (score.rounds[at].scores if at < len(score.rounds) else None for score in scores)
                said = tuple(" / ".join(map(number, each)) if each else "–" for each in points)
                yield Line(t("Round {number}", number=at + 1), said, True)


def _target(t: Translator, game: Game) -> str:
    return str(game.target or "–") if game.deals is None else words.terms(t, game)


def _adjustments(t: Translator, game: Game) -> str:
    names = words.side_names(t, game)
    lines = (
        f"{words.adjustment_name(t, one, game)}: {names[one.side]} {signed(one.points)}"
        for one in game.adjustments
    )
    return "\n".join(lines) or "–"


def _substitutions(t: Translator, game: Game) -> str:
    lines = (
        f"{t('Round {number}', number=one.after + 1)}: {words.substitution_text(t, game, at)}"
        for at, one in enumerate(game.substitutions)
    )
    return "\n".join(lines) or "–"


def _dealers(t: Translator, game: Game) -> str:
    lines = (
        f"{t('Round {number}', number=one.after + 1)}: {words.dealer_name(t, game, one.after)}"
        for one in game.dealers
    )
    return "\n".join(lines) or "–"
