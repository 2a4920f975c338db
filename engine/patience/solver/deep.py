"""A depth-first search of every step, with no score. It is quick, and finds the wins that look bad on the way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from ..rules.table import Position, Table
from .beam import SLICE
from .layers import MOST_CACHED
from .steps import steps_of

Outcome = list[bytes] | Literal["lost", "unknown"]  # a win is the keys along it

MOST_MET = 400_000


class DepthFirst:
    """It suits the games with free draws and whole runs, such as Klondike, which have few enough positions.

    Under `whole_runs`, a run can change hosts whenever it matters. So positions that differ only in which hosts
    their built cards lie on are won or lost together, and only one of them is searched.
    """

    def __init__(self, table: Table, position: Position) -> None:
        self.steps, self.start = steps_of(table), position
        self.suits = self.steps.proved.free_draws and self.steps.proved.whole_runs
        self.searched = 0
        self._fixed: dict[bytes, bytes] = {}

    def run(self) -> Iterator[Outcome | None]:
        """Yields None after each slice of work, and at last the outcome, unless memory runs out."""
        steps, pause = self.steps, SLICE
        met = {self._likeness(self.start)}
        stack: list[tuple[Position, Any]] = [(self.start, None)]  # each with its parent
        while stack:
            node = stack.pop()
            if steps.table.won(node[0]):
                yield self._keys_to(node)
                return
            for child in steps.children(node[0]):
                self.searched += 1
                if (likeness := self._likeness(child)) not in met:
                    met.add(likeness)
                    stack.append((child, node))
            if self.searched >= pause:
                pause = self.searched + SLICE
                yield None
                if len(met) > MOST_MET:
                    return
        yield "lost"

    def _likeness(self, position: Position) -> bytes:
        """The key of the position without the cards that are built on others."""
        known, table = self._fixed, self.steps.table
        try:
            return self.steps.key(
                (*[known[pile] for pile in position[: table.width]], *position[table.width :])
            )
        except KeyError:
            if len(known) > MOST_CACHED:
                known.clear()
            for pile in position[: table.width]:
                known[pile] = pile[: len(pile) - table.run_length(pile) + 1]
            return self._likeness(position)

    def _keys_to(self, node: tuple[Position, Any]) -> list[bytes]:
        keys = []
        while node[1]:
            keys.append(self.steps.key(node[0]))
            node = node[1]
        return keys[::-1]
