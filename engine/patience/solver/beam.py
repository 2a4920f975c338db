"""A beam search in layers, swept again and again, wider each time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import Literal

from ..rules.table import HOME, Position
from ..searching import SLICE, Search
from .frontier import Evaluator, Frontier, Node, Place, keys_to
from .layers import DRAWING
from .steps import Steps, unpack

Failure = Literal["too narrow", "out of memory", "no positions left"]

FIRST_WIDTH = 8
GROWTH = 1.125  # while each sweep goes on from the last
FRESH_GROWTH = 2.5  # once each has to start afresh
MOST_HELD = 140_000  # open positions; with their ancestors and the caches, that stays under 200 MB
CARD_HOME = 1 << 20  # in the last layer, a card home outweighs any score
# In the units of the evaluators:
PRICE = 3  # of a move; this much costs no wins
VARIETY = 70  # added to a backlog's cost each time that its count of turns doubles
BLAME = 85  # added to each card that a sweep ends up stuck with; a third of it fades with every sweep


class Layer:
    """The positions met so far that have the same amount left to do."""

    def __init__(self, number: int, evaluator: Evaluator) -> None:
        self.number = number
        self.evaluator = evaluator
        self.met: dict[bytes, int] = {}  # the moves that led to each
        self.frontier = Frontier()


class Beam:
    """Searches one position. A sweep expands the best positions of each layer, up to its width.

    The cards that one sweep ends up stuck with are blamed, so that the next tries harder to keep them out of the
    backlog. There is an evaluator for each phase of a game. `price` is added to a position's cost for each move
    that led to it, other than those that sent cards home.
    """

    def __init__(
        self, steps: Steps, position: Position, evaluators: Sequence[Evaluator], price: int = PRICE
    ) -> None:
        self.steps, self.start, self.evaluators, self.price = steps, position, evaluators, price
        self.failure: Failure = "too narrow"  # of the last sweep
        self.furthest: Node = (0, b"", None)  # the best position in the lowest layer yet reached
        # For tuning: told each layer and the nodes expanded in it.
        self.watcher: Callable[[int, list[Node]], None] | None = None
        # Says whether a position is proved lost, and so need not be expanded.
        self.ruled_out: Callable[[Position], Search[bool]] | None = None
        self._layers: dict[int, Layer] = {}
        self._lowest = self.steps.layer(position, self.steps.key(position))
        self._hopeful = self._hopes_pay(self._lowest)
        self._keeps = True  # whether layers are kept for the next sweep
        self._won: Node | None = None
        self._blame = bytes(256)
        self._stuck_with = b""  # the best backlog of the last layer searched
        self._held = 0  # positions, in all layers
        self._searched = 0  # positions since the last yield
        self._effort = 0  # and all the work since then

    @property
    def proved_lost(self) -> bool:
        return self.failure == "no positions left" and not self._hopeful

    def run(self, widest: float = inf, width: int = FIRST_WIDTH) -> Search[list[bytes] | None]:
        """The keys of a winning line. None once more width would not help, or the sweeps add up to `widest`."""
        swept = 0
        while (line := (yield from self.sweep(width))) is None:
            swept += width
            if self.failure == "too narrow":
                width = int(width * (GROWTH if self._keeps else FRESH_GROWTH))
            elif self.failure == "out of memory" and self._keeps:
                self._keeps, width = False, 2 * swept
            elif self._hopeful:
                self._hopeful, self._keeps, width, swept = False, True, FIRST_WIDTH, 0
            else:
                break
            if swept + width > max(widest, FIRST_WIDTH):
                break
        yield self._end_slice()
        yield from self._free_all()
        return line

    def sweep(self, width: int) -> Search[list[bytes] | None]:
        """Search every layer once, highest first. The keys of a winning line, or else see `failure`."""
        if self.steps.table.won(self.start):
            return []
        if self.failure != "too narrow" or not self._layers:
            yield from self._start_afresh()
        self.failure, some_left = "too narrow", False
        number = max(self._layers)
        while number >= 0:
            layer = self._layers[number]
            if won := (yield from self._search(layer, width if number else 4 * width + 100)):
                return keys_to(won)
            if self._is_full():
                self.failure = "out of memory"
                return None
            some_left = some_left or bool(layer.frontier.queues)
            if not self._keeps:
                yield from self._free(number)
            number = max([lower for lower in self._layers if lower < number], default=-1)
        # Under rules that `layers.py` has not been taught, a step may have led back to a layer already swept.
        if not some_left and not any(layer.frontier.queues for layer in self._layers.values()):
            self.failure = "no positions left"
        self._blame = bytes(
            [old * 2 // 3 + BLAME * (card in self._stuck_with) for card, old in enumerate(self._blame)]
        )
        return None

    def _start_afresh(self) -> Search[None]:
        yield from self._free_all()
        key = self.steps.key(self.start)
        first = self._new_layer(self.steps.layer(self.start, key))
        first.frontier.push(self.steps.backlog(self.start, key), (0, key, None))
        first.met[key] = 0
        self._held = 1

    def _search(self, layer: Layer, width: int) -> Search[Node | None]:
        """Expand a layer's best positions, until `width` have offered a choice. Returns a win if it meets one."""
        frontier, hopeful = layer.frontier, self._hopeful and self._hopes_pay(layer.number)
        if not frontier.queues:
            return None
        self._effort += len(frontier.queues) // 10
        expanded: list[Node] = []
        while width and frontier.queues and not self._won:
            backlog, node = frontier.pop(self._place)
            if not expanded:
                self._stuck_with = backlog
                if layer.number < self._lowest:
                    self._lowest, self.furthest = layer.number, node
            expanded.append(node)
            position = unpack(node[1])
            lost = self.ruled_out and (yield from self.ruled_out(position))
            children = [] if lost else self.steps.priced_children(position, hopeful)
            if len(children) > 1:
                width -= 1
                frontier.turns[backlog] = frontier.turns.get(backlog, 0) + 1
            self._add(layer, node, position, children)
            self._searched += len(children)
            self._effort += len(children) + 1
            if self._effort >= SLICE:
                yield self._end_slice()
                if self._is_full():
                    break
        frontier.forget_order()
        if self.watcher:
            self.watcher(layer.number, expanded)
        return self._won

    def _place(self, backlog: bytes, best: Node, turns: int) -> Place:
        return best[0] + VARIETY * turns.bit_length() + sum(backlog.translate(self._blame)), backlog

    def _hopes_pay(self, layer: int) -> bool:
        """Where ranks wrap, the ending turns on just the moves that a hopeful search leaves out."""
        return layer >= DRAWING or not self.steps.table.rules.wraps

    def _add(
        self, here: Layer, parent: Node, position: Position, children: list[tuple[Position, int]]
    ) -> None:
        """Queue the children of a node, whose position is given."""
        steps, table, so_far = self.steps, self.steps.table, here.met[parent[1]]
        parent_home = table.cards_home(position)
        for child, moves in children:
            key = steps.key(child)
            if key in here.met:
                continue
            number = steps.layer(child, key)
            layer = here if number == here.number else self._layers.get(number) or self._new_layer(number)
            if layer is here or key not in layer.met:
                layer.met[key] = moves = so_far + moves
                self._held += 1
                home = parent_home if child[HOME] is position[HOME] else table.cards_home(child)
                cost = layer.evaluator.cost(child) + self.price * (moves - home)
                if not number:
                    cost -= CARD_HOME * home
                    if table.won(child):
                        self._won = cost, key, parent
                layer.frontier.push(steps.backlog(child, key), (cost, key, parent))

    def _end_slice(self) -> int:
        searched, self._searched, self._effort = self._searched, 0, 0
        return searched

    def _is_full(self) -> bool:
        return self._held > MOST_HELD

    def _new_layer(self, number: int) -> Layer:
        layer = self._layers[number] = Layer(number, self.evaluators[self.steps.phase(number)])
        return layer

    def _free_all(self) -> Search[None]:
        while self._layers:
            yield from self._free(min(self._layers))

    def _free(self, number: int) -> Search[None]:
        """Let go of a large layer a little at a time, as freeing it at once would hold up the page."""
        layer = self._layers.pop(number)
        self._held -= len(layer.met)
        freed = 0
        while layer.frontier.queues:
            nodes = layer.frontier.queues.popitem()[1]
            while nodes:
                freed += min(len(nodes), 500)
                del nodes[-500:]
                if freed > 2_000:
                    freed = 0
                    yield 0
        while len(layer.met) > 5_000:
            for _ in range(4_000):
                layer.met.popitem()
            yield 0
