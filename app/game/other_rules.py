"""Changing the rules of a game that has begun."""

from dataclasses import replace

from app.game.commands import ApplyRules
from app.game.open_game import OpenGame
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.household import house_rules_id, rules_key
from app.session.session import Session
from app.storage.format.document import GameDocument
from app.storage.format.household import HouseRules
from app.storage.format.record import ConflictError
from app.words.game_words import rules_name
from scoring import Game, Rules
from scoring.rule_change import rule_change


def rules_on_offer(session: Session, document: GameDocument, key: str) -> HouseRules | None:
    """A preset keeps the number of decks that the table plays with. None for house rules that have gone."""
    chosen, game = session.household.rules_for(key), document.game
    if chosen is None or chosen.name:
        return chosen
    return chosen._replace(rules=with_pack_of(game, chosen.rules))


def with_pack_of(game: Game, preset: Rules) -> Rules:
    rules = preset.for_players(len(game.seats), partners_change=game.partners_change)
    return rules.with_three_decks() if game.rules.decks == 3 else rules


async def apply_rules(session: Session, game: OpenGame, command: ApplyRules) -> Outcome:
    await session.household.load()
    before = game.record.document
    chosen = rules_on_offer(session, before, command.key)
    if chosen is None or (before.game, chosen.rules) != (command.shown, command.rules):
        raise ConflictError
    if rule_change(before.game, chosen.rules).illegal:
        raise StaleTapError
    after = replace(before, game=replace(before.game, rules=chosen.rules))
    after = after.by_rules(house_rules_id(command.key), chosen.name)
    undo = await game.change(replace(game.record, document=after))
    await follow_in_next_game(session, before, after)
    said = session.t("The rules are now: {name}.", name=rules_name(session.t, chosen.rules, chosen.name))
    return Outcome(go=(game.scoreboard,), notice=Notice(said, undo))


async def follow_in_next_game(session: Session, before: GameDocument, after: GameDocument) -> None:
    """The next new game starts from the last one, so it must not repeat that one's mistake."""
    settings = session.settings
    if (settings.rules, settings.sides) == (rules_key(before), before.game.sides):
        await session.preferences.remember(rules=rules_key(after))
