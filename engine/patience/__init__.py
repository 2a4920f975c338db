"""Imperial Patience: Czarina, Emperor and related solitaire games."""

from .deals import daily_deal, winnable_deals
from .game import Game, UnknownCard
from .rules.refusals import IllegalMove
from .teaching.puzzles import daily_puzzle
from .words.phrase import Refusal

__version__ = "2.1.0"
__all__ = ["Game", "IllegalMove", "Refusal", "UnknownCard", "daily_deal", "daily_puzzle", "winnable_deals"]
