"""What a sum of weights cannot say: that some things matter only together.

A concern is a small score of its own, worked out for each suit in turn. It weighs the same features, but can
tell that suit's cards from the others. It counts only when it is above 0: a worry then adds to the cost, and a
comfort takes from it. So the concerns are the hidden layer of a neural network.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import is_red
from ..rules.table import Position, Table
from .features import Weights, flattened, shaped
from .score import Score

FINE = 8  # a concern's weights are this many times finer than the score's

# All the scores lie side by side in one number, so that one addition serves them all. Each has a slot this wide,
# and is raised by HALF so as never to borrow from the next. The plain score has the lowest slot.
SLOT = 22
HALF = 1 << SLOT - 1
FULL = (1 << SLOT) - 1


class Concern(NamedTuple):
    worry: bool  # or else a comfort
    start: int  # its value before any feature is counted
    weights: list[Weights]  # for each `kinship`; the first also has the features that belong to no card


def kinship(suit: int, other: int, kinds: int) -> int:
    """0 for the suit itself and 1 for another. Where there are three kinds, 2 for one of the other colour."""
    if suit == other:
        return 0
    return 2 if kinds == 3 and is_red(13 * suit) != is_red(13 * other) else 1


class Concerns:
    """A game's concerns, packed into slots."""

    def __init__(self, concerns: Sequence[Concern]) -> None:
        self.start, self.signs, self.worries = HALF, 0, 0
        for slot, concern in enumerate([*concerns] * 4, 1):
            self.start += HALF + concern.start << SLOT * slot
            self.signs |= HALF << SLOT * slot
            self.worries |= concern.worry * FULL << SLOT * slot
        kinds = len(concerns[0].weights)
        by_kinship = [_packed([concern.weights[kind] for concern in concerns]) for kind in range(kinds)]
        first_slots = [1 << SLOT * (1 + suit * len(concerns)) for suit in range(4)]
        self.general = [weight * sum(first_slots) for weight in by_kinship[0]]
        self.by_suit = []
        for suit in range(4):
            spread = [0] * kinds  # a weight times this is in the slots of every suit of that kinship
            for other in range(4):
                spread[kinship(other, suit, kinds)] += first_slots[other]
            self.by_suit.append(
                [
                    sum([a * b for a, b in zip(each, spread, strict=True)])
                    for each in zip(*by_kinship, strict=True)
                ]
            )


class ConcernedScore(Score):
    """A score with concerns. Its `parts` are those of the plain score."""

    def __init__(self, table: Table, weights: Weights, concerns: Concerns) -> None:
        super().__init__(table, weights)
        self._start, self._signs, self._worries = concerns.start, concerns.signs, concerns.worries
        plain = flattened(weights)
        general, *by_suit = [
            shaped([a + b for a, b in zip(plain, packed, strict=True)])
            for packed in (concerns.general, *concerns.by_suit)
        ]
        self._all = Score(table, general, by_suit=by_suit)

    def cost(self, position: Position) -> int:
        slots = self._all.cost(position) + self._start
        above_zero = slots & self._signs
        counted = slots & above_zero - (above_zero >> SLOT - 1)
        worries = counted & self._worries
        # The remainder by FULL is the sum of the slots.
        return (slots & FULL) - HALF + (worries % FULL - (counted ^ worries) % FULL) // FINE


def _packed(weights: list[Weights]) -> list[int]:
    """For each weight, its value in each of these sets, a slot apiece."""
    return [
        sum([value << SLOT * slot for slot, value in enumerate(values)]) if any(values) else 0
        for values in zip(*map(flattened, weights), strict=True)
    ]
