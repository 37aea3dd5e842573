"""Between a round as it is being entered and a round as it is scored."""

from collections.abc import Iterator
from dataclasses import replace as changed
from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.state.keypad import value_of
from app.storage.format.entry import Entry, Method, SideEntry
from scoring import (
    Biriba,
    Biribaki,
    Code,
    Game,
    Meld,
    Round,
    RoundScore,
    Rules,
    Suit,
    Tally,
    format_cards,
    parse_cards,
    score_round,
)
from scoring.round import as_sums, score_tally
from scoring.rules import SHORTEST_BIRIBA


class Question(NamedTuple):
    """Something that changes the score and has not been answered."""

    about: Literal["trump", "closer", "biribaki"]
    side: int = 0


def asks_closer(rules: Rules) -> bool:
    return rules.closing != 0


def asks_biribaki(rules: Rules) -> bool:
    return any(rules.biribaki.values())


def counted_biribas(rules: Rules) -> tuple[Biriba, ...]:
    return tuple(type for type in rules.biriba_types if rules.bonuses[type])


def is_touched(side: SideEntry) -> bool:
    if side.method == "total":
        return bool(side.total_sum)
    if side.method == "sums":
        return bool(side.board_sum or side.hand_sum or side.biribas)
    return bool(side.melds or side.hand)


def is_started(entry: Entry) -> bool:
    """More than the trump, which may be set at the deal."""
    return entry.closer is not None or any(
        is_touched(side) or side.anchor or side.typed for side in entry.sides
    )


def biribaki_of(side: SideEntry, *, closed: bool) -> Biribaki:
    """Closing takes the biribaki, so the closer need not say so."""
    return side.biribaki or (Biribaki.PLAYED if closed else Biribaki.NOT_TAKEN)


def _tally(side: SideEntry, *, closed: bool) -> Tally:
    biribaki = biribaki_of(side, closed=closed)
    if side.method == "total":
        return Tally(total=value_of(side.total_sum))
    if side.method == "sums":
        board, hand = value_of(side.board_sum), value_of(side.hand_sum)
        return Tally(card_points=board, biribas=side.biribas, hand_points=hand, biribaki=biribaki)
    return Tally(melds=tuple(map(parse_cards, side.melds)), hand=parse_cards(side.hand), biribaki=biribaki)


def round_of(entry: Entry, game: Game) -> Round:
    tallies = [_tally(side, closed=entry.closer == index) for index, side in enumerate(entry.sides)]
    if entry.corrects is not None:
        # A file may mix cards and sums in one tally. It stays as it is unless that side is changed.
        old = game.rounds[entry.corrects]
        for index, tally in enumerate(old.tallies):
            if tallies[index] == _tally(_side_of(tally, game.rules, old.trump), closed=False):
                tallies[index] = tally
    return Round(tallies=tuple(tallies), trump=entry.trump, closed_by=entry.closed_by)


def score_entry(entry: Entry, game: Game) -> RoundScore:
    score = score_round(round_of(entry, game), game)
    if counted_biribas(game.rules) == game.rules.biriba_types:
        return score
    # A side that counts was not asked for its worthless biribas, so their absence proves nothing.
    unproven = (Code.CLOSED_WITHOUT_BIRIBA, Code.BIRIBAKI_WITHOUT_BIRIBA)
    proven = (
        one for one in score.problems if one.code not in unproven or entry.sides[one.side].method != "sums"
    )
    return changed(score, problems=tuple(proven))


def entry_of(game: Game, index: int) -> Entry:
    """A saved round, opened for correction."""
    round = game.rounds[index]
    # What did not matter was never asked, and is asked if the correction makes it matter.
    only_totals = all(tally.total is not None for tally in round.tallies)
    return Entry(
        sides=tuple(_side_of(tally, game.rules, round.trump) for tally in round.tallies),
        trump=round.trump,
        no_trump=round.trump is None and any(tally.melds for tally in round.tallies),
        closer="nobody" if round.closed_by is None and not only_totals else round.closed_by,
        corrects=index,
    )


def _side_of(tally: Tally, rules: Rules, trump: Suit | None) -> SideEntry:
    if tally.total is not None:
        return SideEntry(method="total", total_sum=str(tally.total), stage="ready")
    side = SideEntry(method="cards", biribaki=tally.biribaki, stage="ready")
    if tally.card_points or tally.hand_points or tally.biribas:
        return _with_sums(side, as_sums(tally, rules, trump))
    return replace(side, melds=tuple(map(format_cards, tally.melds)), hand=format_cards(tally.hand))


def _with_sums(side: SideEntry, sums: Tally) -> SideEntry:
    board, hand = str(sums.card_points or ""), str(sums.hand_points or "")
    return replace(side, method="sums", board_sum=board, hand_sum=hand, biribas=sums.biribas)


def with_method(side: SideEntry, method: Method, rules: Rules, trump: Suit | None) -> SideEntry:
    """Cards carry over into sums, but never over sums that someone typed."""
    carried = _with_sums(side, as_sums(_tally(replace(side, method="cards"), closed=False), rules, trump))
    if side == carried:
        side = _with_sums(side, Tally())
    if method == "sums" and not is_touched(replace(side, method="sums")):
        return carried
    return replace(side, method=method)


def open_questions(entry: Entry, game: Game) -> Iterator[Question]:
    scores = [score_tally(_tally(side, closed=False), game.rules) for side in entry.sides]
    melds = [line.about for score in scores for line in score.lines if isinstance(line.about, Meld)]
    trump_matters = any(meld.suit and len(meld.cards) >= SHORTEST_BIRIBA for meld in melds)
    if trump_matters and not (entry.trump or entry.no_trump):
        yield Question("trump")
    only_totals = {side.method for side in entry.sides} - {None} == {"total"}
    if entry.closer is None and asks_closer(game.rules) and not only_totals:
        yield Question("closer")
    for index, (side, score) in enumerate(zip(entry.sides, scores, strict=True)):
        # With no biriba a side cannot have taken it.
        if asks_biribaki(game.rules) and side.biribaki is None and entry.closer != index and score.biribas:
            yield Question("biribaki", index)
