"""A best-first search of the moves that can be judged without seeing another card."""

from __future__ import annotations

from heapq import heappop, heappush
from math import isqrt

from ..cards import UNSEEN
from ..rules.table import STOCK
from ..score.score import Score
from ..searching import SLICE, Search
from ..solver.beam import Node
from ..solver.steps import Steps, unpack
from .seen import Seen
from .style import Style


class Look:
    """A node's cost is its score, less the bonus for any card turned over, plus the price of its moves."""

    def __init__(self, steps: Steps, score: Score, style: Style) -> None:
        self.steps, self.score, self.style = steps, score, style
        self._searched = 0
        self.reveals: list[Node] = []  # positions in which a card has been turned up
        self.expanded: list[Node] = []

    def around(self, view: Seen, width: int, patience: int, hopeful: bool) -> Search[None]:
        """Expand `width` positions, or up to `patience` while no way to see a card is known."""
        steps, score = self.steps, self.score
        plans_past_flips = steps.proved.free_draws  # with the stock known, as if the card were of no use
        start, in_stock = steps.key(view), view[STOCK].count(UNSEEN)
        queue: list[Node] = [(score.cost(view), start, None)]
        flip, price, variety = self.style.flip, self.style.price_at(queue[0][0]), self.style.variety
        met = {start: (queue[0][0], 0)}  # the cost of each, and the moves that led to it
        turns: dict[bytes, int] = {}  # of each backlog
        self.reveals, self.expanded = [], []
        while queue and len(self.expanded) < (width if self.reveals else patience):
            queued_at, key, parent = heappop(queue)
            position, (cost, so_far) = unpack(key), met[key]
            if variety:
                backlog = steps.backlog(position, key)
                taken = turns.get(backlog, 0)
                if queued_at < (due := cost + variety * isqrt(taken)):
                    heappush(queue, (due, key, parent))
                    continue
                turns[backlog] = taken + 1
            node = cost, key, parent
            self.expanded.append(node)
            children = steps.priced_children(position, hopeful)
            for child, moves in children:
                key = steps.key(child)
                if key not in met:
                    flips = key.count(UNSEEN) - in_stock
                    cost = score.cost(child) - flips * flip + (so_far + moves) * price
                    met[key] = cost, so_far + moves
                    revealed = flips > 0 or len(child[STOCK]) < in_stock
                    if revealed:
                        self.reveals.append((cost, key, node))
                    if plans_past_flips or not revealed:
                        heappush(queue, (cost, key, node))
            self._searched += len(children)
            if self._searched >= SLICE:
                yield self._searched
                self._searched = 0
