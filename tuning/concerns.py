"""Learning the concerns from the fair player's own games: TD(λ), by small steps over the recent games."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import cache
from math import exp
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from patience import Game
from patience.player.plan import Player
from patience.player.style import Style
from patience.rules.choices import Rules
from patience.rules.games import GAMES
from patience.rules.table import Position, Table
from patience.score.concerns import FINE, Concern, Concerns, kinship
from patience.score.features import shaped
from patience.score.score import Score
from patience.score.tuned import tuned

from .features import COUNT, SCALE, Counts, as_floats, as_stored, features
from .selfplay import plans, result_of

Singles = NDArray[np.float32]

CONCERNS = 16  # worries and comforts by turns
GAIN = 0.15  # the log-odds for each unit of a concern while it is being fitted
LAMBDA = 0.6
SHARE = 0.8  # of the plans are learnt from
SURE = 0.08  # most games are given up, or taken as won, this close to 0 or 1
PLAYED_OUT = 4  # but one in this many goes on, or a wrong certainty would never be corrected
BATCH = 512
RATE = 0.0015
DECAY = 0.03  # of the weights towards 0, as a share of the rate
AVERAGED = 300  # steps over which the weights are averaged for play

GROUPS = 5  # the features of each suit's cards, and then those that belong to no card
COUNTERS = [shaped([1 << 8 * (group * COUNT + i) for i in range(COUNT)]) for group in range(GROUPS)]


class Lessons(NamedTuple):
    """A row for each position."""

    counts: Counts  # by group and feature
    plain: Singles  # the plain score, as log-odds of losing
    results: Singles  # what followed: 1 for a win


def suited_features(counter: Score, positions: list[Position]) -> Counts:
    return features(counter, positions, GROUPS * COUNT).reshape(-1, GROUPS, COUNT)


def counter_of(table: Table) -> Score:
    return Score(table, COUNTERS[-1], by_suit=COUNTERS[:-1])


def lessons(
    game: str, concerns: list[Concern], style: Style, deals: int, first: int
) -> tuple[Lessons, float]:
    """What some deals teach, and the mean of their results."""
    weights, packed = tuned(GAMES[game])["hints"], Concerns(concerns) if concerns else None
    player_for, counter_for = cache(lambda table: Player(table, weights, style, packed)), cache(counter_of)
    counts, phases, results, ends = list[Counts](), list[int](), list[float](), list[float]()
    for deal in range(first, first + deals):
        dealt, rng = Game(game, deal), random.Random(deal)
        player, steps = player_for(dealt.table), []
        position = dealt.position
        for views, position in plans(player, dealt.position):  # noqa: B007
            result = 1 / (1 + exp(min(player.score_for(views[0]).cost(views[-1]) / SCALE, 30)))
            steps.append((views, result))
            if deal % PLAYED_OUT and not SURE < result < 1 - SURE:
                break
        else:
            result = result_of(dealt.table, position, style)
        ends.append(result)
        for views, chance in reversed(steps):
            if rng.random() < SHARE:
                counts.append(suited_features(counter_for(dealt.table), [rng.choice(views[:-1]), views[-1]]))
                phases += [player.phase(views[0])] * 2
                results += [result] * 2
            result = (1 - LAMBDA) * chance + LAMBDA * result
    rows = np.concatenate(counts)
    plain = np.einsum("ij,ij->i", rows.sum(axis=1, dtype=np.int8), as_floats(weights)[phases])
    return Lessons(rows, plain.astype(np.float32), np.array(results, np.float32)), float(np.mean(ends))


class Learner:
    """The concerns as a network, fitted by Adam. Its inputs are centred and scaled, so that all learn alike."""

    def __init__(self, rules: Rules, start: list[Concern], sample: Lessons) -> None:
        self.kinds = 3 if rules.builds == "other-colour" else 2
        self.rng = np.random.default_rng(0)
        self.used = np.flatnonzero(sample.counts.any(axis=(0, 1)))
        # For each suit and kinship, the groups that count.
        self.groups = np.zeros((4, self.kinds, GROUPS), np.float32)
        self.groups[:, 0, -1] = 1
        for suit, other in np.ndindex(4, 4):
            self.groups[suit, kinship(suit, other, self.kinds), other] = 1
        inputs = self._by_suit(self.trimmed(sample).counts[::5])
        self.mean, spread = inputs.mean(axis=0), inputs.std(axis=0)
        self.scale = (spread > 0) / np.maximum(1.5 * spread, 0.6)
        self.gains = np.resize(np.array([GAIN, -GAIN], np.float32), CONCERNS)
        # The last row is the concerns' starting values.
        self.weights = self._loaded(start) if start else self.rng.normal(0, 0.01, (len(spread) + 1, CONCERNS))
        self.weights = self.weights.astype(np.float32)
        self.average = self.weights.copy()
        self.drift, self.swing, self.steps = np.zeros_like(self.weights), np.zeros_like(self.weights), 0

    def trimmed(self, taught: Lessons) -> Lessons:
        """Without the features that never occur, as `study` takes them."""
        return taught._replace(counts=taught.counts.take(self.used, axis=2))

    def study(self, recent: Sequence[Lessons], rows: int, pace: float = 1.0) -> None:
        """Learn from this many rows, drawn at random."""
        every = Lessons(*map(np.concatenate, zip(*recent, strict=True)))
        for some in self.rng.integers(len(every.plain), size=(rows // BATCH, BATCH)):
            self._step(Lessons(every.counts[some], every.plain[some], every.results[some]), pace * RATE)

    def concerns(self) -> list[Concern]:
        weights = self.average[:-1] * self.scale[:, None]
        whole = np.rint(weights * GAIN * SCALE * FINE)
        starts = np.rint(self.average[-1] * GAIN * SCALE * FINE - self.mean @ whole)
        every = np.zeros((CONCERNS, self.kinds, COUNT), int)
        every[:, :, self.used] = whole.T.reshape(CONCERNS, self.kinds, -1)
        return [
            Concern(bool(gain > 0), int(start), [shaped(kind.tolist()) for kind in kinds])
            for gain, start, kinds in zip(self.gains, starts, every, strict=True)
        ]

    def _loaded(self, concerns: list[Concern]) -> Singles:
        raw = np.array([SCALE * as_floats(each.weights)[:, self.used].ravel() for each in concerns]).T
        starts = np.array([each.start for each in concerns]) + self.mean @ raw
        weights = raw / np.where(self.scale, self.scale, 1)[:, None]
        return np.asarray(np.vstack([weights, starts]) / (GAIN * SCALE * FINE), np.float32)

    def _by_suit(self, counts: Counts) -> Singles:
        """Four rows for each position: its features as each suit sees them."""
        seen = self.groups.reshape(-1, GROUPS) @ counts.astype(np.float32)
        return seen.reshape(4 * len(counts), -1)

    def _step(self, batch: Lessons, rate: float) -> None:
        inputs = self._by_suit(batch.counts)
        inputs -= self.mean
        values = inputs @ (self.weights[:-1] * self.scale[:, None]) + self.weights[-1]
        odds = batch.plain + (np.maximum(values, 0) @ self.gains).reshape(-1, 4).sum(axis=1)
        errors = batch.results - 1 / (1 + np.exp(np.clip(odds, -20, 20)))
        blame = (values > 0) * np.outer(np.repeat(errors, 4), self.gains)
        slope = np.vstack([(inputs.T @ blame) * self.scale[:, None], blame.sum(axis=0)])
        self.steps += 1
        self.drift += 0.1 * (slope - self.drift)
        self.swing += max(0.01, 1 / self.steps) * (slope**2 - self.swing)
        # Rare features are held back a little, as their few slopes are mostly noise.
        size = np.sqrt(self.swing) + 0.5 * np.sqrt(self.swing.mean()) + 1e-9
        self.weights -= rate * (self.drift / size + DECAY * self.weights)
        self.average += (self.weights - self.average) / min(AVERAGED, (self.steps + 1) / 2)


def concerns_as_stored(concerns: list[Concern]) -> list[dict[str, Any]]:
    return [concern._asdict() | {"weights": as_stored(concern.weights)} for concern in concerns]
