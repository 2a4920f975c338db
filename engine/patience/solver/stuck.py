"""Whether only pointless shuffling remains."""

from __future__ import annotations

from ..rules.table import REDEALS, STOCK, WASTE, Position, Table
from ..searching import SLICE, Search
from .layers import face_down
from .steps import steps_of, unpack

BUDGET = 30_000


def stuck(table: Table, position: Position) -> Search[bool]:
    """True if no moves at all can turn up a card, use one from the stock or waste, or bring more cards home.

    False if some can, or if the search gives up. A position does not say whether a stock with unlimited
    passes has been seen yet, and this assumes so: ask only when there is no hint, which would be to draw.
    """
    steps, passes = steps_of(table), table.rules.passes
    first_pass = passes is not None and len(position[REDEALS]) == passes - 1
    if table.won(position) or (first_pass and position[STOCK]):
        return False

    def undone(position: Position, key: bytes) -> int:
        return len(position[STOCK]) + len(position[WASTE]) + face_down(key)

    start = steps.key(position)
    left, home = undone(position, start), table.cards_home(position)
    keys, met = [start], {start}
    searched, left_to_search = 0, BUDGET
    for key in keys:
        for child in steps.children(unpack(key)):
            searched += 1
            reached = steps.key(child)
            if reached not in met:
                if undone(child, reached) < left or table.cards_home(child) > home:
                    return False
                met.add(reached)
                keys.append(reached)
        if searched >= SLICE:
            yield searched
            searched, left_to_search = 0, left_to_search - searched
            if left_to_search < 0:
                return False
    return True
