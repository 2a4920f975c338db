"""Imperial Patience: Czarina, Emperor and six related solitaire games."""

from .deals import daily_deal, winnable_deals
from .game import Game
from .rules.refusals import IllegalMove

__all__ = ["Game", "IllegalMove", "daily_deal", "winnable_deals"]
