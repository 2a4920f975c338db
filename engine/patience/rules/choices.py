"""The choices that tell one game from another. Each is independent of the rest."""

from __future__ import annotations

from typing import Literal, NamedTuple

ALL_BUT_THE_TOP = 99  # for `face_down`


class Stock(NamedTuple):
    """A stock, and the waste that it is turned onto."""

    draw: int = 1
    passes: int | None = 1  # None for any number


class Rules(NamedTuple):
    id: str
    name: str
    tableau: tuple[int, ...]  # cards dealt to each pile
    builds: Literal["any-suit", "other-colour", "same-suit", "none"]  # what may lie on a card, one rank lower
    decks: int = 1
    face_down: int = 0  # cards at the bottom of each pile; its top card is always face up
    shape: Literal["columns", "cross"] = "columns"  # how the piles are laid out and named; no effect on play
    base: Literal["ace", "dealt"] = "ace"  # the rank that starts a foundation
    wraps: bool = False  # a king may be built on an ace
    runs: bool = False  # a run moves as one
    spaces: Literal["any", "kings", "stock"] = "any"  # what a space takes, or what fills it at once
    takebacks: bool = True  # a foundation's card may come back
    cells: int = 0
    stock: Stock | None = Stock()

    @property
    def draw(self) -> int:
        return self.stock.draw if self.stock else 1

    @property
    def passes(self) -> int | None:
        return self.stock.passes if self.stock else 1

    @property
    def refills(self) -> bool:
        return self.spaces == "stock"
