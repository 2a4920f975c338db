"""A best-first search of the moves that can be judged without seeing another card."""

from __future__ import annotations

from math import isqrt

from ..cards import UNSEEN
from ..rules.table import STOCK, Position
from ..searching import SLICE, Search
from ..solver.frontier import Evaluator, Frontier, Node, Place
from ..solver.steps import Steps, unpack
from .seen import Seen
from .style import Style


class Lookahead:
    """A node's cost is its evaluation, less the bonus for any card turned over, plus the price of its moves."""

    def __init__(self, steps: Steps, evaluator: Evaluator, style: Style) -> None:
        self.steps, self.evaluator, self.style = steps, evaluator, style
        self._searched = 0
        self.reveals: list[Node] = []  # positions in which a card has been turned up
        self.expanded: list[Node] = []

    def around(self, view: Seen, width: int, patience: int, hopeful: bool) -> Search[None]:
        """Expand `width` positions, or up to `patience` while no way to see a card is known."""
        steps, evaluator, style = self.steps, self.evaluator, self.style
        plans_past_flips = steps.proved.free_draws  # with the stock known, as if the card were of no use
        start, cost, in_stock = steps.key(view), evaluator.cost(view), view[STOCK].count(UNSEEN)
        price = style.price_at(cost)
        met = {start: 0}  # the moves that led to each
        frontier = Frontier()
        frontier.push(self._backlog(view, start), (cost, start, None))
        self.reveals, self.expanded = [], []
        while frontier.queues and len(self.expanded) < (width if self.reveals else patience):
            backlog, node = frontier.pop(self._place)
            frontier.turns[backlog] = frontier.turns.get(backlog, 0) + 1
            position, so_far = unpack(node[1]), met[node[1]]
            self.expanded.append(node)
            children = steps.priced_children(position, hopeful)
            for child, moves in children:
                key = steps.key(child)
                if key not in met:
                    met[key] = so_far + moves
                    flips = key.count(UNSEEN) - in_stock
                    cost = evaluator.cost(child) - flips * style.flip + (so_far + moves) * price
                    revealed = flips > 0 or len(child[STOCK]) < in_stock
                    if revealed:
                        self.reveals.append((cost, key, node))
                    if plans_past_flips or not revealed:
                        frontier.push(self._backlog(child, key), (cost, key, node))
            self._searched += len(children)
            if self._searched >= SLICE:
                yield self._searched
                self._searched = 0

    def _backlog(self, position: Position, key: bytes) -> bytes:
        return self.steps.backlog(position, key) if self.style.variety else b""

    def _place(self, backlog: bytes, best: Node, turns: int) -> Place:
        return best[0] + self.style.variety * isqrt(turns), best[1]
