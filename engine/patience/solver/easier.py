"""Proving a loss by losing an easier game, which has far fewer positions.

In the easier game the cards in runs and at home are *free*: they may be laid out afresh at any time, and any
card that can still be drawn is *lent* to help. What stays *fixed* is the waste, and each pile up to the card
that leads its top run. A fixed card may be lifted, and so freed, if some placement then gives every free card a
place: at home, on a card that takes it, or in a space.

The real table is always such a placement, so a real win is a win here too.

The *strict* game also asks that a card which moves alone be the last to be placed, as it is in the real game. It
proves more, at more cost.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import DOWN
from ..rules.shortcuts import shortcuts_for
from ..rules.table import BYTE, STOCK, WASTE, Position, Table
from ..searching import Search
from .placing import Piles, Placer

MOST_EFFORT = 100_000

Fixed = tuple[Piles, bytes]  # of the piles, in order, and of the waste
# Lifting a fixed card: that card, the piles that may take it, the cards that stay buried, and what is fixed then.
Freeing = tuple[int, Piles, bytes, Fixed]


def proved_hopeless(table: Table, position: Position, strict: bool = False) -> Search[bool]:
    """True is a proof that the position is lost. False says nothing."""
    return shortcuts_for(table.rules).easier_game and (yield from Easier(table, position, strict).lost())


class Easier:
    def __init__(self, table: Table, position: Position, strict: bool) -> None:
        self.table = table
        waste, lent = position[WASTE], position[STOCK]
        if table.may_redeal(position):
            waste, lent = b"", waste + lent
        self.start: Fixed = tuple(sorted(map(self._fixed, table.tableau(position)))), waste
        self.placer, self.strict = Placer(table, lent, MOST_EFFORT), strict

    def lost(self) -> Search[bool]:
        met, path = {self.start}, [(self.start, self._lifts(self.start))]
        while path and self.placer.effort < MOST_EFFORT:
            (piles, waste), lifts = path[-1]
            if not waste and not any(piles):
                return False
            for card, others, buried, after in lifts:
                if after not in met and (yield from self._may_lift(card, others, buried)):
                    met.add(after)
                    path.append((after, self._lifts(after)))
                    break
            else:
                path.pop()
        return self.placer.effort < MOST_EFFORT

    def _may_lift(self, card: int, others: Piles, buried: bytes) -> Search[bool]:
        from_waste = len(others) == self.table.width
        if self.strict and (from_waste or not self.table.runs):
            return self.placer.receives(card, others, buried)
        return self.placer.fits(others, buried)

    def _lifts(self, state: Fixed) -> Iterator[Freeing]:
        """Each fixed card that is on top. It cannot be put back on the card beneath."""
        piles, waste = state
        if waste:
            yield waste[-1], piles, waste[:-1], (piles, waste[:-1])
        for i, pile in enumerate(piles):
            if pile:
                others = piles[:i] + piles[i + 1 :]
                yield (
                    pile[-1],
                    others,
                    pile[:-1] + waste,
                    (tuple(sorted((*others, self._fixed(pile[:-1])))), waste),
                )

    def _fixed(self, pile: bytes) -> bytes:
        if pile:
            pile = pile[:-1] + BYTE[pile[-1] % DOWN]
            pile = pile[: len(pile) - self.table.run_length(pile) + 1]
        return b"" if len(pile) == 1 and self.table.fills[pile[0]] else pile
