"""The rules of Biriba: pure functions over frozen values. Only the names below are public."""

from scoring.cards import Card, Suit
from scoring.game import Adjustment, DealerChange, Game, Side, Substitution
from scoring.melds import Illegal, Meld, read_meld
from scoring.notation import NotationError, format_cards, parse_cards
from scoring.presets import PRESETS
from scoring.problems import Code, Problem
from scoring.round import Line, Reason, Round, SideScore, Tally
from scoring.rules import Biriba, Biribaki, Kind, OpeningStep, Rules
from scoring.score_sheet import GameScore, RoundScore, score_game, score_round

__all__ = [
    "PRESETS",
    "Adjustment",
    "Biriba",
    "Biribaki",
    "Card",
    "Code",
    "DealerChange",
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
    "Substitution",
    "Suit",
    "Tally",
    "format_cards",
    "parse_cards",
    "read_meld",
    "score_game",
    "score_round",
]
