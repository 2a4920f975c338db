"""The score as linear algebra: its features, and what is believed about their weights before any play."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from patience.rules.table import Position
from patience.score.score import BOTTOM, BUILT, HIDDEN, IN_STOCK, IN_WASTE, LOOSE, SIZES, Score, Weights
from patience.solver.steps import PHASES

Floats = NDArray[np.float64]
Counts = NDArray[np.int8]

COUNT = sum(SIZES.values())
SCALE = 100  # a weight of this much divides the odds of winning by e
START = dict(zip(SIZES, np.cumsum([0, *SIZES.values()]).tolist(), strict=False))

# Groups that are tables, and the length of each row. Neighbours in a row should have similar weights.
ROWS = {"card": 14, "blocks": 4, "blocks next": 3, "held": 8, "supports": 3, "over lowest": 9}
ROWS |= {"over soonest": 6, "step": 9, "cover": 5, "buried": 8, "coming": 8}
UNORDERED = {"links": 0.2, "within reach": 0.2, "near": 0.1, "twin": 0.1}  # and how large they may be
STEPPED = {"crowded": 0.08, "most crowded": 0.5}  # these may jump by so much from one weight to the next


def grouped(flat: list[int]) -> Weights:
    return {name: flat[START[name] : START[name] + size] for name, size in SIZES.items()}


def as_weights(phases: Floats) -> list[Weights]:
    return [grouped([round(SCALE * weight) for weight in phase]) for phase in phases]


def as_floats(phases: list[Weights]) -> Floats:
    return np.array([[weight / SCALE for name in SIZES for weight in phase[name]] for phase in phases])


# With these for weights, each byte of a score is the count of one feature.
COUNTERS = grouped([1 << 8 * i for i in range(COUNT)])


def features(counter: Score, positions: list[Position]) -> Counts:
    counts = b"".join(counter.cost(position).to_bytes(COUNT, "little") for position in positions)
    return np.frombuffer(counts, np.int8).reshape(-1, COUNT)


def first_guess() -> Floats:
    """Enough to win a few deals and start learning: cards home and spaces are good, blocked cards bad."""
    guess = grouped([0] * COUNT)
    guess["foundation"] = [-60 * height - height * height for height in range(14)]
    guess["spaces"] = [0, -90, -135, -150, -160, -170]
    costs = {HIDDEN: 70, LOOSE: 0, BUILT: -10, IN_WASTE: 45, IN_STOCK: 45, BOTTOM: -10}
    guess["card"] = [costs[lies] for lies in sorted(costs) for _ in range(14)]
    guess["cover"] = [40 if down and up else 0 for down in range(7) for up in range(5)]
    guess["blocks"] = [20, 30, 35, 40] * 2 + [0] * 4 + [20, 30, 35, 40] * 2
    guess["links"][:10] = [-30, -10, 0, 0, -5, -25, -5, -5, 0, -5]
    return as_floats([guess] * PHASES)


def to_fit(counts: Counts) -> NDArray[np.intp]:
    """The features that occur, and every step of those that go in steps, so that a rare one follows its neighbour."""
    occurs = np.asarray(counts.reshape(-1, COUNT).any(axis=0))
    for name in STEPPED:
        steps = slice(START[name], START[name] + SIZES[name])
        occurs[steps] = occurs[steps].any()
    return np.flatnonzero(occurs)


def stiffness(used: NDArray[np.intp]) -> Floats:
    """The precision of a Gaussian prior on these weights: smooth along rows and from phase to phase."""
    covariance = np.zeros((COUNT, COUNT))
    for name, size in SIZES.items():
        block = slice(START[name], START[name] + size)
        covariance[block, block] = _covariance(name, size)
    phases = np.arange(PHASES)
    across = 1 + 0.3 * np.exp(-abs(phases[:, None] - phases) / 2)
    return np.asarray(np.kron(np.linalg.inv(across), np.linalg.inv(covariance[np.ix_(used, used)])), float)


def _covariance(name: str, size: int) -> Floats:
    if name in UNORDERED:
        return np.eye(size) * UNORDERED[name] ** 2
    if name in STEPPED:
        return np.asarray((np.minimum.outer(range(size), range(size)) + 1) * STEPPED[name] ** 2, float)
    length = ROWS.get(name, size)
    places = np.arange(length)
    swing = 0.6 if name in ("foundation", "spaces", "stock", "waste") else 0.15
    row = 0.2**2 + swing**2 * np.exp(-(((places[:, None] - places) * 2.5 / length) ** 2) / 2)
    row += np.eye(length) * (0.15 if name == "spaces" else 0.03) ** 2
    if name in ("foundation", "stock"):  # these count cards, so they slope
        row += 0.3**2 * np.outer(places, places)
    if name == "card":  # an unseen card, the lowest and the highest are unlike their neighbours
        row[[0, 1, 13], [0, 1, 13]] += np.array([0.5, 0.15, 0.15]) ** 2
    return np.asarray(np.kron(np.eye(size // length) + (name == "cover"), row), float)
