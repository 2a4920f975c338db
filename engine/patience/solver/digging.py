"""Ruling out every position with a waste that can never be dug out, whatever the arrangement of the table.

In the last pass, a card of the waste lies on the same cards until it is played. At that moment they are buried,
so is what is left of the stock, and every other card is at home or on the table. If the piles hold only runs,
which no move can change, the table is then a placement (see `placing.py`) that receives the card.

So a card can be played only with certain numbers of cards left in the stock, and never with fewer than the card
beneath it, which is played later. If the stock is already too short for that, the position is lost.
"""

from __future__ import annotations

from ..rules.shortcuts import shortcuts_for
from ..rules.table import STOCK, WASTE, Position, Table
from ..score.crowding import crowding_of
from ..searching import Search
from .placing import Placer

MOST_EFFORT = 3_000  # on one card at one moment; after that it is taken to be playable


def suits_digging(table: Table, position: Position) -> bool:
    """Whether the proof holds for this position, and so for all that follow it."""
    only_runs = all(table.run_length(pile) == len(pile) for pile in table.tableau(position))
    return shortcuts_for(table.rules).digging and not table.may_redeal(position) and only_runs


class Digging:
    """For the positions that follow from one that suits it."""

    def __init__(self, table: Table) -> None:
        self._spaces = (b"",) * table.width
        self._placer, self._crowding = Placer(table, b"", MOST_EFFORT), crowding_of(table)
        # For each waste: it cannot be dug out with fewer cards than this in the stock, and whether that many may do.
        self._fewest: dict[bytes, tuple[int, bool]] = {b"": (0, True)}

    def lost(self, position: Position) -> Search[bool]:
        """True is a proof. False says nothing."""
        return (yield from self._stock_needed(position[WASTE], position[STOCK])) > len(position[STOCK])

    def _stock_needed(self, waste: bytes, stock: bytes) -> Search[int]:
        """The fewest cards that can be left in the stock when the top card is played. Too many, if none will do."""
        left, may_do = self._fewest.get(waste, (0, False))
        if not may_do and left <= len(stock):
            left = max(left, (yield from self._stock_needed(waste[:-1], stock)))
            while left <= len(stock) and not (yield from self._playable(waste, stock[len(stock) - left :])):
                left += 1
            self._fewest[waste] = left, left <= len(stock)
        return left

    def _playable(self, waste: bytes, stock: bytes) -> Search[bool]:
        if self._crowding.piles_needed(waste + stock) < len(self._spaces):  # a quick way to see a space
            return True
        self._placer.most_effort = self._placer.effort + MOST_EFFORT
        return (yield from self._placer.receives(waste[-1], self._spaces, waste[:-1] + stock))
