"""A depth-first search of every step, with no score. It is quick, and finds the wins that look bad on the way."""

from __future__ import annotations

from typing import Any

from ..caching import remember
from ..rules.shortcuts import shortcuts_for
from ..rules.table import Position, Table
from ..searching import SLICE, Search
from .steps import steps_of

MOST_MET = 400_000


def suits_depth_first(table: Table) -> bool:
    """Whether the game is like Klondike, whose positions are few enough."""
    shortcuts = shortcuts_for(table.rules)
    return shortcuts.free_draws and shortcuts.whole_runs


class DepthFirst:
    """Searches one position, of a game that suits it.

    Under `whole_runs`, a run can change hosts whenever it matters. So positions that differ only in which hosts
    their built cards lie on are won or lost together, and only one of them is searched.
    """

    def __init__(self, table: Table, position: Position) -> None:
        self.steps, self.start = steps_of(table), position
        self.proved_lost = False
        self._fixed: dict[bytes, bytes] = {}

    def run(self) -> Search[list[bytes] | None]:
        """The keys of a winning line. None if there is none, or if memory runs out."""
        steps, searched = self.steps, 0
        met = {self._likeness(self.start)}
        stack: list[tuple[Position, Any]] = [(self.start, None)]  # each with its parent
        while stack:
            node = stack.pop()
            if steps.table.won(node[0]):
                return self._keys_to(node)
            for child in steps.children(node[0]):
                searched += 1
                if (likeness := self._likeness(child)) not in met:
                    met.add(likeness)
                    stack.append((child, node))
            if searched >= SLICE:
                yield searched
                searched = 0
                if len(met) > MOST_MET:
                    return None
        self.proved_lost = True
        return None

    def _likeness(self, position: Position) -> bytes:
        """The key of the position without the cards that are built on others."""
        width, known = self.steps.table.width, self._fixed
        return self.steps.key(
            (*[known.get(pile) or self._fix(pile) for pile in position[:width]], *position[width:])
        )

    def _fix(self, pile: bytes) -> bytes:
        return pile and remember(self._fixed, pile, pile[: len(pile) - self.steps.table.run_length(pile) + 1])

    def _keys_to(self, node: tuple[Position, Any]) -> list[bytes]:
        keys = []
        while node[1]:
            keys.append(self.steps.key(node[0]))
            node = node[1]
        return keys[::-1]
