"""The form for a tournament, and a list of pairs as it is typed or pasted."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from app.documents.tournament import is_rising
from app.features.house_rules.routes import ChoosesRules
from app.features.tournament.in_tournament import InTournament
from app.model import limits
from app.model.house_rules import HouseRules
from app.model.names import tidy_name
from app.model.tournament import TournamentDocument
from app.session.commands import FormError
from app.session.session import Session
from app.session.typed import whole_number
from app.words.problem_words import rules_are_gone
from app.words.translator import Translator
from scoring.people import person_key
from scoring.presets import DEFAULT_PRESET
from scoring.tournament.model import SHARED_POINTS, THREE_DEALS, Tournament, usual_table

# What a list's line may begin with: "3.", "3)", "3:", "3 -", "3" and a tab, or a bullet.
_NUMBERING = re.compile(r"^\s*([0-9]{1,3}([.):](?![0-9])| [-–] |\t)|[-–•*·]\s)")
USUAL_ROUNDS = ("3", "4", "5")
_BETWEEN_PARTNERS = re.compile(r"[&,/+–-]| και | and ")
# These may be initials too, so they count only where nothing else parts the partners.
_SHORT_JOINING_WORDS = re.compile(r" (?:κ['’]?|e) ")


class TournamentForm(ChoosesRules, frozen=True):
    in_sight = ("shows_more",)

    title: str = ""
    # A preset's or a house rule's key. Empty keeps the rules that the tournament has.
    rules: str = DEFAULT_PRESET
    rounds: str = "4"
    deals: int = 3
    shows_more: bool = False
    avoid_repeats: bool = True
    sit_out_points: str = "14"
    sit_out_difference: str = "0"
    # Empty follows the deals.
    victory_table: str = ""

    @classmethod
    def of(cls, tournament: Tournament, rules: str) -> Self:
        is_usual = tournament.victory_table == usual_table(tournament.deals)
        return cls(
            title=tournament.name,
            rules=rules,
            rounds=str(tournament.planned_rounds or ""),
            shows_more=str(tournament.planned_rounds) not in USUAL_ROUNDS or not is_usual,
            deals=tournament.deals,
            avoid_repeats=tournament.avoid_repeats,
            sit_out_points=str(tournament.sit_out_points),
            sit_out_difference=str(tournament.sit_out_difference),
            victory_table="" if is_usual else " ".join(map(str, tournament.victory_table)),
        )

    def applied_to(self, t: Translator, tournament: Tournament) -> Tournament:
        """Raises FormError."""
        if not tidy_name(self.title):
            raise FormError(t("Give the tournament a name."))
        return replace(
            tournament,
            name=tidy_name(self.title),
            planned_rounds=self._planned_rounds(t, tournament),
            deals=self.deals,
            avoid_repeats=self.avoid_repeats,
            sit_out_points=_number(
                t, t("Victory points for sitting out"), self.sit_out_points, 0, SHARED_POINTS
            ),
            sit_out_difference=_number(
                t, t("Difference for sitting out"), self.sit_out_difference, -limits.SUM, limits.SUM
            ),
            victory_table=self._table(t),
        )

    def _planned_rounds(self, t: Translator, tournament: Tournament) -> int | None:
        """One that came from a file with no number of rounds may stay so."""
        if not self.is_new and not self.rounds.strip() and tournament.planned_rounds is None:
            return None
        fewest = max(1, len(tournament.rounds))
        return _number(t, t("Rounds to play"), self.rounds, fewest, limits.TOURNAMENT_ROUNDS)

    def _table(self, t: Translator) -> tuple[int, ...]:
        if not self.victory_table.strip():
            return usual_table(self.deals)
        typed = re.split(r"[\s,;]+", self.victory_table.strip(" ,;\n"))
        table = tuple(int(one) for one in typed if re.fullmatch("[0-9]{1,5}", one))
        if len(typed) == len(table) == len(THREE_DEALS) and is_rising(table) and table[-1] <= limits.SUM:
            return table
        raise FormError(t("The table of victory points needs ten numbers, each higher than the one before."))


class NewTournament(TournamentForm, frozen=True):
    is_new = True

    pairs: str = ""


class EditTournament(TournamentForm, InTournament, frozen=True):
    pass


def settings_form(session: Session, document: TournamentDocument) -> EditTournament:
    key = session.household.key_of(HouseRules(document.rules_name, document.rules))
    return EditTournament.of(document.tournament, key or "")


def chosen_rules(session: Session, key: str) -> HouseRules:
    """Raises FormError."""
    if (chosen := session.household.rules_for(key)) is None:
        raise FormError(rules_are_gone(session.t))
    return chosen


def _number(t: Translator, label: str, typed: str, low: int, high: int) -> int:
    if (number := whole_number(typed, low, high)) is not None:
        return number
    raise FormError(t("{field}: type a number from {low} to {high}.", field=label, low=low, high=high))


def pairs_in(text: str) -> list[str]:
    """One a line. Two cells of a spreadsheet's row become one pair."""
    lines = [
        _NUMBERING.sub("", line) for line in unicodedata.normalize("NFC", text).splitlines() if line.strip()
    ]
    # A bare number may be part of a name, unless it counts the lines.
    if len(lines) > 1 and all(line.lstrip().startswith(f"{at} ") for at, line in enumerate(lines, 1)):
        lines = [line.lstrip().partition(" ")[2] for line in lines]
    cells = ([" ".join(cell.split()) for cell in line.split("\t") if cell.strip()] for line in lines)
    return [" & ".join(line) for line in cells if line]


def pair_key(name: str) -> tuple[str, ...]:
    """The same for «Άννα & Νίκος» and «ΝΙΚΟΣ - ΑΝΝΑ». A lone initial keeps two pairs apart."""
    key = person_key(name)
    between = _BETWEEN_PARTNERS if _BETWEEN_PARTNERS.search(key) else _SHORT_JOINING_WORDS
    partners = (" ".join(re.findall(r"\w+", partner)) for partner in between.split(key))
    return tuple(sorted(filter(None, partners))) or (name,)


def checked_pairs(t: Translator, listed: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """Both lists as one. Raises FormError."""
    if len(listed) + len(new) > limits.PAIRS:
        raise FormError(t("A tournament holds {count} pairs at most.", count=limits.PAIRS))
    known = set(map(pair_key, listed))
    for name in new:
        if len(name) > limits.PAIR_NAME:
            raise FormError(
                t("Write one pair a line. This one is too long: {name}…", name=name[: limits.NAME])
            )
        if pair_key(name) in known:
            raise FormError(
                t("This pair is listed twice: {name}. Add an initial if they are two.", name=name)
            )
        known.add(pair_key(name))
    return (*listed, *new)
