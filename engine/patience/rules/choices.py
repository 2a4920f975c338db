"""The choices that tell one game from another. Each is independent of the rest."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..words.games import NAMES
from ..words.phrase import Words

ALL_BUT_THE_TOP = 99  # for `face_down`

Builds = Literal["any-suit", "other-colour", "other-suit", "same-suit", "none"]
# What a space takes: any card, or only a king. Or what fills it at once: the stock, or the waste and failing
# that the stock. A space that those cannot fill takes any card.
Spaces = Literal["any", "kings", "stock", "waste"]


class Stock(NamedTuple):
    """A stock, and the waste that it is turned onto."""

    draw: int = 1
    passes: int | None = 1  # None for any number


class Rules(NamedTuple):
    id: str
    name: str  # in English; players are shown `title`
    tableau: tuple[int, ...]  # cards dealt to each pile
    builds: Builds  # what may lie on a card, one rank lower
    decks: int = 1
    face_down: int = 0  # cards at the bottom of each pile; its top card is always face up
    shape: Literal["columns", "cross"] = "columns"  # how the piles are laid out and named; no effect on play
    base: Literal["ace", "dealt"] = "ace"  # the rank that starts a foundation
    wraps: bool = False  # a king may be built on an ace
    runs: bool = False  # a run moves as one
    spaces: Spaces = "any"
    takebacks: bool = True  # a foundation's card may come back
    cells: int = 0  # places that each hold any one card from the tableau
    stock: Stock | None = Stock()
    shuffle: Literal["splitmix", "microsoft"] = "splitmix"  # how a deal number becomes a deck

    @property
    def title(self) -> Words:
        """The game's name in the player's language."""
        return NAMES[self.id]() if self.id in NAMES else Words(self.name)

    @property
    def draw(self) -> int:
        return self.stock.draw if self.stock else 1

    @property
    def passes(self) -> int | None:
        return self.stock.passes if self.stock else 1

    @property
    def refills(self) -> bool:
        return self.spaces in ("stock", "waste")
