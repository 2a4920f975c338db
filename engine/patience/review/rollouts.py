"""Rollouts: ways on are played a few cards further, all on the same guesses at those cards."""

from __future__ import annotations

from collections import deque

from ..player.guesses import filled, free_to_see, guess
from ..player.plan import Glance
from ..player.seen import Seen
from ..rules.table import STOCK, count_unseen
from ..searching import Search, Task
from .budget import Effort, price_of_a_position
from .calibration import chance_of
from .judge import Judge

UPKEEP = 3  # positions counted for each pile at each card, as a small search reports no count
TURNS_PER_DRAW = 3  # where many face-down cards come up between draws, a rollout stops short
LEAST_GUESSES = 3


def rolled_out(judge: Judge, start: Seen, ends: tuple[Seen, ...], trial: Effort) -> Search[list[float]]:
    """The mean chance that is left after each of some ways on from one view, given by their ends."""
    return judge.recall((start, ends, trial), _Rollouts(judge, start, trial).means(ends))


class _Rollouts:
    """Where draws are spent one by one, each stops at the same size of stock, so none gains by putting one off."""

    def __init__(self, judge: Judge, start: Seen, trial: Effort) -> None:
        self.judge, self.table, self.start, self.trial = judge, judge.table, start, trial
        self.turns, self.stock = trial.draws, -1
        if self.table.rules.has_waste and self.table.rules.passes and start[STOCK]:
            self.turns = TURNS_PER_DRAW * trial.draws
            self.stock = len(start[STOCK]) - trial.draws * self.table.rules.draw
        self.price = price_of_a_position(self.table, start)
        self.width = min(judge.budget.rollout_width, 2 * judge.budget.rollout_width // self.price + 1)
        self.spent = (
            0  # a verdict counts as a fixed amount, since its true cost depends on what is remembered
        )

    def means(self, ends: tuple[Seen, ...]) -> Search[list[float]]:
        chances: list[list[float]] = [[] for _ in ends]
        for done, number in enumerate(self.trial.guesses):
            if self.spent >= self.trial.positions and done >= LEAST_GUESSES:
                break
            cards = guess(self.table, self.start, number)
            for found, end in zip(chances, ends, strict=True):
                found.append((yield from self._play_on(end, cards.copy())))
        return [sum(found) / len(found) for found in chances]

    def _play_on(self, view: Seen, cards: deque[int]) -> Search[float]:
        table, turns = self.table, self.turns
        while True:
            view = filled(table, view, cards)
            if not (unseen := count_unseen(view)):
                return (yield from self._all_seen(view))
            best, searched = yield from self.judge.recall(("glance", view, self.width), self._glance(view))
            self.spent += self.price * searched
            turns -= 1
            if not best:
                return (yield from self.judge.estimate(view))
            if not turns or len(view[STOCK]) <= self.stock or unseen == 1:
                return chance_of(table, view, best.cost)
            view = best.view

    def _glance(self, view: Seen) -> Search[tuple[Glance | None, int]]:
        """The best way on, and the work that it took. Ways often meet again, so this is worth remembering."""
        glance, upkeep = (
            Task(self.judge.player.glance(view, self.width, 2 * self.width)),
            UPKEEP * self.table.width,
        )
        best = yield from glance.until()
        yield upkeep
        return best, glance.searched + upkeep

    def _all_seen(self, view: Seen) -> Search[float]:
        judge, table, budget = self.judge, self.table, self.judge.budget
        if free_to_see(table, self.start):  # each guess is then a whole new deal, and too slow to solve
            self.spent += self.price * UPKEEP * table.width
            return chance_of(table, self.start, judge.player.cost(view, view))
        self.spent += budget.brief
        only_guess = count_unseen(self.start) == 1
        found = yield from judge.solution(view, budget.thorough if only_guess else budget.brief)
        return judge.chance_by(found.verdict)
