"""A game as plain text: the itemised sheet, and the short message to share."""

from collections.abc import Iterator

from app.storage.format.document import GameDocument
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import Translator
from scoring import GameScore

_WIDTH = 44


def itemised_sheet(t: Translator, document: GameDocument, score: GameScore) -> Iterator[str]:
    game = document.game
    t, names = t.under(game.rules), words.side_names(t, game.sides)
    yield " – ".join(names)
    yield _terms(t, document)
    for index, (round, scored) in enumerate(zip(game.rounds, score.rounds, strict=True)):
        teams, title = words.team_names(t, game, round.alone), t("Round {number}", number=index + 1)
        yield ""
        yield f"{title} · {words.trump_name(t, round.trump)}" if game.rules.trump else title
        for at, (name, side) in enumerate(zip(teams, scored.sides, strict=True)):
            yield f"  {name:<{_WIDTH + 2}} {'–' if scored.scores is None else side.total:>6}"
            for line in side.lines:
                yield f"    {words.line_name(t, line):<{_WIDTH}} {line.points:>+6}"
            if len(scored.teams[at]) > 1 and scored.scores is not None:
                yield f"  {t('Half each'):<{_WIDTH + 2}} {scored.shares[at]:>6}"
        for problem in scored.problems:
            severity = t("Error") if problem.severity == "error" else t("Warning")
            text = problem_text(t, problem, game.rules)
            yield f"  {severity} [{problem.code}] {teams[problem.side]}: {text}"
    yield ""
    yield t("Totals")
    for name, total in zip(names, score.totals, strict=True):
        yield f"  {name:<{_WIDTH + 2}} {total:>6}"
    yield words.result(t, game.sides, score)


def share_text(t: Translator, document: GameDocument, score: GameScore) -> str:
    game = document.game
    totals = zip(words.side_names(t, game.sides), score.totals, strict=True)
    rounds = (" / ".join(map(str, round.scores or "–")) for round in score.rounds)
    return "\n".join(
        (
            f"{t('Biriba')} · {t.date(document.date)}",
            words.result(t, game.sides, score),
            *(f"{name}: {total}" for name, total in totals),
            "",
            *(f"{number}. {scores}" for number, scores in enumerate(rounds, 1)),
            _terms(t, document),
        )
    )


def _terms(t: Translator, document: GameDocument) -> str:
    rules = words.rules_name(t, document.game.rules, document.rules_name)
    return f"{words.terms(t, document.game)} · {rules}"
