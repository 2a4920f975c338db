"""The second look at a choice: both ways are played on for a few cards, on the same guesses at those cards."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from ..player.guesses import filled, free_to_see, guess
from ..player.plan import player_of
from ..player.seen import Seen, count_unseen
from ..rules.table import STOCK, Table
from .calibration import chance_of
from .chance import estimate_afresh
from .effort import Effort, Search, price_of_a_position
from .ending import BRIEF, THOROUGH, chance_in_ending, solution

WIDTH = 25  # positions expanded for each card
UPKEEP = 3  # positions counted for each pile at each card, as a small search reports no count
TURNS_PER_DRAW = 3  # where many face-down cards come up between draws, a play-out stops short


class Playouts:
    """Play-outs from one view, each as far as the same number of draws."""

    def __init__(self, table: Table, start: Seen, draws: int) -> None:
        self.table, self.start, self.effort = table, start, Effort()
        self.turns, self.stock = draws, -1
        if table.rules.passes and start[STOCK]:
            self.turns, self.stock = TURNS_PER_DRAW * draws, len(start[STOCK]) - draws * table.rules.draw
        self.price = price_of_a_position(table, start)
        self.width = min(WIDTH, 2 * WIDTH // self.price + 1)
        self.spent = 0  # the effort less that on endings, which depends on what is remembered

    def losses(self, better: Seen, worse: Seen, guesses: Iterable[int], budget: int) -> Search[list[float]]:
        """How much less chance the worse way leaves, on each numbered guess that the budget allows."""
        found = []
        for number in guesses:
            cards = guess(self.table, self.start, number)
            high = yield from self._play_on(better, cards.copy())
            low = yield from self._play_on(worse, cards)
            found.append(high - low)
            if self.spent >= budget:
                break
        return found

    def _play_on(self, view: Seen, cards: deque[int]) -> Search[float]:
        table, effort, turns = self.table, self.effort, self.turns
        while True:
            view = filled(table, view, cards)
            if not (unseen := count_unseen(view)):
                return (yield from self._all_seen(view))
            searched = effort.searched
            best = yield from effort.on(player_of(table).glance(view, self.width, 2 * self.width))
            chance = 0.0 if best else (yield from effort.on(estimate_afresh(table, view)))
            self.spent += self.price * (effort.searched - searched + UPKEEP * table.width)
            turns -= 1
            if not best:
                return chance
            if not turns or len(view[STOCK]) <= self.stock or unseen == 1:
                return chance_of(table, view, best.cost)
            view = best.view

    def _all_seen(self, view: Seen) -> Search[float]:
        table, start = self.table, self.start
        if free_to_see(table, start):  # each guess is then a whole new deal, and solving them all is too slow
            self.spent += self.price * UPKEEP * table.width
            return chance_of(table, start, player_of(table).cost(view, view))
        budget = THOROUGH if count_unseen(start) == 1 else BRIEF  # one card left makes every guess the same
        self.spent += BRIEF
        return chance_in_ending(table, (yield from self.effort.on(solution(table, view, budget))).verdict)
