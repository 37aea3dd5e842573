"""Between a round as it is being entered and a round as it is scored."""

from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from app.features.round import pad, sums
from app.features.round.keypad import as_result, value_of
from app.model.entry import Entry, SideEntry, Situation
from app.model.record import Record
from scoring import (
    Biriba,
    Biribaki,
    Code,
    Game,
    Meld,
    Reason,
    Round,
    RoundScore,
    Rules,
    Suit,
    Tally,
    format_cards,
    parse_cards,
    read_meld,
    score_round,
)
from scoring.round import score_tally

# Closing takes the biribaki, and a side that is not free to take it has not. Otherwise it must be asked.
_IMPLIED: dict[Situation, Biribaki] = {"closed": Biribaki.PLAYED, "no_biriba": Biribaki.NOT_TAKEN}


class Part(NamedTuple):
    """What a side did in the round, besides its cards."""

    closed: bool
    alone: bool

    @classmethod
    def of(cls, round: Entry | Round, side: int) -> "Part":
        return cls(round.closed_by == side, isinstance(round.alone, int) and side == 0)


def asks_alone(entry: Entry, game: Game) -> bool:
    """Until this is answered, nobody knows whose the boards are."""
    return game.partners_change and entry.alone is None


def asks_closer(rules: Rules) -> bool:
    return rules.closing != 0


def asks_biribaki(rules: Rules) -> bool:
    return any(rules.biribaki.values())


def counted_biribas(rules: Rules) -> tuple[Biriba, ...]:
    return tuple(type for type in rules.named_biribas if _matters(type, rules))


def _matters(biriba: Biriba, rules: Rules) -> bool:
    return bool(rules.bonus(biriba) or rules.no_biriba)


def is_touched(side: SideEntry) -> bool:
    if side.method == "total":
        return bool(side.total_sum)
    if side.method == "sums":
        return bool(side.board_sum or side.hand_sum or side.biribas or side.keeps_melds or side.keeps_hand)
    return bool(side.melds or side.hand)


def is_begun(side: SideEntry) -> bool:
    return is_touched(side) or pad.is_half_step(side) or side.stage != "board"


def is_started(entry: Entry) -> bool:
    """More than the trump, which may be set at the deal."""
    is_answered = (entry.closer, entry.alone) != (None, None)
    return is_answered or any(is_touched(side) or pad.is_half_step(side) for side in entry.sides)


def biriba_melds(side: SideEntry, rules: Rules) -> list[Meld]:
    """The biribas that were entered as cards and count."""
    if side.method == "total":
        return []
    texts = sums.counted_melds(side) if side.method == "sums" else side.melds
    readings = (read_meld(parse_cards(text), rules) for text in texts)
    return [meld for meld in readings if isinstance(meld, Meld) and meld.biriba(None, rules)]


def needs_trump(side: SideEntry, rules: Rules) -> bool:
    return rules.trump and any(meld.suit for meld in biriba_melds(side, rules))


def situation(side: SideEntry, rules: Rules, part: Part) -> Situation:
    if part.closed or part.alone:
        return "closed" if part.closed else "alone"
    by_sums = side.method == "sums"
    has_biriba = biriba_melds(side, rules) or (by_sums and side.biribas)
    has_laid = (side.keeps_melds or value_of(side.board_sum)) if by_sums else side.melds
    return "biriba" if has_biriba or (has_laid and not rules.biribaki_needs_biriba) else "no_biriba"


def biribaki_of(side: SideEntry, rules: Rules, part: Part) -> Biribaki | None:
    """None while it has to be asked. An answer lapses when a new closer or biriba casts doubt on it."""
    now = situation(side, rules, part)
    in_doubt = side.biribaki is Biribaki.NOT_TAKEN or (part.closed and side.biribaki is Biribaki.UNPLAYED)
    has_lapsed = in_doubt and side.answered_as not in (None, now)
    return _IMPLIED.get(now) if side.biribaki is None or has_lapsed else side.biribaki


