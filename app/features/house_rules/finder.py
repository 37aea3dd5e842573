"""“Find your rules”: from a few things that any player knows to a preset, or to the start of house rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from app.features.house_rules.routes import WhichRules
from scoring import PRESETS, Biriba, Kind, Rules
from scoring.cards import JOKER_RANK

# None says that the table has no such thing.
Value = int | None


class Question(NamedTuple):
    about: Literal["jokers", "joker", "trump", "set"]
    answers: tuple[Value, ...]
    of: Callable[[Rules], Value]
    applied: Callable[[Rules, Value], Rules]


def _bonus(rules: Rules, kind: Kind) -> Value:
    return rules.bonus(Biriba(kind, clean=True)) if rules.knows(kind) else None


def _with_bonus(rules: Rules, kind: Kind, points: Value) -> Rules:
    """Most tables give a dirty biriba half."""
    if points is None:
        return rules
    return rules.with_bonuses({Biriba(kind, clean=True): points, Biriba(kind, clean=False): points // 2})


QUESTIONS = (
    Question(
        "jokers",
        (2, 4, 6),
        lambda rules: rules.jokers,
        lambda rules, count: replace(rules, jokers=count or 0),
    ),
    Question(
        "joker",
        (20, 25, 30, 50),
        lambda rules: rules.card_values[JOKER_RANK],
        lambda rules, points: replace(rules, card_values={**rules.card_values, JOKER_RANK: points or 0}),
    ),
    Question(
        "trump",
        (400, 500, 600, None),
        lambda rules: _bonus(rules, Kind.TRUMP_RUN),
        lambda rules, points: replace(_with_bonus(rules, Kind.TRUMP_RUN, points), trump=points is not None),
    ),
    Question(
        "set",
        (200, 300, None),
        lambda rules: _bonus(rules, Kind.SET),
        lambda rules, points: replace(_with_bonus(rules, Kind.SET, points), sets=points is not None),
    ),
)


def answered(form: WhichRules, question: int, answer: int) -> WhichRules:
    """The same answer again takes it back."""
    every = [*form.answers, *(None for _ in QUESTIONS[len(form.answers) :])]
    every[question] = None if every[question] == answer else answer
    return form.with_field("answers", None, tuple(every) if set(every) != {None} else ())


def found_rules(answers: Sequence[int | None]) -> Rules:
    """The preset that fits the most answers, changed to fit the others too."""
    given = [(one, one.answers[at]) for one, at in zip(QUESTIONS, answers, strict=False) if at is not None]

    def misfits(rules: Rules) -> list[tuple[Question, Value]]:
        return [(question, value) for question, value in given if question.of(rules) != value]

    # A table that has a trump is not playing Burraco, whatever its jokers are worth.
    has_trump = any(question.about == "trump" and value for question, value in given)
    presets = (preset for preset in PRESETS.values() if preset.trump or not has_trump)
    rules = min(presets, key=lambda preset: len(misfits(preset)))
    for question, value in misfits(rules):
        rules = question.applied(rules, value)
    return rules
