"""What the order of one pile's cards costs. Sets of cards are bit masks."""

from __future__ import annotations

from ..caching import remember
from ..cards import DOWN, UNSEEN
from ..rules.table import Table
from .features import AT_BOTTOM, BUILT, DEPTHS, HIDDEN, LOOSE, RISES, WAITS, Weights
from .relations import BIT, relations_of

NEVER = 255  # the wait of an unseen card

# A pile's cost, its cards, the cards that go home after any of them, its lowest height and its shortest wait.
Facts = tuple[int, int, int, int, int]


class Order:
    """Prices the piles of the tableau or, if `lies` says so, the waste or the stock."""

    def __init__(self, table: Table, weights: Weights, wait: bytes, lies: int | None = None) -> None:
        self.heights, self.relations = table.height, relations_of(table)
        self.weights, self.wait, self.lies = weights, wait, lies
        self._known: dict[bytes, Facts] = {}

    def of(self, pile: bytes) -> Facts:
        return self._known.get(pile) or self._work_out(pile)

    def _work_out(self, pile: bytes) -> Facts:
        """A pile's facts, from those of the pile without its top card."""
        if not pile:
            return 0, 0, 0, 13, NEVER
        cost, beneath, waiting, lowest, soonest = self.of(pile[:-1])
        card, lies = pile[-1] % DOWN, self.lies or self._lies(pile)
        height, weights = self.heights[card], self.weights
        cost += weights.card[lies][height]
        if card != UNSEEN:
            wait = self.wait[card]
            if beneath:
                cost += self._covering(pile, lies, beneath)
                cost += weights.above_lowest[lies][RISES[height - lowest]]
                if wait > soonest:
                    cost += weights.waits_longer[lies][WAITS[wait - soonest]]
            beneath |= BIT[card]
            waiting |= self.relations.higher[card]
            lowest = height if height < lowest else lowest
            soonest = wait if wait < soonest else soonest
        return remember(self._known, pile, (cost, beneath, waiting, lowest, soonest))

    def _lies(self, pile: bytes) -> int:
        if pile[-1] >= DOWN:
            return HIDDEN
        if len(pile) == 1:
            return AT_BOTTOM
        return BUILT if self.relations.goes_on[pile[-1]] & BIT[pile[-2]] else LOOSE

    def _covering(self, pile: bytes, lies: int, beneath: int) -> int:
        """What it costs that the top card covers the cards beneath it."""
        card, previous = pile[-1] % DOWN, pile[-2] % DOWN
        weights, relations, heights = self.weights, self.relations, self.heights
        hosts, guests, blocked = (
            relations.goes_on[card],
            relations.takes[card],
            beneath & relations.lower[card],
        )
        cost = weights.covers_hosts[lies][min((beneath & hosts).bit_count(), 2)]
        if previous != UNSEEN:
            cost += weights.above_previous[lies][RISES[heights[card] - heights[previous]]]
        if beneath & BIT[card]:
            cost += weights.covers_twin[lies]
        if blocked:
            cost += weights.blocks[lies][min(blocked.bit_count(), 4) - 1]
            for gap, other in enumerate(relations.before[card][:3]):
                if blocked & BIT[other]:
                    cost += weights.blocks_closely[lies][gap]
                    break
            for place, other in enumerate(pile):
                if blocked & BIT[other % DOWN]:
                    cost += weights.blocks_deeply[lies][DEPTHS[len(pile) - place - 2]]
                    break
        followers = relations.next_two[card]
        for depth, other in enumerate(pile[-2:-5:-1]):
            near = BIT[other % DOWN]
            if near & guests:
                cost += weights.near_guest[lies][depth]
            elif near & hosts:
                cost += weights.near_host[lies][depth]
            if near & followers:
                cost += weights.near_follower[lies][depth]
            elif near & blocked:
                cost += weights.near_blocked[lies][depth]
        return cost
