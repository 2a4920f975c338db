"""Learning weights from the solver's own wins.

In each layer of a winning sweep, the best position of the backlog that went on to win competes with the best
of the other backlogs. They share a deal and have drawn the same cards, so luck cancels out.
"""

from __future__ import annotations

import random

import numpy as np

from patience import Game
from patience.player.plan import Player
from patience.player.style import Style
from patience.rules.table import Position, Table
from patience.score.features import Weights
from patience.score.score import Score, waits
from patience.score.tuned import solver_scores, tuned
from patience.searching import finish
from patience.solver.beam import Beam
from patience.solver.frontier import Node
from patience.solver.layers import DRAWING, PHASES, TableauLayers
from patience.solver.steps import Steps, steps_of, unpack

from .features import COUNT, COUNTERS, PLACES, Counts, as_floats, as_weights, features, stiffness, to_fit
from .selfplay import plans

RIVALS = 8
CAUTION = 5  # the contests of one deal are far from independent, so the prior counts this many times
# "A card could go home" and "the waste could be played" guide the search within a layer. The best positions
# have made those moves already, so contests say nothing true about them.
GUIDES = [PLACES["wanted_on_top"], PLACES["takes_free_card"]]

Contest = tuple[int, Counts]  # a phase, and each rival's features less the winner's


def contests(game: str, weights: list[Weights], width: int, deal: int) -> list[Contest]:
    """The contests along a win of this deal; none if a sweep this wide finds no win."""
    dealt = Game(game, deal)
    return _along_win(dealt.table, dealt.position, weights, width, random.Random(deal))


def ending_contests(game: str, weights: list[Weights], width: int, style: Style, deal: int) -> list[Contest]:
    """The same, from where fair play has seen every card. Its endings are far harder than the solver's own."""
    dealt = Game(game, deal)
    player = Player(dealt.table, tuned(dealt.rules)["hints"], style)
    reached = [dealt.position, *(position for _, position in plans(player, dealt.position))]
    return _along_win(dealt.table, reached[-1], weights, width, random.Random(deal))


def _along_win(
    table: Table, start: Position, weights: list[Weights], width: int, rng: random.Random
) -> list[Contest]:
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
    """The weights near `start` that best pick each winner (a softmax), by Newton's method."""
    rivals, phases = np.array([counts for _, counts in found]), np.array([phase for phase, _ in found])
    used = np.setdiff1d(to_fit(rivals), GUIDES)
    by_phase = [rivals[phases == phase][:, :, used].astype(np.float32) for phase in range(PHASES)]
    result, pull, size = as_floats(start), CAUTION * stiffness(used), len(used)
    prior = result[:, used]
    weights = np.zeros_like(prior)
    for _ in range(5):
        curve, slope = pull.copy(), -pull @ (weights - prior).ravel()
        for phase, counts in enumerate(by_phase):
            flat, block = counts.reshape(-1, size), slice(phase * size, (phase + 1) * size)
            leads = -(flat @ weights[phase].astype(np.float32)).reshape(-1, RIVALS)
            chances = np.exp(leads - np.logaddexp(0, np.logaddexp.reduce(leads, axis=1))[:, None])
            means = (chances[:, None, :] @ counts)[:, 0]
            spread = flat * np.sqrt(chances).reshape(-1, 1)
            curve[block, block] += spread.T @ spread - means.T @ means
            slope[block] += means.sum(axis=0)
        weights += np.linalg.solve(curve, slope).reshape(PHASES, size)
    result[:, used] = weights
    return as_weights(result)
