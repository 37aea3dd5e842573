"""The names of the things in a game."""

from collections.abc import Sequence

from app.documents.rule_book import RULE_BOOK
from app.words.translator import Translator, number
from scoring import (
    Adjustment,
    Biriba,
    Biribaki,
    Card,
    Game,
    GameScore,
    Kind,
    Line,
    Meld,
    Reason,
    Rules,
    Side,
    Suit,
    format_cards,
)
from scoring.cards import JOKER, JOKER_RANK, Cards
from scoring.digest import Digest, SideDigest
from scoring.edits import substitute_of
from scoring.line_ups import named_sides
from scoring.presets import variant_of
from scoring.rules import FULL_SET, SEMI_CLEAN, TRUMP_KINDS, WHOLE_KINDS

# A game stands for its sides as they are called now, which substitutes can make differ from `Game.sides`.
Sides = Game | Sequence[Side | SideDigest]


def _listed(sides: Sides) -> Sequence[Side | SideDigest]:
    return named_sides(sides) if isinstance(sides, Game) else sides


def side_name(t: Translator, sides: Sides, index: int) -> str:
    side = _listed(sides)[index]
    if side.name or any(side.players):
        return side.name or " & ".join(filter(None, side.players))
    if len(side.players) == 1:
        return t("Player {number}", number=index + 1)
    return (t("Us"), t("Them"), t("The others"))[index]


def side_names(t: Translator, sides: Sides) -> list[str]:
    sides = _listed(sides)
    return [side_name(t, sides, index) for index in range(len(sides))]


def team_names(t: Translator, game: Game, alone: int | None, round_index: int | None = None) -> list[str]:
    """Whose each tally of a round is. A saved round's index names those who played it."""
    sides = named_sides(game, round_index)
    return [" & ".join(side_name(t, sides, side) for side in team) for team in game.teams(alone)]


def dealer_name(t: Translator, game: Game, round_index: int) -> str:
    return seat_name(t, game.sides_in(round_index), game.dealer(round_index))


def substitution_text(t: Translator, game: Game, index: int) -> str:
    one = game.substitutions[index]
    left = one.left or seat_name(t, game.sides_in(one.after - 1), (one.side, one.player))
    name = substitute_of(game, index) or seat_name(t, game.sides, (one.side, one.player))
    return t("{name} came in for {left}", name=name, left=left)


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
        Kind.SEMI_CLEAN: t("Semi-clean biriba"),
        Kind.FULL_SET: t("Full set"),
        Kind.SET_OF_TWOS: t("Biriba of 2s"),
    }[kind]


def purity(t: Translator, biriba: Biriba) -> str:
    return t("semi-clean") if biriba == SEMI_CLEAN else t("clean") if biriba.clean else t("dirty")


def biriba_name(t: Translator, biriba: Biriba) -> str:
    kind = kind_name(t, biriba.kind)
    return kind if biriba in (SEMI_CLEAN, FULL_SET) else f"{kind}, {purity(t, biriba)}"


