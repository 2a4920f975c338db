"""Tuning the fair player's main prices by their results.

A score fitted to predict wins is not quite the score that wins most. Here each game is played with the prices
nudged at random, and they then move towards the nudges that won.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from patience.player.plan import Style
from patience.score.score import BOTTOM, BUILT, HIDDEN, IN_WASTE, SIZES, Weights

from .features import COUNT, ROWS, SCALE, START, Floats, as_floats, as_weights
from .selfplay import play

STRIDE = 10  # how far the prices move, as a multiple of the winners' mean nudge


def _price(group: str, value: Callable[[int], float], row: int | None = None) -> Floats:
    """A change to one group of weights, or to one row of it."""
    first, size = (0, SIZES[group]) if row is None else (row * ROWS[group], ROWS[group])
    change = np.zeros(COUNT)
    change[START[group] + first : START[group] + first + size] = [value(i) / SCALE for i in range(size)]
    return change


PRICES = np.array(
    [
        _price("foundation", lambda height: 7 * height),
        _price("foundation", lambda height: 0.7 * (height - 4) ** 2),
        _price("spaces", lambda count: 15 * (count > 0)),
        _price("spaces", lambda count: 10 * max(count - 1, 0)),
        _price("card", lambda _: 10, HIDDEN),
        _price("card", lambda height: 7 * (height > 0), IN_WASTE),
        _price("card", lambda height: 12 * (height == 0), IN_WASTE),
        _price("card", lambda height: 1.2 * (height - 7) * (height > 0), IN_WASTE),
        _price("card", lambda height: 1.2 * (height - 7) * (height > 0), BUILT),
        _price("card", lambda height: 1.5 * (height - 7) * (height > 0), BOTTOM),
        _price("cover", lambda i: 8 * (i >= 5 and i % 5 > 0)),
        _price("links", lambda i: 1.5 * (i == 4)),
    ]
)


def _nudge(deal: int) -> Floats:
    return np.random.default_rng(deal).standard_normal(len(PRICES))


def nudged_result(game: str, weights: list[Weights], style: Style, deal: int) -> float:
    return play(game, as_weights(as_floats(weights) + _nudge(deal) @ PRICES), style, 0, deal).result


def fit(weights: list[Weights], deals: Sequence[int], results: list[float]) -> list[Weights]:
    """The weights after a step up the slope. Slopes that could well be chance are shrunk."""
    gains = np.array(results) - np.mean(results)
    slopes = gains @ np.array([_nudge(deal) for deal in deals]) / sum(results)
    noise = (gains**2).sum() / sum(results) ** 2
    return as_weights(as_floats(weights) + (STRIDE * slopes**3 / (slopes**2 + noise)) @ PRICES)
