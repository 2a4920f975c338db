"""Learning weights from the solver's own wins.

In each layer of a winning sweep, the best position of the backlog that went on to win competes with the best
of the other backlogs. They share a deal and have drawn the same cards, so luck cancels out.
"""

from __future__ import annotations

import random

import numpy as np
from scipy.special import logsumexp, softmax

from patience import Game
from patience.player.plan import Player
from patience.player.style import Style
from patience.score.features import Weights
from patience.score.score import Score, waits
from patience.score.tuned import solver_scores, tuned
from patience.searching import finish
from patience.solver.beam import Beam
from patience.solver.frontier import Node
from patience.solver.layers import DRAWING, TableauLayers
from patience.solver.steps import Steps, steps_of, unpack

from .features import (
    COUNT,
    COUNTERS,
    PLACES,
    Counts,
    ScoreFit,
    features,
)
from .fitting import Floats
from .selfplay import plans

RIVALS = 8
CAUTION = 5
# "A card could go home" and "the waste could be played" guide the search within a layer. The best positions
# have made those moves already, so contests say nothing true about them.
GUIDES = [PLACES["wanted_on_top"], PLACES["takes_free_card"]]

Contest = tuple[int, Counts]  # a phase, and each rival's features less the winner's


def contests(game: str, weights: list[Weights], width: int, fair: Style | None, deal: int) -> list[Contest]:
    """The contests along a win of this deal; none if a sweep this wide finds no win.

    Given a style, the search starts where fair play in that style has seen every card.
    """
    dealt, rng = Game(game, deal), random.Random(deal)
    table, start = dealt.table, dealt.position
    if fair:
        for _, reached in plans(Player(table, tuned(table.rules)["hints"], fair), start):
            start = reached
    beam = Beam(steps_of(table), start, solver_scores(table, start, weights))
    steps = beam.steps
    expanded: dict[int, list[Node]] = {}
    beam.watcher = expanded.__setitem__
    exits = {steps.layer(unpack(key), key): key for key in finish(beam.sweep(width)) or []}
    counter = Score(table, COUNTERS, waits(table, start))
    found = []
    for layer, last in exits.items():
        winner, rivals = _entrants(steps, layer, last, expanded[layer]) if layer else (last, [])
        if rivals:
            positions = [unpack(key) for key in [winner, *rng.sample(rivals, min(len(rivals), RIVALS))]]
            counts = features(counter, positions)
            found.append((steps.phase(layer), np.resize(counts[1:] - counts[0], (RIVALS, COUNT))))
    return found


def _entrants(steps: Steps, layer: int, last: bytes, expanded: list[Node]) -> tuple[bytes, list[bytes]]:
    """The winner and its rivals, given the position from which the winning line left the layer."""
    keys = [key for _, key, _ in sorted(expanded) if not steps.safe_move(unpack(key))]
    # With the stock gone, one backlog is usually all there is.
    if layer < DRAWING and not isinstance(steps.layers, TableauLayers):
        return last, [key for key in keys if key != last]
    best = {steps.backlog(unpack(key), key): key for key in reversed(keys)}
    winner = best.pop(steps.backlog(unpack(last), last), None)
    return (winner, list(best.values())) if winner else (last, [])


def fit(found: list[Contest], start: list[Weights]) -> list[Weights]:
    """The weights near `start` that best pick each winner."""
    counts = np.concatenate([counts for _, counts in found])
    counts[:, GUIDES] = 0
    fitted = ScoreFit(counts, [phase for phase, _ in found for _ in range(RIVALS)], start, CAUTION)
    fitted.minimise(_upsets)
    return fitted.score()


def _upsets(costs: Floats) -> tuple[float, Floats]:
    """How unlikely the winners are, by a softmax, given what each rival costs more than its winner."""
    leads = np.pad(-costs.reshape(-1, RIVALS), ((0, 0), (1, 0)))
    return float(logsumexp(leads, axis=1).sum()), -softmax(leads, axis=1)[:, 1:].ravel()
