"""A game as plain text: the itemised sheet, and the short message to share."""

from collections.abc import Iterator

from app.model.game import GameDocument
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import Translator
from scoring import Adjustment, Game, GameScore, RoundScore
from scoring.sheet_lines import SheetLine, sheet_lines

_WIDTH = 44


def itemised_sheet(t: Translator, document: GameDocument, score: GameScore) -> Iterator[str]:
    game = document.game
    t, names = t.under(game.rules), words.side_names(t, game)
    yield " – ".join(names)
    yield _terms(t, document)
    for line in sheet_lines(game):
        yield ""
        if line.kind == "round":
            yield from _itemised_round(t, game, line.at, score.rounds[line.at])
        elif line.kind == "substitution":
            yield words.substitution_text(t, game, line.at)
        else:
            lines = _adjustments(game, line)
            yield words.adjustment_name(t, lines[0], game)
            yield from (f"  {names[one.side]:<{_WIDTH + 2}} {one.points:>+6}" for one in lines)
    yield ""
    yield t("Totals")
    for name, total in zip(names, score.totals, strict=True):
        yield f"  {name:<{_WIDTH + 2}} {total if score.has_scores else '–':>6}"
    yield words.result(t, game, score)


def _adjustments(game: Game, line: SheetLine) -> list[Adjustment]:
    return (
        [one for one in game.adjustments if one.is_starting_score]
        if line.kind == "start"
        else [game.adjustments[line.at]]
    )


def _itemised_round(t: Translator, game: Game, index: int, scored: RoundScore) -> Iterator[str]:
    round = game.rounds[index]
    teams, title = words.team_names(t, game, round.alone, index), t("Round {number}", number=index + 1)
    yield f"{title} · {words.trump_name(t, round.trump)}" if game.rules.trump else title
    for at, (name, side) in enumerate(zip(teams, scored.sides, strict=True)):
        yield f"  {name:<{_WIDTH + 2}} {'–' if scored.scores is None else side.total:>6}"
        for line in side.lines:
            yield f"    {words.line_name(t, line):<{_WIDTH}} {line.points:>+6}"
        if len(scored.teams[at]) > 1 and scored.scores is not None:
            yield f"  {t('Half each'):<{_WIDTH + 2}} {scored.shares[at]:>6}"
    for problem in scored.problems:
        severity = t("Error") if problem.severity == "error" else t("Warning")
        yield f"  {severity} [{problem.code}] {teams[problem.side]}: {problem_text(t, problem, game.rules)}"


def share_text(t: Translator, document: GameDocument, score: GameScore, evening: str = "") -> str:
    game = document.game
    totals = zip(words.side_names(t, game), score.totals, strict=True)
    sheet = [_in_brief(t, game, score, line) for line in sheet_lines(game)]
    return "\n".join(
        (
            f"{words.game_name(t, game.rules)} · {t.date(document.date)}",
            words.result(t, game, score),
            *(f"{name}: {total}" if score.has_scores else name for name, total in totals),
            *([evening] if evening else ()),
            *(("", *sheet, _terms(t, document)) if game.rounds else ()),
        )
    )


def _in_brief(t: Translator, game: Game, score: GameScore, line: SheetLine) -> str:
    if line.kind == "round":
        return f"{line.at + 1}. {' / '.join(map(str, score.rounds[line.at].scores or '–'))}"
    if line.kind == "substitution":
        return words.substitution_text(t, game, line.at)
    lines = _adjustments(game, line)
    points = (sum(one.points for one in lines if one.side == side) for side in range(len(game.sides)))
    return f"{words.adjustment_name(t, lines[0], game)}: {' / '.join(map(str, points))}"


def _terms(t: Translator, document: GameDocument) -> str:
    rules = words.rules_name(t, document.game.rules, document.rules_name)
    return f"{words.terms(t, document.game)} · {rules}"
