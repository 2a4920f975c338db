"""The score as linear algebra: its features, and what is believed about their weights before any play."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import block_diag
from scipy.sparse import csr_array, diags_array, hstack

from patience.rules.choices import Rules
from patience.rules.table import Position
from patience.score.features import (
    AT_BOTTOM,
    BUILT,
    FEATURES,
    HIDDEN,
    IN_STOCK,
    IN_WASTE,
    LOOSE,
    Weights,
    flattened,
    shaped,
)
from patience.score.score import Score
from patience.solver.layers import PHASES

from .fitting import Fit, Floats

Counts = NDArray[np.int8]

SCALE = 100  # a weight of this much divides the odds of winning by e

_shapes = [np.shape(np.asarray(blank)) for blank in Weights()]
_ends = list(accumulate(map(prod, _shapes)))
COUNT = _ends[-1]
# Where each feature's weights lie among all COUNT, in the feature's own shape.
PLACES = {
    name: np.arange(end - prod(shape), end).reshape(shape)
    for name, shape, end in zip(FEATURES, _shapes, _ends, strict=True)
}

# Neighbours in a row should have similar weights, but in these, which have the sizes given.
UNORDERED = dict.fromkeys(("near_guest", "near_host", "near_follower", "near_blocked", "covers_twin"), 0.1)
UNORDERED |= {name: 0.2 for name, places in PLACES.items() if not places.ndim}
STEPPED = {"crowded": 0.08, "most_crowded": 0.5}  # these may jump by so much from one weight to the next


def as_weights(phases: Floats) -> list[Weights]:
    whole = np.rint(SCALE * phases).astype(int)
    return [shaped(phase.tolist()) for phase in whole]


def as_floats(phases: list[Weights]) -> Floats:
    return np.asarray(np.array([flattened(phase) for phase in phases]) / SCALE, float)


def as_stored(phases: list[Weights]) -> list[dict[str, Any]]:
    return [{name: value for name, value in phase._asdict().items() if np.any(value)} for phase in phases]


# With these for weights, each byte of a score is the count that goes with one weight.
COUNTERS = shaped(1 << 8 * i for i in range(COUNT))


def features(counter: Score, positions: list[Position]) -> Counts:
    """A row of counts for each position."""
    counts = b"".join(counter.cost(position).to_bytes(COUNT, "little") for position in positions)
    return np.frombuffer(counts, np.int8).reshape(-1, COUNT)


def first_guess(rules: Rules) -> Floats:
    """Enough to win a few deals and start learning."""
    return as_floats([_guess_for_suits() if rules.goes_home == "suits" else _guess_for_cards()] * PHASES)


def _guess_for_suits() -> Weights:
    """Few pieces and long ones are good, and so are spaces. Cards that fit nothing beneath them are bad."""
    lying = {HIDDEN: 30, LOOSE: 20, BUILT: 0, IN_WASTE: 0, IN_STOCK: 0, AT_BOTTOM: 0}
    return Weights(
        card=[[lying[lies]] * 14 for lies in sorted(lying)],
        above_previous=[[0] * 5 + [5 * (lies == LOOSE)] * 4 for lies in range(AT_BOTTOM)],
        pieces=[[(15 + 3 * min(pieces, 4)) * (down > 0) for pieces in range(8)] for down in range(6)],
        piece_length=[15 - length * length // 4 for length in range(13)],
        foundation=[0] * 13 + [-100],
        spaces=[0, -60, -110, -150, -180, -200],
        stock_size=[10 * fours for fours in range(17)],
    )


def _guess_for_cards() -> Weights:
    """Cards home and spaces are good, and blocked cards bad."""
    lying = {HIDDEN: 70, LOOSE: 0, BUILT: -10, IN_WASTE: 45, IN_STOCK: 45, AT_BOTTOM: -10}
    return Weights(
        card=[[lying[lies]] * 14 for lies in sorted(lying)],
        blocks=[[0] * 4 if lies == BUILT else [20, 30, 35, 40] for lies in range(AT_BOTTOM)],
        face_down=[[40 if down and up else 0 for up in range(5)] for down in range(7)],
        foundation=[-60 * height - height * height for height in range(14)],
        spaces=[0, -90, -135, -150, -160, -170],
        cells_in_use=[0, 20, 50, 90, 150],
        wanted_on_top=-30,
        wanted_second=-10,
        takes_any=-5,
        takes_free_card=-25,
        takes_under_waste=-5,
        takes_coming=-5,
        takes_run=-5,
    )


class ScoreFit(Fit):
    """A fit of a score's weights, given rows of counts and the phase of each.

    Only features that occur are fitted. The prior is the score as it was, and expects changes to be smooth along
    rows and from phase to phase. It counts `caution` times, as the rows from one deal are far from independent.
    """

    def __init__(self, counts: Counts, phases: Sequence[int], start: list[Weights], caution: int) -> None:
        occurs = np.asarray(counts.any(axis=0))
        for name in STEPPED:  # a rare step follows its neighbour
            occurs[PLACES[name]] = occurs[PLACES[name]].any()
        self._used, self._start = np.flatnonzero(occurs), as_floats(start)
        rows = csr_array(counts[:, self._used]).astype(float)
        matrix = hstack([diags_array(np.equal(phases, phase) * 1.0) @ rows for phase in range(PHASES)], "csr")
        within = block_diag(*map(_covariance, PLACES))[np.ix_(self._used, self._used)]
        across = 1 + 0.3 * np.exp(-abs(np.subtract.outer(range(PHASES), range(PHASES))) / 2)
        super().__init__(matrix, self._start[:, self._used].ravel(), np.kron(across, within) / caution)

    def score(self) -> list[Weights]:
        fitted = self._start.copy()
        fitted[:, self._used] = self.weights.reshape(PHASES, -1)
        return as_weights(fitted)


def _covariance(name: str) -> Floats:
    size = PLACES[name].size
    if name in UNORDERED:
        return np.eye(size) * UNORDERED[name] ** 2
    if name in STEPPED:
        return np.asarray((np.minimum.outer(range(size), range(size)) + 1) * STEPPED[name] ** 2, float)
    length = int(np.size(PLACES[name], -1))
    columns = np.arange(length)
    swing = 0.6 if name in ("foundation", "spaces", "cells_in_use", "stock_size", "waste_size") else 0.15
    row = 0.2**2 + swing**2 * np.exp(-(((columns[:, None] - columns) * 2.5 / length) ** 2) / 2)
    row += np.eye(length) * (0.15 if name == "spaces" else 0.03) ** 2
    if name in ("foundation", "stock_size"):  # these count cards, so they slope
        row += 0.3**2 * np.outer(columns, columns)
    if name == "card":  # an unseen card, the lowest and the highest are unlike their neighbours
        row[[0, 1, 13], [0, 1, 13]] += np.array([0.5, 0.15, 0.15]) ** 2
    return np.asarray(np.kron(np.eye(size // length) + (name == "face_down"), row), float)
