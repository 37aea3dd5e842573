"""The rules of Biriba: pure functions over frozen values. Only the names below are public."""

from scoring.cards import Card, Suit
from scoring.game import Game, GameScore, RoundScore, Side, score_game, score_round
from scoring.melds import Illegal, Meld, read_meld
from scoring.notation import NotationError, format_cards, parse_cards
from scoring.presets import PRESETS
from scoring.problems import Code, Problem
from scoring.round import Line, Reason, Round, SideScore, Tally
from scoring.rules import Biriba, Biribaki, Kind, OpeningStep, Rules, SpecialKind

__all__ = [
    "PRESETS",
    "Biriba",
    "Biribaki",
    "Card",
    "Code",
    "Game",
    "GameScore",
    "Illegal",
    "Kind",
    "Line",
    "Meld",
    "NotationError",
    "OpeningStep",
    "Problem",
    "Reason",
    "Round",
    "RoundScore",
    "Rules",
    "Side",
    "SideScore",
    "SpecialKind",
    "Suit",
    "Tally",
    "format_cards",
    "parse_cards",
    "read_meld",
    "score_game",
    "score_round",
]