def badge(t: Translator, meld: Meld, rules: Rules, trump: Suit | None) -> str:
    """A biriba's type in a few words; empty for a shorter meld."""
    biriba = meld.biriba(trump, rules)
    if biriba is None:
        return ""
    words = (
        t("whole") if biriba.kind in WHOLE_KINDS else "",
        t("full set") if biriba == FULL_SET else purity(t, biriba),
        t("trump") if biriba.kind in TRUMP_KINDS else "",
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
        Kind.SEMI_CLEAN: t("7 real cards in a row or of one rank"),
        Kind.FULL_SET: t("8 or more of one rank"),
        Kind.SET_OF_TWOS: t("7 or more 2s"),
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
    if (rule := RULE_BOOK.get(line.reason)) and rule.label:
        return rule.label(t)
    names = {Reason.CARD_POINTS: t("Cards on the table"), Reason.TOTAL: t("Entered as a total")}
    name = names.get(line.reason, t("Cards in hand"))
    return f"{name}: {cards_text(line.about)}" if line.about else name


def game_name(t: Translator, rules: Rules) -> str:
    return t("Burraco") if variant_of(rules).vocabulary == "burraco" else t("Biriba")


def preset_name(t: Translator, preset: str) -> str:
    return {
        "classic": t("Biriba, 2 jokers"),
        "greek": t("Usual Greek"),
        "pro": t("Mpirimpa Pro"),
        "doubled": t("Double trump"),
        "burraco": t("Burraco"),
    }[preset]


def rules_in_brief(t: Translator, rules: Rules) -> str:
    """What a player knows of the table's rules without looking them up."""
    t, run, of_a_rank = t.under(rules), Biriba(Kind.RUN, clean=True), Biriba(Kind.SET, clean=True)
    facts = [
        t.plural(
            "{count} joker, worth {points}",
            "{count} jokers, worth {points}",
            rules.jokers,
            points=rules.card_values[JOKER_RANK],
        )
    ]
    if rules.trump:
        facts.append(t("trump biriba {points}", points=rules.bonus(Biriba(Kind.TRUMP_RUN, clean=True))))
    else:
        facts.append(t("biriba {points}", points=rules.bonus(run)))
    if not rules.sets:
        facts.append(t("no sets"))
    elif rules.bonus(of_a_rank) != rules.bonus(run):
        facts.append(t("seven of a rank {points}", points=rules.bonus(of_a_rank)))
    if rules.semi_clean is not None:
        facts.append(f"{t('semi-clean')} {rules.semi_clean}")
    return " · ".join(facts)


def opening_text(t: Translator, points: int) -> str:
    """Empty where there is no minimum."""
    return t("Open with {points}", points=points) if points else ""


def rules_name(t: Translator, rules: Rules, house_name: str) -> str:
    return house_name or preset_name(t, rules.preset)


def rounds_count(t: Translator, count: int) -> str:
    return t.plural("{count} round", "{count} rounds", count)


def games_count(t: Translator, count: int) -> str:
    return t.plural("{count} game", "{count} games", count)


def terms(t: Translator, game: Game) -> str:
    """What ends the game."""
    if game.deals is None:
        return t("Game with no target") if game.target is None else t("Game to {target}", target=game.target)
    if game.target is None:
        return t.plural("Game of {count} round", "Game of {count} rounds", game.deals)
    return t("Game to {target}, or {rounds}", target=game.target, rounds=rounds_count(t, game.deals))


def table_name(t: Translator, table: int) -> str:
    return t("Table {number}", number=table + 1)


def next_round_name(t: Translator, game: Game) -> str:
    if game.deals is None:
        return t("Round {number}", number=len(game.rounds) + 1)
    return t("Round {number} of {deals}", number=len(game.rounds) + 1, deals=game.deals)


def result(t: Translator, sides: Sides, score: GameScore | Digest) -> str:
    sides = _listed(sides)
    if not score.finished:
        return t("No winner yet")
    if score.winner is None:
        level = ", ".join(side_name(t, sides, side) for side in score.leaders)
        return t("A draw") if len(score.leaders) == len(sides) else t("A draw: {sides}", sides=level)
    # Other languages say "we won", and tell one winner from two.
    own = {t("Us"): t("Winner: Us"), t("Them"): t("Winner: Them")}
    if said := own.get(side_name(t, sides, score.winner)):
        return said
    players = len(sides[score.winner].players)
    return t.plural("Winner: {side}", "Winner: {side}", players, side=side_name(t, sides, score.winner))


def total_figures(score: GameScore | Digest) -> list[str]:
    """A dash for each side where only the winner is known."""
    return [number(total) if score.has_scores else "–" for total in score.totals]


def game_in_words(t: Translator, game: Digest) -> str:
    """Such as "2 Mar 2025: Helen beat Maria, 3120 to 2485"."""
    order = sorted(range(len(game.sides)), key=lambda side: (side != game.winner, -game.sides[side].total))
    first, *others = (side_name(t, game.sides, side) for side in order)
    best, *rest = (number(game.sides[side].total) for side in order)
    names = {"first": first, "others": ", ".join(others)}
    if game.winner is not None:
        said = t("{first} beat {others}", **names)
    else:
        state = t("A draw") if game.finished else t("In progress")
        said = f"{t('{first} against {others}', **names)} ({state.lower()})"
    scores = t("{best} to {rest}", best=best, rest=", ".join(rest)) if game.has_scores else ""
    facts = (said, scores, rounds_count(t, game.rounds) if game.rounds else "")
    return f"{t.date(game.date) or t('No date')}: {', '.join(filter(None, facts))}"


def adjustment_name(t: Translator, adjustment: Adjustment, game: Game) -> str:
    if adjustment.is_starting_score:
        return t("Final score") if game.is_bare_result else t("Starting score")
    return adjustment.note or (t("Penalty") if adjustment.points < 0 else t("Bonus"))
