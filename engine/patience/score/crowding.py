"""How many piles the other cards need while some lie buried in the waste.

A buried card keeps the rest of its suit from going home, and leaves a gap in the runs that could hold them. If
those runs outnumber the piles, the card cannot be dug out once the stock is gone.

Each card that is left needs a host of one class, and offers itself as a host of another. The *lack* of a class is
the cards that need it less those that offer it. Each card that lacks a host starts a run.
"""

from __future__ import annotations

from functools import cache

from ..caching import Memo
from ..cards import UNSEEN, suit
from ..rules.table import Table
from .relations import relations_of

OTHER_SUITS = [bytes(card for card in range(UNSEEN + 1) if suit(card) != each) for each in range(4)]
ZERO = 128  # a count is kept in a byte, in which this stands for 0
ABOVE_ZERO = bytes(max(byte - ZERO, 0) for byte in range(256))


def packed(counts: list[int]) -> int:
    """Small counts side by side in one number, a byte for each, so that one addition adds two whole lists."""
    return sum([count << 8 * i for i, count in enumerate(counts) if count])


class Crowding:
    def __init__(self, table: Table) -> None:
        self.table, self.relations = table, relations_of(table)
        classes = sorted({*table.needs[:UNSEEN], *table.offers[:UNSEEN]})
        self._needs = [classes.index(need) for need in table.needs[:UNSEEN]]
        self._offers = [classes.index(offer) for offer in table.offers[:UNSEEN]]
        self._classes = len(classes)
        self._no_lack = packed([ZERO] * len(classes))
        self._of_suit = Memo(self._work_out_suit)

    def piles_needed(self, buried: bytes) -> int:
        """The fewest runs that hold every card that is neither buried nor able to go home."""
        total, tops, buried = self._no_lack, list[tuple[int, int]](), bytes(sorted(buried))
        for others in OTHER_SUITS:
            if of_suit := buried.translate(None, others):
                suit_lack, stopped = self._of_suit[of_suit]
                total += suit_lack
                tops += stopped
        lack = bytearray(total.to_bytes(self._classes, "little"))
        # Where a foundation's top card has somewhere to lie, cards taken back in a run can hold a lower one.
        for _, top in sorted(tops):
            if lack[self._needs[top]] < ZERO:
                for card in (top, *self.relations.before[top]):
                    if lack[self._offers[card]] > ZERO:
                        lack[self._offers[card]] -= 1
                        lack[self._needs[top]] += 1
                        break
        return sum(lack.translate(ABOVE_ZERO))

    def _work_out_suit(self, buried: bytes) -> tuple[int, list[tuple[int, int]]]:
        """What one suit adds to the lack of each class, packed, with these of its cards buried.

        Also the height and top card of each foundation that is stopped and could come back as a run.
        """
        table = self.table
        lack, tops, home = [0] * self._classes, [], table.rules.decks
        for card in self.relations.ladders[suit(buried[0])]:
            free = table.rules.decks - buried.count(card)
            if free < home:
                top = table.follows[card]
                if table.needs[top] == table.offers[card]:
                    tops += [(table.height[top], top)] * (home - free)
                home = free
            lack[self._needs[card]] += free - home
            lack[self._offers[card]] -= free - home
        return packed(lack), tops


@cache
def crowding_of(table: Table) -> Crowding:
    return Crowding(table)
