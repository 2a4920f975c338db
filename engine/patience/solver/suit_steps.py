"""The hopeful steps of a game in which whole suits go home, as in Spider. A proof tries every legal move."""

from __future__ import annotations

from ..caching import Memo
from ..cards import EMPTY, suit
from ..rules.table import DRAW, STOCK, Move, Position, Table

Play = tuple[list[Move], Position, Move]  # moves that prepare another, the position after them, and that move


class SuitSteps:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._lifts = Memo(table.lift_length)

    def moves(self, position: Position) -> list[Move]:
        """Each pile's whole run, to any card or to the first space. A run is split only to make a longer one."""
        table, lifts, landings = self.table, self._lifts, self.table.landings(position)
        moves: list[Move] = []
        for source, pile in enumerate(table.tableau(position)):
            whole = lifts[pile]
            for count in range(1, whole + 1):
                card = pile[-count]
                for target in landings.get(table.needs[card], ()):
                    host = position[target]
                    joins = suit(host[-1]) == suit(card) and count + lifts[host] > whole
                    if target != source and (count == whole or joins):
                        moves.append((source, target, count))
            if EMPTY in landings and whole < len(pile):
                moves.append((source, landings[EMPTY][0], whole))
        return moves

    def deal(self, position: Position) -> list[Play]:
        """Dealing, after filling any spaces. The search may find better ways to fill them, a move at a time."""
        table, fills = self.table, list[Move]()
        while position[STOCK] and not table.can_draw(position):
            fills.append(self._filler(position))
            position = table.after(position, fills[-1])
        return [(fills, position, DRAW)] if position[STOCK] else []

    def _filler(self, position: Position) -> Move:
        """For the first space: the highest run that leaves a card behind, or failing that one card of a run."""
        piles = self.table.tableau(position)
        runs = [(i, self._lifts[pile]) for i, pile in enumerate(piles) if self._lifts[pile] < len(pile)]
        parts = runs or [(i, 1) for i, pile in enumerate(piles) if len(pile) > 1]
        source, count = max(parts, key=lambda part: self.table.height[piles[part[0]][-part[1]]])
        return source, piles.index(b""), count
