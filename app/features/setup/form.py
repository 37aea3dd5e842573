"""The names, target, rules and dealer of a new game, or of one being corrected."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Self

from msgspec import structs

from app.features.game.routes import InGame
from app.features.game.seating import check_names, check_substitutes, names_on_offer
from app.features.house_rules.routes import ChoosesRules
from app.features.setup.ending import Ending
from app.model.names import tidy_name
from app.session.commands import FormError
from app.session.routes import Form
from app.words.translator import Translator
from scoring import Game, Rules, Side
from scoring.edits import with_first_dealer
from scoring.game import seats_of
from scoring.presets import DEFAULT_PRESET, VARIANTS

# How many sides, and how many players on each.
Shape = tuple[int, int]
TWO_PLAYERS, THREE_PLAYERS, TWO_PAIRS, FIVE_PLAYERS, THREE_PAIRS = (2, 1), (3, 1), (2, 2), (5, 1), (3, 2)
_SHAPE_FOR = {2: TWO_PLAYERS, 3: THREE_PLAYERS, 4: TWO_PAIRS, 5: FIVE_PLAYERS, 6: THREE_PAIRS}
# A side, and a player of it.
Seat = tuple[int, int]


class GameForm(Form, frozen=True):
    in_sight: ClassVar[tuple[str, ...]] = ("focus",)
    in_parts = ("teams", "players")
    player_fields = ("players",)

    teams: tuple[str, ...]
    players: tuple[tuple[str, ...], ...]
    ending: Ending
    # An index into `seats`, or None to draw for it.
    dealer: int | None = None
    # The seat whose field was touched last, which a chip fills.
    focus: Seat | None = None

    @property
    def sides(self) -> tuple[Side, ...]:
        """With their names tidied."""
        named = zip(self.teams, self.players, strict=True)
        return tuple(Side(tidy_name(team), tuple(map(tidy_name, players))) for team, players in named)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In dealing order."""
        return seats_of([Side("", players) for players in self.players])

    @property
    def next_seat(self) -> Seat | None:
        return self.focus or next((seat for seat in sorted(self.seats) if not self._name(seat).strip()), None)

    def offered(self, people: Iterable[str]) -> list[str]:
        if self.next_seat is None:
            return []
        return names_on_offer(people, map(self._name, self.seats), self._name(self.next_seat))

    def _name(self, seat: Seat) -> str:
        return self.players[seat[0]][seat[1]]

    def with_target(self, target: str) -> Self:
        return structs.replace(self, ending=self.ending._replace(target=target))

    def with_deals(self, deals: str) -> Self:
        return structs.replace(self, ending=self.ending._replace(deals=deals))

    def ended_by(self, deals: bool) -> Self:
        return structs.replace(self, ending=self.ending._replace(by_target=not deals, by_deals=deals))

    def with_player(self, seat: Seat, name: str) -> Self:
        """A keystroke may arrive after its seat has gone."""
        players = tuple(
            tuple(name if (side, at) == seat else old for at, old in enumerate(names))
            for side, names in enumerate(self.players)
        )
        return structs.replace(self, players=players)

    def with_team(self, side: int, name: str) -> Self:
        return self.with_field("teams", side, name) if side < len(self.teams) else self

    def with_focus(self, seat: Seat) -> Self:
        return structs.replace(self, focus=seat if seat in self.seats else None)

    def with_picked(self, name: str) -> Self:
        return structs.replace(self.with_player(self.next_seat, name) if self.next_seat else self, focus=None)

    def without_names(self) -> Self:
        players = tuple(("",) * len(names) for names in self.players)
        return structs.replace(self, teams=("",) * len(players), players=players, focus=None)


