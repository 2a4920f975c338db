"""Learning weights from the fair player's own games, as the log-odds of losing: least-squares TD(λ)."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from patience import Game
from patience.player.plan import Player
from patience.player.seen import Seen, as_seen, seen_after
from patience.player.style import Style
from patience.rules.table import STOCK, Position, Table, count_unseen
from patience.score.features import Weights
from patience.score.score import Score
from patience.score.tuned import solver_scores
from patience.searching import finish
from patience.solver.beam import Beam
from patience.solver.layers import PHASES
from patience.solver.steps import steps_of

from .features import COUNTERS, Counts, as_floats, as_weights, features, stiffness, to_fit

LAMBDA = 0.7
CAUTION = 3  # the positions of one game are far from independent, so the prior counts this many times
CONSOLATION = 0.15  # a lost game is worth this much of a win, times the share of cards home


class Record(NamedTuple):
    result: float
    phases: list[int]  # of each plan kept
    counts: Counts  # two rows for each: a position on the way, and the one at its end


@cache
def _counter(table: Table) -> Score:
    return Score(table, COUNTERS)


def plans(player: Player, position: Position) -> Iterator[tuple[list[Seen], Position]]:
    """Play as the hints would, until all is seen: the views along each plan, and the position after it.

    A stock with unlimited passes starts seen, since the hints begin by looking through it.
    """
    table, stock_seen = player.table, player.steps.proved.free_draws
    while count_unseen(view := as_seen(position, stock_seen)) and (keys := finish(player.explore(view))):
        views = [view]
        for key in keys:
            for move in player.steps.routes(view)[key]:
                view, position = seen_after(table, view, move), table.after(position, move)
            views.append(view)
        stock_seen = stock_seen or not position[STOCK]
        yield views, position


def play(game: str, weights: list[Weights], style: Style, share: float, deal: int) -> Record:
    """Play a deal to its end, keeping this share of the plans to learn from."""
    dealt, rng = Game(game, deal), random.Random(deal)
    table, position = dealt.table, dealt.position
    player = Player(table, weights, style)
    phases: list[int] = []
    kept: list[Position] = []
    for views, position in plans(player, dealt.position):  # noqa: B007
        if rng.random() < share:
            phases.append(player.phase(views[0]))
            kept += rng.choice(views[:-1]), views[-1]
    return Record(result_of(table, position, style), phases, features(_counter(table), kept))


def result_of(table: Table, position: Position, style: Style) -> float:
    """What the position in which `plans` stopped is worth: 1 if the ending is won."""
    ending = Beam(steps_of(table), position, solver_scores(table, position))
    won = not count_unseen(as_seen(position, True)) and finish(ending.run(style.finish)) is not None
    return 1.0 if won else CONSOLATION * table.cards_home(position) / (52 * table.rules.decks)


def fit(records: list[Record], start: list[Weights], afresh: bool = False) -> list[Weights]:
    """The weights that best predict what followed each position."""
    counts = np.concatenate([record.counts for record in records])
    used = to_fit(counts)
    phases = np.repeat([phase for record in records for phase in record.phases], 2)
    results = np.array([record.result for record in records for _ in record.phases])
    to_come = np.array([left for record in records for left in reversed(range(len(record.phases)))])
    backwards = [np.flatnonzero(to_come == left) for left in range(1, to_come.max() + 1)]
    rows = [np.flatnonzero(phases == phase) for phase in range(PHASES)]
    by_phase = [counts[some][:, used].astype(np.float32) for some in rows]
    result = as_floats(start) * (0.4 if afresh else 1)
    prior, pull, size = result[:, used], CAUTION * stiffness(used), len(used)
    weights = np.zeros_like(prior) if afresh else prior.copy()
    chances = np.zeros(len(counts), np.float32)
    for step in range(10):
        for some, x, weight in zip(rows, by_phase, weights.astype(np.float32), strict=True):
            chances[some] = 1 / (1 + np.exp(np.clip(x @ weight, -20, 20)))
        if not step % 3 or afresh:
            curve = pull.copy()
            for phase, (some, x) in enumerate(zip(rows, by_phase, strict=True)):
                spread = x * np.sqrt(chances[some] * (1 - chances[some]) + 0.01)[:, None]
                curve[phase * size : (phase + 1) * size, phase * size : (phase + 1) * size] += (
                    spread.T @ spread
                )
            inverse = np.linalg.inv(curve)
        targets = results.copy()
        if not afresh or step > 2:  # before that the estimates are no guide
            for some in backwards:
                targets[some] = (1 - LAMBDA) * chances[2 * some + 3] + LAMBDA * targets[some + 1]
        errors = (chances - np.repeat(targets, 2)).astype(np.float32)
        slope = np.concatenate([x.T @ errors[some] for some, x in zip(rows, by_phase, strict=True)])
        weights += (inverse @ (slope - pull @ (weights - prior).ravel())).reshape(PHASES, size)
    result[:, used] = weights
    return as_weights(result)
