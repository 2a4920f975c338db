"""Fitting the weights of a sum. SciPy finds the best; this file says what is best."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Floats = NDArray[np.float64]
Misfit = Callable[[Floats], tuple[float, Floats]]  # of the sums: a negative log-likelihood, and its slopes

ROUNDS = 6  # of TD(λ)


class Fit:
    """Weights for the columns of a matrix, dense or sparse, with a Gaussian prior."""

    def __init__(self, matrix: Any, prior: Floats, covariance: Floats) -> None:
        self.matrix, self.prior = matrix, prior
        self._spread = np.linalg.cholesky(covariance)
        self._deviations = np.zeros(len(prior))  # from the prior, along its own axes

    @property
    def weights(self) -> Floats:
        return np.asarray(self.prior + self._spread @ self._deviations, float)

    def minimise(self, misfit: Misfit, steps: int = 200) -> Floats:
        def total(deviations: Floats) -> tuple[float, Floats]:
            loss, slopes = misfit(self.matrix @ (self.prior + self._spread @ deviations))
            return loss + float(deviations @ deviations) / 2, (
                slopes @ self.matrix
            ) @ self._spread + deviations

        self._deviations = minimize(
            total, self._deviations, jac=True, method="L-BFGS-B", options={"maxiter": steps}
        ).x
        return self.weights

    def to_results(
        self, results: Sequence[float], later: Sequence[int | None], trust: float, steps: int = 200
    ) -> Floats:
        """Weights whose sum is the log-odds of each row's result, by TD(λ) with `trust` for λ.

        `later` gives the next row of the same game. A row learns from that row's estimate as well as from the
        result, which owes much to the luck that came after.
        """
        targets = np.array(results, float)
        for _ in range(ROUNDS):
            chances = expit(self.matrix @ self.minimise(partial(_logistic, targets), steps))
            for row in reversed(range(len(targets))):
                if (after := later[row]) is not None:
                    targets[row] = (1 - trust) * chances[after] + trust * targets[after]
        return self.weights


def _logistic(targets: Floats, sums: Floats) -> tuple[float, Floats]:
    return float(np.sum(np.logaddexp(0, sums) - targets * sums)), expit(sums) - targets
