"""The choices that tell one game from another. Each is independent of the rest."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..words.games import NAMES
from ..words.phrase import Words

ALL_BUT_THE_TOP = 99  # for `face_down`

Builds = Literal["any-suit", "other-colour", "other-suit", "same-suit", "none"]
# What one move can take from a pile: a card; any upper part of a run; the same, but all of one suit; or any
# face-up card with all that lies on it.
Lifts = Literal["one", "run", "run-in-suit", "any"]


class Stock(NamedTuple):
    draw: int = 1
    passes: int | None = 1  # None for any number
    onto: Literal["waste", "tableau"] = "waste"  # a draw onto the tableau deals a card to each pile


class Rules(NamedTuple):
    id: str
    name: str  # in English; players are shown `title`
    tableau: tuple[int, ...]  # cards dealt to each pile
    builds: Builds  # what may lie on a card, one rank lower
    decks: int = 1
    suits: Literal[1, 2, 4] = 4  # with fewer, spades and hearts stand in for the others
    face_down: int = 0  # cards at the bottom of each pile
    face_up: int = 1  # cards at the top of each pile that are dealt face up, whatever `face_down` says
    shape: Literal["columns", "cross"] = "columns"  # how the piles are laid out and named; no effect on play
    base: Literal["ace", "dealt"] = "ace"  # the rank that starts a foundation
    wraps: bool = False  # a king may be built on an ace
    lifts: Lifts = "one"
    space_takes: Literal["any", "king"] = "any"
    # What fills a space at once: the stock, or the waste and failing that the stock.
    refill: Literal["stock", "waste"] | None = None
    goes_home: Literal["cards", "suits"] = "cards"  # one by one, or by themselves as a run from king to ace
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
    def has_waste(self) -> bool:
        return self.stock is not None and self.stock.onto == "waste"

    @property
    def deals(self) -> bool:
        """Whether a draw deals a card to each pile."""
        return self.stock is not None and self.stock.onto == "tableau"

    @property
    def refills(self) -> bool:
        return self.refill is not None
