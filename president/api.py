"""The public names, which `president` hands out."""

from president.cards import PASS, Card, Gift, Move
from president.engine.errors import IllegalMove, NeedsDetail
from president.errors import BadRules, BadSetup, PresidentError, TooLarge
from president.notation.entries import BadSyntax
from president.notation.reader import read_cards
from president.referee.beats import beats
from president.referee.compare import compare
from president.referee.game import Game
from president.referee.verdict import Ruling, Verdict, check
from president.rules.rule_set import Rules

__all__ = [
    "PASS",
    "BadRules",
    "BadSetup",
    "BadSyntax",
    "Card",
    "Game",
    "Gift",
    "IllegalMove",
    "Move",
    "NeedsDetail",
    "PresidentError",
    "Rules",
    "Ruling",
    "TooLarge",
    "Verdict",
    "beats",
    "check",
    "compare",
    "read_cards",
]
