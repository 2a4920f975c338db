"""Learning weights from the fair player's own games, as the log-odds of losing: TD(λ)."""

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
from patience.solver.steps import steps_of

from .features import COUNTERS, Counts, ScoreFit, features

LAMBDA = 0.7
CAUTION = 3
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


def fit(records: list[Record], start: list[Weights]) -> list[Weights]:
    """The weights near `start` that best predict the loss of each game."""
    phases, losses, later = list[int](), list[float](), list[int | None]()
    for record in records:
        for number, phase in enumerate(record.phases, 1):
            end_of_next_plan = len(phases) + 3 if number < len(record.phases) else None
            phases += phase, phase
            losses += 1 - record.result, 1 - record.result
            later += end_of_next_plan, end_of_next_plan
    fitted = ScoreFit(np.concatenate([record.counts for record in records]), phases, start, CAUTION)
    fitted.to_results(losses, later, LAMBDA, steps=60)
    return fitted.score()
