"""Imperial Patience: Czarina, Emperor and related solitaire games."""

from importlib import import_module
from typing import TYPE_CHECKING

from .deals import daily_deal, winnable_deals
from .game import Game, UnknownCard
from .rules.refusals import IllegalMove
from .teaching.puzzles import daily_puzzle
from .words.phrase import Refusal

__version__ = "3.0.0"
__all__ = [
    "Game",
    "IllegalMove",
    "Refusal",
    "UnknownCard",
    "daily_deal",
    "daily_puzzle",
    "drills",
    "odds",
    "winnable_deals",
]

# These two bring in the search, so they are imported when they are first used.
_LATER = {"drills": ".teaching.drills", "odds": ".study.odds"}

if TYPE_CHECKING:
    from .study.odds import odds
    from .teaching.drills import drills
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATER[name], __name__), name)
