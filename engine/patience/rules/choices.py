"""The choices that tell one game from another. Each is independent of the rest."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..words.games import NAMES
from ..words.phrase import Words

ALL_BUT_THE_TOP = 99  # for `face_down`

Builds = Literal["any-suit", "other-colour", "other-suit", "same-suit", "none"]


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
    lifts: Literal["one", "run"] = (
        "one"  # what one move takes from a pile: a card, or any upper part of a run
    )
    space_takes: Literal["any", "king"] = "any"
    # What fills a space at once: the stock, or the waste and failing that the stock.
    refill: Literal["stock", "waste"] | None = None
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
        return self.refill is not None

    @property
    def runs(self) -> bool:
        """Going: use `lifts`."""
        return self.lifts != "one"

    @property
    def spaces(self) -> str:
        """Going: use `space_takes` and `refill`."""
        return self.refill or ("kings" if self.space_takes == "king" else "any")
