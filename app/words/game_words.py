"""The names of the things in a game."""

from collections.abc import Sequence

from app.words.translator import Translator
from scoring import Biriba, Biribaki, Card, Game, Kind, Line, Meld, Reason, Rules, Side, Suit, format_cards
from scoring.cards import JOKER, Cards
from scoring.digest import SideDigest


def side_name(t: Translator, sides: Sequence[Side | SideDigest], index: int) -> str:
    side = sides[index]
    if side.name or any(side.players):
        return side.name or " & ".join(filter(None, side.players))
    if len(side.players) == 1:
        return t("Player {number}", number=index + 1)
    return (t("Us"), t("Them"), t("The others"))[index]


def side_names(t: Translator, sides: Sequence[Side | SideDigest]) -> list[str]:
    return [side_name(t, sides, index) for index in range(len(sides))]


def seat_name(t: Translator, sides: Sequence[Side], seat: tuple[int, int]) -> str:
    side, player = seat
    players = sides[side].players
    if players[player] or len(players) == 1:
        return players[player] or side_name(t, sides, side)
    if any(players) and not sides[side].name:
        return t("Partner of {name}", name=side_name(t, sides, side))
    return t("{side}, player {number}", side=side_name(t, sides, side), number=player + 1)


def suit_name(t: Translator, suit: Suit) -> str:
    return {"S": t("Spades"), "H": t("Hearts"), "C": t("Clubs"), "D": t("Diamonds")}[suit.letter]


def trump_name(t: Translator, trump: Suit | None) -> str:
    return f"{trump.symbol} {suit_name(t, trump)}" if trump else t("No trump")


def card_name(t: Translator, card: Card) -> str:
    """As it is spoken."""
    if card == JOKER:
        return t("Joker")
    rank = {"A": t("Ace"), "J": t("Jack"), "Q": t("Queen"), "K": t("King")}.get(card.rank, card.rank)
    return t("{rank} of {suit}", rank=rank, suit=suit_name(t, card.suit).lower()) if card.suit else rank


def cards_text(cards: Cards) -> str:
    """Notation with suit symbols, for reading."""
    return format_cards(cards).translate({ord(suit.letter): suit.symbol for suit in Suit})


def kind_name(t: Translator, kind: Kind) -> str:
    return {
        Kind.RUN: t("Plain biriba"),
        Kind.TRUMP_RUN: t("Trump biriba"),
        Kind.WHOLE: t("Whole biriba"),
        Kind.TRUMP_WHOLE: t("Whole trump biriba"),
        Kind.SET: t("Biriba of one rank"),
    }[kind]


def clean_word(t: Translator, clean: bool) -> str:
    return t("clean") if clean else t("dirty")


def biriba_name(t: Translator, biriba: Biriba) -> str:
    return f"{kind_name(t, biriba.kind)}, {clean_word(t, biriba.clean)}"


def badge(t: Translator, meld: Meld, trump: Suit | None) -> str:
    """A biriba's type in a few words; empty for a shorter meld."""
    biriba = meld.biriba(trump)
    if biriba is None:
        return ""
    words = (
        t("whole") if biriba.kind in (Kind.WHOLE, Kind.TRUMP_WHOLE) else "",
        clean_word(t, biriba.clean),
        t("trump") if biriba.kind in (Kind.TRUMP_RUN, Kind.TRUMP_WHOLE) else "",
    )
    return " ".join(filter(None, words)) + (f", {t('can be cleaned')}" if meld.can_be_cleaned else "")


def biriba_rule(t: Translator, biriba: Biriba) -> str:
    """Why it earns its bonus."""
    cards = {
        Kind.RUN: t("7 or more in a row"),
        Kind.TRUMP_RUN: t("7 or more in a row, in trump"),
        Kind.WHOLE: t("13 in a row"),
        Kind.TRUMP_WHOLE: t("13 in a row, in trump"),
        Kind.SET: t("7 or more of one rank"),
    }[biriba.kind]
    return f"{cards}, {t('no wild') if biriba.clean else t('one wild')}"


def biribaki_name(t: Translator, state: Biribaki) -> str:
    return {
        Biribaki.PLAYED: t("Biribaki played"),
        Biribaki.UNPLAYED: t("Biribaki taken, not played"),
        Biribaki.NOT_TAKEN: t("Biribaki not taken"),
    }[state]


def line_name(t: Translator, line: Line) -> str:
    if isinstance(line.about, Meld):
        return cards_text(line.about.cards)
    if isinstance(line.about, Biriba):
        return biriba_name(t, line.about)
    if isinstance(line.about, Biribaki):
        return biribaki_name(t, line.about)
    name = {
        Reason.CARD_POINTS: t("Cards on the table"),
        Reason.CLOSING: t("Closing"),
        Reason.TOTAL: t("Entered as a total"),
    }.get(line.reason, t("Cards in hand"))
    return f"{name}: {cards_text(line.about)}" if line.about else name


def preset_name(t: Translator, preset: str) -> str:
    return {"classic": t("Mpirimpa"), "pro": t("Mpirimpa Pro"), "doubled": t("Double trump")}[preset]


def preset_detail(t: Translator, preset: str) -> str:
    return {
        "classic": t("The usual rules"),
        "pro": t("Runs only, no sets"),
        "doubled": t("Trump doubles a biriba"),
    }[preset]


def rules_name(t: Translator, rules: Rules, house_name: str) -> str:
    return house_name or preset_name(t, rules.preset)


def rounds_count(t: Translator, count: int) -> str:
    return t.plural("{count} round", "{count} rounds", count)


def games_count(t: Translator, count: int) -> str:
    return t.plural("{count} game", "{count} games", count)


def result(t: Translator, game: Game, winner: int | None) -> str:
    return (
        t("No winner yet") if winner is None else t("Winner: {side}", side=side_name(t, game.sides, winner))
    )
