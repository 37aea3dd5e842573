"""Changing the rules of a game that has begun."""

from collections.abc import Sequence
from dataclasses import replace

from app.features.game.open_game import OpenGame
from app.features.house_rules.commands import ApplyRules
from app.model.game import GameDocument
from app.model.house_rules import HouseRules
from app.model.record import ConflictError, Record
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.household import house_rules_id, rules_key
from app.session.session import Session
from app.words.game_words import rules_name
from scoring import PRESETS, Game, Rules
from scoring.rule_change import RuleChange, rule_change

MOST_NAMED = 12


def rules_on_offer(session: Session, document: GameDocument, key: str) -> HouseRules | None:
    """With the decks that the table plays with. None for house rules that have gone."""
    chosen = session.household.rules_for(key)
    return chosen._replace(rules=with_pack_of(document.game, chosen.rules)) if chosen else None


def with_pack_of(game: Game, rules: Rules) -> Rules:
    """A third deck belongs to the table: many players need it, and three may have chosen it."""
    has_chosen = len(game.seats) == 3 and not game.partners_change and game.rules.decks == 3
    rules = rules.for_players(len(game.seats), partners_change=game.partners_change)
    return rules.with_three_decks() if has_chosen else rules


def without_the_tables_pack(session: Session, document: GameDocument) -> Rules:
    """The game's rules as the start of house rules, which other tables will use too."""
    rules, given = document.game.rules, session.household.rules_for(rules_key(document))
    for source in (*([given.rules] if given else []), PRESETS[rules.preset]):
        at_table = with_pack_of(document.game, source)
        if (at_table.decks, at_table.jokers) == (rules.decks, rules.jokers):
            return replace(rules, decks=source.decks, jokers=source.jokers)
    return rules


def change_of(record: Record, rules: Rules) -> RuleChange:
    """Its `totals` and `sums` include a round that is still being entered or corrected."""
    change = rule_change(record.game, rules)
    totals, sums = set(change.totals), set(change.sums)
    values_differ = record.game.rules.card_values != rules.card_values
    for entry in filter(None, (record.entry, record.correction)):
        index = len(record.game.rounds) if entry.corrects is None else entry.corrects
        for side in entry.sides:
            if side.method == "total" and side.total_sum:
                totals.add(index)
            if side.method == "sums" and (side.board_sum or side.hand_sum) and values_differ:
                sums.add(index)
    return change._replace(totals=tuple(sorted(totals)), sums=tuple(sorted(sums)))


def round_numbers(rounds: Sequence[int]) -> str:
    more = ", …" if rounds[MOST_NAMED:] else ""
    return ", ".join(str(index + 1) for index in rounds[:MOST_NAMED]) + more


async def apply_rules(session: Session, game: OpenGame, command: ApplyRules) -> Outcome:
    await session.household.load()
    before = game.record.document
    chosen = rules_on_offer(session, before, command.key)
    if chosen is None or (before.game, chosen.rules) != (command.shown, command.rules):
        raise ConflictError
    change = change_of(game.record, chosen.rules)
    if change.illegal:
        raise StaleTapError
    after = replace(before, game=replace(before.game, rules=chosen.rules))
    after = after.by_rules(house_rules_id(command.key), chosen.name)
    undo = await game.change(replace(game.record, document=after))
    await follow_in_next_game(session, before, after)
    said = session.t("The rules are now: {name}.", name=rules_name(session.t, chosen.rules, chosen.name))
    if rounds := sorted({*change.totals, *change.sums, *change.unasked}):
        said += " " + session.t.plural(
            "Round {numbers} could not be scored again in full. Check it.",
            "Rounds {numbers} could not be scored again in full. Check them.",
            len(rounds),
            numbers=round_numbers(rounds),
        )
    return Outcome(go=(game.scoreboard,), notice=Notice(said, undo))


async def follow_in_next_game(session: Session, before: GameDocument, after: GameDocument) -> None:
    """The next new game starts from the last one, so it must not repeat that one's mistake."""
    settings = session.settings
    if (settings.rules, settings.sides) == (rules_key(before), before.game.sides):
        await session.preferences.remember(rules=rules_key(after))
