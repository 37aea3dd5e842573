"""Laying cards to try them. They are in the route, and nothing is stored."""

from msgspec.structs import replace

from app.features.learn import commands
from app.features.learn.routes import TryMeld
from app.features.round.keypad import CLEAR, ERASE
from app.model import limits
from app.session.commands import DONE, Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route
from scoring import Card, Suit
from scoring.cards import JOKER, JOKER_RANK, RANKS

_KEYS: dict[str, Command] = {
    **{suit.letter: commands.ShowSuit(suit) for suit in Suit},
    **{rank[0]: commands.LayCard(rank) for rank in RANKS},
    "W": commands.LayCard(JOKER_RANK),
    ERASE: commands.TakeBack(),
    CLEAR: commands.StartAgain(),
}


class LearnFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        return Outcome(go=(_tried(self.session.navigation.expect(TryMeld), command),))

    async def arrive(self, route: Route) -> Outcome | None:
        if self.session.is_guest:
            return None
        await self.session.household.load()
        return DONE

    def command_for(self, route: Route, key: str) -> Command | None:
        return _KEYS.get(key) if isinstance(route, TryMeld) else None


def _tried(route: TryMeld, command: Command) -> TryMeld:
    cards = route.cards
    match command:
        case commands.ShowSuit(suit):
            return replace(route, suit=suit)
        case commands.LayCard(rank):
            card = JOKER if rank == JOKER_RANK else Card(rank, route.suit)
            return replace(route, cards=(*cards, card)[: limits.CARDS])
        case commands.TakeBack(index):
            return replace(route, cards=cards[:index] + cards[index:][1:])
        case commands.StartAgain():
            return replace(route, cards=())
    raise NotImplementedError(command)
