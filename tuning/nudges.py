"""Tuning the fair player's main prices by their results.

A score fitted to predict wins is not quite the score that wins most. Here each game is played with the prices
nudged at random, and they then move towards the nudges that won.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from patience.player.style import Style
from patience.score.features import AT_BOTTOM, BUILT, HIDDEN, IN_WASTE, Weights

from .features import COUNT, PLACES, SCALE, as_floats, as_weights
from .fitting import Floats
from .selfplay import play

STRIDE = 10  # how far the prices move, as a multiple of the winners' mean nudge


def _price(places: NDArray[np.intp], value: Callable[[int], float]) -> Floats:
    """A change to some weights, given for each column."""
    change = np.zeros(COUNT)
    change[places] = np.array([value(column) for column in range(np.atleast_1d(places).shape[-1])]).squeeze()
    return change / SCALE


PRICES = np.array(
    [
        _price(PLACES["foundation"], lambda height: 7 * height),
        _price(PLACES["foundation"], lambda height: 0.7 * (height - 4) ** 2),
        _price(PLACES["spaces"], lambda count: 15 * (count > 0)),
        _price(PLACES["spaces"], lambda count: 10 * max(count - 1, 0)),
        _price(PLACES["card"][HIDDEN], lambda _: 10),
        _price(PLACES["card"][IN_WASTE], lambda height: 7 * (height > 0)),
        _price(PLACES["card"][IN_WASTE], lambda height: 12 * (height == 0)),
        _price(PLACES["card"][IN_WASTE], lambda height: 1.2 * (height - 7) * (height > 0)),
        _price(PLACES["card"][BUILT], lambda height: 1.2 * (height - 7) * (height > 0)),
        _price(PLACES["card"][AT_BOTTOM], lambda height: 1.5 * (height - 7) * (height > 0)),
        _price(PLACES["face_down"][1:], lambda more_face_up: 8 * (more_face_up > 0)),
        _price(PLACES["takes_any"], lambda _: 1.5),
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