class NewGame(GameForm, ChoosesRules, frozen=True):
    is_new = True
    in_sight = ("focus", "opened_with", "has_last_names", "shows_seatings", "shows_any_ending")

    rules: str = DEFAULT_PRESET
    # Both are for three players; five always change partners, and always have three decks.
    one_against_two: bool = False
    three_decks: bool = False
    # The rules and the target that it opened with; None once a target has been chosen.
    opened_with: tuple[str, str] | None = None
    # The names are still those of the last game, so a chip begins them afresh.
    has_last_names: bool = False
    # Otherwise the number of names decides it.
    shape_is_chosen: bool = False
    shows_seatings: bool = False
    shows_any_ending: bool = False

    @property
    def names(self) -> list[str]:
        return [name for names in self.players for name in names if name.strip()]

    @property
    def seated(self) -> Self:
        """As it will be played: two or three names in the fields of two pairs each play alone."""
        follows_names = self.shape == TWO_PAIRS and not (self.shape_is_chosen or any(self.teams))
        if follows_names and len(self.names) in (2, 3) and not self.has_last_names:
            return self._in_order(_SHAPE_FOR[len(self.names)], self.names)
        return self

    @property
    def first_dealer(self) -> int | None:
        """None to draw for it, as also when the chosen seat has gone."""
        return self.dealer if self.dealer in range(len(self.seats)) else None

    @property
    def begins_afresh(self) -> bool:
        return self.has_last_names and self.next_seat is None

    @property
    def _grows(self) -> bool:
        return self.next_seat is None and not self.shape_is_chosen and len(self.names) + 1 in _SHAPE_FOR

    def offered(self, people: Iterable[str]) -> list[str]:
        if self.begins_afresh:
            return list(people)
        return names_on_offer(people, self.names, "") if self._grows else super().offered(people)

    def with_picked(self, name: str) -> Self:
        """With every seat taken, the table grows by one."""
        if self.begins_afresh:
            blank = structs.replace(self.without_names(), dealer=None)
            return blank._in_order(self.shape if self.shape_is_chosen else TWO_PAIRS, [name])
        if self._grows:
            names = [*self.names, name]
            return structs.replace(self._in_order(_SHAPE_FOR[max(len(names), 4)], names), dealer=None)
        return super().with_picked(name)

    def with_player(self, seat: Seat, name: str) -> Self:
        return structs.replace(super().with_player(seat, name), has_last_names=False)

    def without_names(self) -> Self:
        return structs.replace(super().without_names(), has_last_names=False)

    def _in_order(self, shape: Shape, names: Sequence[str]) -> Self:
        (count, size), waiting = shape, iter(names)
        players = tuple(tuple(next(waiting, "") for _ in range(size)) for _ in range(count))
        return structs.replace(self, teams=("",) * count, players=players, focus=None)

    @property
    def shape(self) -> Shape:
        return len(self.players), len(self.players[0])

    @property
    def partners_change(self) -> bool:
        return self.shape == FIVE_PLAYERS or (self.shape == THREE_PLAYERS and self.one_against_two)

    @property
    def may_choose_decks(self) -> bool:
        return self.shape == THREE_PLAYERS and not self.one_against_two

    def with_pack(self, rules: Rules) -> Rules:
        """A third deck belongs to the table, whichever rules it plays by."""
        if self.may_choose_decks and self.three_decks:
            return rules.with_three_decks()
        return rules.for_players(len(self.seats), partners_change=self.partners_change)

    def with_target(self, target: str) -> Self:
        return structs.replace(super().with_target(target), opened_with=None)

    def with_rules(self, key: str) -> Self:
        """Rules that have a usual target bring it along, unless the player has chosen one."""
        ending = self.ending
        if self.opened_with and key in VARIANTS:
            rules, target = self.opened_with
            usual = [str(one) for one in VARIANTS[key].usual_targets] if key != rules else []
            ending = ending._replace(target=target if target in usual or not usual else usual[0])
        return structs.replace(self, rules=key, ending=ending)

    def with_shape(self, shape: Shape) -> Self:
        """Names already typed keep their places, or move up where that saves them all."""
        count, size = shape
        teams = (*(self.teams if size > 1 else ()), *("",) * count)[:count]
        players = tuple((*names, "", "")[:size] for names in (*self.players, *((),) * count)[:count])
        form = structs.replace(
            self, teams=teams, players=players, dealer=None, focus=None, shape_is_chosen=True
        )
        return (
            form._in_order(shape, self.names) if len(form.names) < len(self.names) <= count * size else form
        )

    def game(self, t: Translator, rules: Rules) -> Game:
        """Raises FormError."""
        target, deals = self.ending.checked(t)
        check_names(t, self.sides)
        return Game(
            rules=self.with_pack(rules),
            target=target,
            deals=deals,
            sides=self.sides,
            first_dealer=random.randrange(len(self.seats))
            if self.first_dealer is None
            else self.first_dealer,
            partners="changing" if self.partners_change else "fixed",
        )


class EditGame(GameForm, InGame, frozen=True):
    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(*names_of(game.sides), Ending.of(game.target, game.deals), game.opening_seat)

    def applied_to(self, t: Translator, before: Game) -> Game:
        """It keeps its sheet. Raises FormError."""
        target, deals = self.ending.checked(t)
        check_names(t, self.sides)
        game = replace(
            with_first_dealer(before, self.dealer or 0), target=target, deals=deals, sides=self.sides
        )
        check_substitutes(t, game)
        if deals not in (None, before.deals) and len(game.rounds) > (deals or 0):
            raise FormError(t("More rounds than that have been played: {count}.", count=len(game.rounds)))
        return game


def names_of(sides: Sequence[Side]) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """A form's `teams` and `players`."""
    return tuple(side.name for side in sides), tuple(side.players for side in sides)
