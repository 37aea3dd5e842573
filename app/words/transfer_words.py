"""What an import did, and what an export left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.storage.backup.export import HOUSEHOLD_FILE, Export, FellBackError, VanishedError
from app.storage.backup.overwriting import Loss
from app.storage.backup.report import GameLine as GameLine
from app.storage.backup.report import GameOutcome, NameLine, Report, TournamentLine
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.repository import Unreadable
from app.words.game_words import games_count, side_names
from app.words.problem_words import document_text
from app.words.translator import Translator
from scoring import Side

_MOST_NAMED = 5


class Section(NamedTuple):
    outcome: GameOutcome
    title: str
    games: list[GameLine]


def game_name(t: Translator, sides: Sequence[Side], date: str) -> str:
    return ", ".join(filter(None, (" – ".join(side_names(t, sides)), t.date(date))))


def summary(t: Translator, report: Report) -> str:
    counts = report.counts
    parts: dict[GameOutcome, str] = {
        "updated": t("Brought up to date: {count}.", count=counts["updated"]),
        "kept_both": t("In two versions: {count}.", count=counts["kept_both"]),
        "deleted": t("Deleted: {count}.", count=counts["deleted"]),
        "restored": t("Restored: {count}.", count=counts["restored"]),
        "stays_deleted": t("Not brought back: {count}.", count=counts["stays_deleted"]),
        "left_out": t("Left out: {count}.", count=counts["left_out"]),
        "unchanged": t("Already here: {count}.", count=counts["unchanged"]),
    }
    added = t.plural("{count} game added.", "{count} games added.", counts["added"])
    said = [added, *(text for outcome, text in parts.items() if counts[outcome])]
    if report.tournaments:
        said = [
            *(said if report.games else ()),
            t("Tournaments in the file: {count}.", count=len(report.tournaments)),
        ]
    return " ".join(said)


def _titles(t: Translator) -> dict[GameOutcome, str]:
    """What needs the player comes first."""
    return {
        "kept_both": t("Changed differently on two phones. One version counts until you choose"),
        "entry_not_taken": t(
            "Another round is half entered here. To take the file's, clear it and import again"
        ),
        "left_out": t("Left out, because a newer Biriba stored the game here"),
        "stays_deleted": t("Deleted earlier, so not brought back"),
        "deleted": t("Deleted on another phone, and now among the deleted games"),
        "entry_overtaken": t("The round that was half entered here was overtaken, and is cleared"),
        "correction_dropped": t("An unsaved correction was dropped, because its round has changed"),
        "entry_taken": t("A half-entered round came with it"),
        "restored": t("Back from the deleted games"),
        "updated": t("Brought up to date"),
        "added": t("Added"),
    }


def sections(t: Translator, report: Report) -> list[Section]:
    every = (
        Section(outcome, title, [line for line in report.games if line.outcome == outcome])
        for outcome, title in _titles(t).items()
    )
    return [section for section in every if section.games]


def name_lines(t: Translator, report: Report, typed: dict[str, str] | None = None) -> list[str]:
    """`typed` spells the people who are known only by an id."""
    lines = [
        _name_line(t, line._replace(before=(typed or {}).get(line.before, line.before)))
        for line in report.names
    ]
    lines += (
        _tournament_line(t, line)
        for line in report.tournaments
        if line.outcome != "unchanged" or not report.games
    )
    if report.household_left_out:
        lines.append(
            t("The house rules and players were left out, because a newer Biriba stored those here.")
        )
    return list(dict.fromkeys(lines))


def _name_line(t: Translator, line: NameLine) -> str:
    names = {"name": line.name, "old": line.before, "new": line.name}
    said = {
        "rules_added": t("House rules added: “{name}”.", **names),
        "rules_updated": t("House rules brought up to date: “{name}”.", **names),
        "rules_kept_both": t("House rules in two versions: “{name}”. Check which one counts.", **names),
        "rules_deleted": t("House rules deleted: “{name}”.", **names),
        "renamed": t("“{old}” is now called “{new}”.", **names),
        "merged": t("“{old}” now counts as “{new}”.", **names),
        "separated": t("“{name}” counts separately again.", **names),
    }[line.outcome]
    is_renamed = line.before and line.outcome.startswith("rules")
    return f"{said} {t('They were called “{old}”.', **names)}" if is_renamed else said


def _tournament_line(t: Translator, line: TournamentLine) -> str:
    name = line.name or t("Tournament")
    return {
        "added": t("Tournament added: “{name}”.", name=name),
        "updated": t("Tournament brought up to date: “{name}”.", name=name),
        "kept_both": t("Tournament in two versions: “{name}”. Open it to choose one.", name=name),
        "unchanged": t("Tournament already here: “{name}”.", name=name),
        "deleted": t("Tournament deleted on another phone: “{name}”.", name=name),
        "stays_deleted": t("Tournament deleted earlier: “{name}”. It is among the deleted ones.", name=name),
        "left_out": t("Tournament left out, because a newer Biriba stored it here: “{name}”.", name=name),
    }[line.outcome]


def export_count(t: Translator, export: Export) -> str:
    clubs = t.plural("{count} tournament", "{count} tournaments", export.tournaments)
    return games_count(t, export.games) + (f", {clubs}" if export.tournaments else "")


def handed_text(t: Translator, report: Report) -> str:
    game, titles = report.games[0], _titles(t) | {"unchanged": t("Already here")}
    first, *more = (titles[line.outcome] for line in report.games)
    said = (f"{first}: {game_name(t, game.sides, game.date)}.", *(f"{one}." for one in more))
    return " ".join((*said, *name_lines(t, report)))


def undone_text(t: Translator, kept: int) -> str:
    if not kept:
        return t("Undone.")
    return t.plural(
        "Undone, except for {count} game that has been changed since.",
        "Undone, except for {count} games that have been changed since.",
        kept,
    )


def left_out_lines(t: Translator, left_out: Sequence[Unreadable]) -> Iterator[str]:
    if games := sum(one.file_name.startswith("games/") for one in left_out):
        yield t.plural(
            "{count} game could not be read and is not included.",
            "{count} games could not be read and are not included.",
            games,
        )
    causes = {
        DamagedError: t("it is damaged"),
        NewerFormatError: t("a newer Biriba stored it"),
        VanishedError: t("the game that was open has lost its file"),
        FellBackError: t("it is damaged, and its last change is missing"),
    }
    for name, error in left_out:
        what = f"{name} ({t('house rules and players')})" if name == HOUSEHOLD_FILE else name
        yield t(
            "Left out: {file}: {cause}.", file=what, cause=causes.get(type(error), t("it cannot be opened"))
        )


def loss_lines(t: Translator, loss: Loss) -> Iterator[str]:
    if loss.error:
        yield t("It is a backup that cannot be read here: {cause}", cause=document_text(t, loss.error))
    if loss.names:
        names = ", ".join(loss.names[:_MOST_NAMED]) + (", …" if len(loss.names) > _MOST_NAMED else "")
        yield t("It holds house rules or players that are not in this history: {names}", names=names)
    if loss.tournaments:
        names = ", ".join(loss.tournaments[:_MOST_NAMED]) + (", …" if loss.tournaments[_MOST_NAMED:] else "")
        yield t(
            "It holds tournaments that this history lacks, or has not seen in that version: {names}",
            names=names,
        )
    if loss.games:
        yield t.plural(
            "It holds {count} game that this history lacks, cannot read, or has not seen in that version:",
            "It holds {count} games that this history lacks, cannot read, or has not seen in that version:",
            len(loss.games),
        )
        yield from (f"  {game_name(t, one.game.sides, one.date)}" for one in loss.games[:_MOST_NAMED])
        if len(loss.games) > _MOST_NAMED:
            yield "  …"
