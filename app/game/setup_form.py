"""The names, target, rules and dealer of a new game, or of one being corrected."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from app.game import commands
from app.game.ending import Ending
from app.game.seating import check_substitutes
from app.session.commands import FormError
from app.storage.format.names import tidy_name
from app.words.translator import Translator
from scoring import PRESETS, Game, Rules, Side
from scoring.edits import with_first_dealer
from scoring.game import seats_of
from scoring.people import person_key
from scoring.presets import DEFAULT_PRESET, VARIANTS

# How many sides, and how many players on each.
Shape = tuple[int, int]
THREE_PLAYERS, THREE_PAIRS, FIVE_PLAYERS = (3, 1), (3, 2), (5, 1)
Value = TypeVar("Value")


@dataclass
class SetupForm:
    sides: list[Side]
    ending: Ending
    rules: str = DEFAULT_PRESET
    # Both are for three players; five always change partners, and always have three decks.
    one_against_two: bool = False
    three_decks: bool = False
    # A seat, or None to draw for it.
    dealer: int | None = None
    # The (side, player) whose field was touched last, which a chip fills.
    focus: tuple[int, int] | None = None
    error: str = ""
    # The game as the form last saw it, for telling this window's changes from another's.
    _seen: Game | None = None
    # The rules and the target that it opened with, once other rules are chosen and until a target is.
    _opened_with: tuple[str, str] | None = None
    _is_target_chosen: bool = False

    @classmethod
    def of(cls, game: Game) -> "SetupForm":
        return cls(
            list(game.sides),
            Ending.of(game.target, game.deals),
            one_against_two=game.partners_change,
            dealer=game.opening_seat,
            _seen=game,
        )

    @property
    def shape(self) -> Shape:
        return len(self.sides), len(self.sides[0].players)

    @property
    def partners_change(self) -> bool:
        return self.shape == FIVE_PLAYERS or (self.shape == THREE_PLAYERS and self.one_against_two)

    @property
    def may_choose_decks(self) -> bool:
        return self.shape == THREE_PLAYERS and not self.one_against_two and self.rules in PRESETS

    def with_pack(self, preset: Rules) -> Rules:
        if self.may_choose_decks and self.three_decks:
            return preset.with_three_decks()
        return preset.for_players(len(self.seats), partners_change=self.partners_change)

    @property
    def seats(self) -> list[tuple[int, int]]:
        """In dealing order."""
        return list(seats_of(self.sides))

    def update(self, edit: commands.FormEdit) -> None:
        match edit:
            case commands.SetShape(shape):
                self._set_shape(shape)
            case commands.SetTarget(target):
                self.ending, self.error = self.ending._replace(target=target), ""
                self._is_target_chosen = True
            case commands.SetDeals(deals):
                self.ending, self.error = self.ending._replace(deals=deals), ""
            case commands.EndBy(by_deals):
                self.ending, self.error = self.ending._replace(by_target=not by_deals, by_deals=by_deals), ""
            case commands.SetPartnersChange(partners_change):
                self.one_against_two = partners_change
            case commands.SetThreeDecks(three_decks):
                self.three_decks = three_decks
            case commands.SetPlayer(seat, name):
                self._set_player(seat, name)
            case commands.SetTeam(side, name):
                self.sides[side], self.error = replace(self.sides[side], name=name), ""
            case commands.FocusSeat(seat):
                self.focus = seat
            case commands.PickName(name):
                if self.next_seat:
                    self._set_player(self.next_seat, name)
                self.focus = None
            case commands.ClearNames():
                self.sides = [Side("", ("",) * len(side.players)) for side in self.sides]
                self.focus = None
            case commands.ChooseRules(key):
                self._choose_rules(key)
            case commands.ChooseDealer(seat):
                self.dealer = seat

    def catch_up(self, game: Game) -> bool:
        """Take in what another window has changed. False if it changed a field that was edited here too."""
        seen, clashes = self._seen or game, []

        def merged(before: Value, mine: Value, theirs: Value) -> Value:
            clashes.append(len({before, mine, theirs}) == 3)
            return mine if theirs == before else theirs

        self.ending = merged(
            Ending.of(seen.target, seen.deals), self.ending, Ending.of(game.target, game.deals)
        )
        self.dealer = merged(seen.opening_seat, self.dealer, game.opening_seat)
        self.sides = [
            Side(
                merged(before.name, mine.name, theirs.name),
                tuple(map(merged, before.players, mine.players, theirs.players)),
            )
            for before, mine, theirs in zip(seen.sides, self.sides, game.sides, strict=True)
        ]
        self._seen = game
        return not any(clashes)

    def refuse(self, reason: str) -> None:
        self.error = reason

    def _choose_rules(self, key: str) -> None:
        """Rules that have a usual target bring it along, unless the player has chosen one."""
        if self._opened_with is None:
            self._opened_with = (self.rules, self.ending.target)
        rules, target = self._opened_with
        usual = [str(one) for one in VARIANTS[key].usual_targets] if key in VARIANTS and key != rules else []
        if not self._is_target_chosen and key in VARIANTS:
            self.ending = self.ending._replace(target=target if target in usual or not usual else usual[0])
        self.rules, self.error = key, ""

    def _set_shape(self, shape: Shape) -> None:
        """Names already typed keep their places."""
        count, players = shape
        sides = [*self.sides, *(Side() for _ in range(count))][:count]
        self.sides = [Side(side.name if players > 1 else "", (*side.players, "")[:players]) for side in sides]
        self.dealer = self.focus = None

    def _set_player(self, seat: tuple[int, int], name: str) -> None:
        side = self.sides[seat[0]]
        players = tuple(name if at == seat[1] else old for at, old in enumerate(side.players))
        self.sides[seat[0]] = replace(side, players=players)
        self.error = ""

    def _name(self, seat: tuple[int, int]) -> str:
        return self.sides[seat[0]].players[seat[1]]

    @property
    def next_seat(self) -> tuple[int, int] | None:
        return self.focus or next((seat for seat in sorted(self.seats) if not self._name(seat).strip()), None)

    def offered(self, people: Iterable[str]) -> list[str]:
        if self.next_seat is None:
            return []
        return names_on_offer(people, map(self._name, self.seats), self._name(self.next_seat))

    @property
    def tidy_sides(self) -> tuple[Side, ...]:
        return tuple(Side(tidy_name(side.name), tuple(map(tidy_name, side.players))) for side in self.sides)

    def build(self, t: Translator, rules: Rules, under_way: Game | None = None) -> Game | None:
        """The game, or None with `error` saying why not. One that is under way keeps its sheet."""
        sides = self.tidy_sides
        try:
            target, deals = self.ending.checked(t)
            check_names(t, sides)
            dealer = random.randrange(len(self.seats)) if self.dealer is None else self.dealer
            if under_way is None:
                game = Game(rules=rules, target=target, deals=deals, sides=sides, first_dealer=dealer)
                return replace(game, partners="changing") if self.partners_change else game
            game = replace(with_first_dealer(under_way, dealer), target=target, deals=deals, sides=sides)
            check_substitutes(t, game)
            if deals not in (None, under_way.deals) and len(game.rounds) > (deals or 0):
                raise FormError(t("More rounds than that have been played: {count}.", count=len(game.rounds)))
        except FormError as error:
            self.error = str(error)
            return None
        return game


def names_on_offer(people: Iterable[str], seated: Iterable[str], begun: str) -> list[str]:
    """The people who are not seated yet; once a name is begun, those that it could be."""
    taken = set(map(person_key, seated))
    free = [name for name in people if person_key(name) not in taken]
    return [name for name in free if person_key(name).startswith(person_key(begun))] or free


def check_names(t: Translator, sides: Sequence[Side]) -> None:
    names = [name for side in sides for name in side.players if name]
    counts = Counter(map(person_key, names))
    if twice := [name for name in names if counts[person_key(name)] > 1]:
        raise FormError(t("Two players are called {name}. Add an initial to tell them apart.", name=twice[0]))
    if same := _same_team_name(sides):
        raise FormError(t("Two sides are called {name}. Give one of them another name.", name=same))


def _same_team_name(sides: Sequence[Side]) -> str:
    keys = [person_key(side.name) for side in sides]
    return next((side.name for side, key in zip(sides, keys, strict=True) if key and keys.count(key) > 1), "")