def meld_points(meld: Meld, rules: Rules, trump: Suit | None) -> list[int]:
    """Its cards' points and, for a biriba, the bonus."""
    lines = score_tally(Tally(melds=(meld.cards,)), rules, trump=trump).lines
    return [line.points for line in lines if line.reason in (Reason.MELD, Reason.BIRIBA)]


def _tally(side: SideEntry, rules: Rules, trump: Suit | None, part: Part) -> Tally:
    if side.method == "total":
        return Tally(total=value_of(side.total_sum))
    biribaki = biribaki_of(side, rules, part) or Biribaki.NOT_TAKEN
    if side.method == "sums":
        return replace(sums.tally(side, rules, trump), biribaki=biribaki)
    return Tally(melds=tuple(map(parse_cards, side.melds)), hand=parse_cards(side.hand), biribaki=biribaki)


def round_of(entry: Entry, rules: Rules) -> Round:
    tallies = (
        _tally(side, rules, entry.trump, Part.of(entry, index)) for index, side in enumerate(entry.sides)
    )
    return Round(
        tallies=tuple(tallies), trump=entry.trump, closed_by=entry.closed_by, alone=entry.lone_player
    )


def score_entry(entry: Entry, game: Game) -> RoundScore:
    score = score_round(round_of(entry, game.rules), game)
    if all(_matters(type, game.rules) for type in game.rules.biriba_types):
        return score
    # A side that counts was not asked for its worthless biribas, so their absence proves nothing.
    unproven = (Code.CLOSED_WITHOUT_BIRIBA, Code.BIRIBAKI_WITHOUT_BIRIBA)
    proven = (
        one for one in score.problems if one.code not in unproven or entry.sides[one.side].method != "sums"
    )
    return replace(score, problems=tuple(proven))


def entry_of(game: Game, index: int) -> Entry:
    """A saved round, opened for correction.

    What did not matter was never asked, and is asked if the correction makes it matter.
    """
    round = game.rounds[index]
    only_totals = all(tally.total is not None for tally in round.tallies)
    sides = (_side_of(tally, game.rules, Part.of(round, at)) for at, tally in enumerate(round.tallies))
    return Entry(
        sides=tuple(sides),
        trump=round.trump,
        no_trump=game.rules.trump and round.trump is None and any(tally.melds for tally in round.tallies),
        closer="nobody" if round.closed_by is None and not only_totals else round.closed_by,
        alone="nobody" if game.partners_change and round.alone is None else round.alone,
        corrects=index,
    )


def _side_of(tally: Tally, rules: Rules, part: Part) -> SideEntry:
    if tally.total is not None:
        return SideEntry(method="total", total_sum=as_result(str(tally.total)), stage="ready")
    side = SideEntry(
        method="cards",
        melds=tuple(map(format_cards, tally.melds)),
        hand=format_cards(tally.hand),
        current=len(tally.melds) - 1 if tally.melds else None,
        stage="ready",
    )
    if tally.card_points or tally.hand_points or tally.biribas:
        side = structs.replace(
            sums.counting_for_itself(side),
            board_sum=_as_typed(tally.card_points, on_top=bool(tally.melds)),
            hand_sum=_as_typed(tally.hand_points, on_top=bool(tally.hand)),
            biribas=tally.biribas,
        )
    now = situation(side, rules, part)
    if tally.biribaki is _IMPLIED.get(now):
        return side
    return structs.replace(side, biribaki=tally.biribaki, answered_as=now)


def _as_typed(points: int, *, on_top: bool) -> str:
    return as_result(format(points, "+" if on_top else "")) if points else ""


def unsaved_correction(record: Record) -> Entry | None:
    """The correction, or the missed round, if it has changed something. One that has not is none."""
    correction = record.correction
    if correction is None or correction.corrects is None:
        return None
    if correction.is_missed:
        return correction if is_started(correction) else None
    is_changed = round_of(correction, record.game.rules) != record.game.rounds[correction.corrects]
    return correction if is_changed or any(map(pad.is_half_step, correction.sides)) else None
