"""How many piles the other cards need while some lie buried in the waste.

A buried card keeps the rest of its suit from going home, and leaves a gap in the runs that could hold them. If
those runs outnumber the piles, the card cannot be dug out once the stock is gone.
"""

from __future__ import annotations

from functools import cache

from ..cards import UNSEEN
from ..rules.table import Table
from .relations import relations_of

# A set of buried cards is a sum of these: two bits for each card, as there may be two decks.
BURIED = [1 << 2 * card if card < UNSEEN else 0 for card in range(UNSEEN + 1)]
SUIT_MASKS = [(1 << 26) - 1 << 26 * suit for suit in range(4)]
LEVEL = 128  # a byte of this value stands for 0
SHORTFALL = bytes(max(byte - LEVEL, 0) for byte in range(256))
MOST_CACHED = 8_000


class Crowding:
    def __init__(self, table: Table) -> None:
        self.table, self.relations = table, relations_of(table)
        kinds = sorted({*table.needs[:UNSEEN], *table.offers[:UNSEEN]})
        self._needs = [kinds.index(kind) for kind in table.needs[:UNSEEN]]
        self._offers = [kinds.index(kind) for kind in table.offers[:UNSEEN]]
        self._kinds = len(kinds)
        self._level = int.from_bytes(bytes([LEVEL] * len(kinds)), "little")
        self._suits: dict[int, tuple[int, list[tuple[int, int]]]] = {}

    def piles_needed(self, buried: int) -> int:
        """The fewest runs that hold every card that is neither buried nor able to go home."""
        total, tops = self._level, []
        for suit, mask in enumerate(SUIT_MASKS):
            if buried & mask:
                balance, stopped = self._suits.get(buried & mask) or self._suit(suit, buried & mask)
                total += balance
                tops += stopped
        lack = bytearray(total.to_bytes(self._kinds, "little"))
        # Where a foundation's top card has somewhere to lie, cards taken back in a run can hold a lower one.
        for _, top in sorted(tops):
            if lack[self._needs[top]] < LEVEL:
                for card in (top, *self.relations.before[top]):
                    if lack[self._offers[card]] > LEVEL:
                        lack[self._offers[card]] -= 1
                        lack[self._needs[top]] += 1
                        break
        return sum(lack.translate(SHORTFALL))

    def _suit(self, suit: int, buried: int) -> tuple[int, list[tuple[int, int]]]:
        """A byte for each kind of card: the suit's cards that need it, less those that offer it.

        Also the height and top card of each foundation that is stopped and could come back as a run.
        """
        table = self.table
        balance, tops, home = 0, [], table.rules.decks
        for card in self.relations.ladders[suit]:
            free = table.rules.decks - (buried >> 2 * card & 3)
            if free < home:
                top = table.follows[card]
                if table.needs[top] == table.offers[card]:
                    tops += [(table.height[top], top)] * (home - free)
                home = free
            balance += (free - home) * ((1 << 8 * self._needs[card]) - (1 << 8 * self._offers[card]))
        if len(self._suits) > MOST_CACHED:
            self._suits.clear()
        facts = self._suits[buried] = balance, tops
        return facts


@cache
def crowding_of(table: Table) -> Crowding:
    return Crowding(table)
