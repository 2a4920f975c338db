"""What one view is worth: by the hints' score while a card is unseen, and by the solver after that."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple, cast

from ..cards import DOWN, UNSEEN
from ..player.guesses import filled, free_to_see, guess
from ..player.lookahead import Lookahead
from ..player.plan import player_of
from ..player.seen import Seen, as_seen
from ..rules.table import Table
from ..searching import Result, Search, Task
from ..solver.solver import Solution, solve
from ..solver.steps import unpack
from .budget import Budget, price_of_a_position
from .calibration import PER_LOGIT, calibration, chance_of

BLOCKED = 2 * PER_LOGIT  # added to the cost of a guess on which no card can be turned over
REMEMBERED = 4_000  # results of searches


class Prospect(NamedTuple):
    cost: float  # of the best way to see another card or, with none in sight, of the best position met
    in_sight: bool


class Judge:
    """The player, the budget and the memory that all the searches of a review share."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self.table, self.budget, self.player = table, budget, player_of(table)
        self._memory: dict[Hashable, Any] = {}

    def recall(self, key: Hashable, search: Search[Result]) -> Search[Result]:
        """The result of a search, which is not run if it lately was. This only saves time."""
        if key not in self._memory:
            result = yield from search
            if len(self._memory) >= REMEMBERED:
                del self._memory[next(iter(self._memory))]
            self._memory[key] = result
        return cast(Result, self._memory[key])

    def alike(self, one: Seen, other: Seen) -> bool:
        """Whether two views differ in nothing that matters, such as the order of their piles."""
        return self.player.steps.key(one) == self.player.steps.key(other)

    def estimate(self, view: Seen) -> Search[float]:
        """The chance that the hints win, while some card is unseen."""
        found = yield from self.prospect(view)
        return chance_of(self.table, view, *found) if found else 0.0

    def prospect(self, view: Seen) -> Search[Prospect | None]:
        """None if there is no way to see another card."""
        if free_to_see(self.table, view):
            return Prospect((yield from self._cost_over_stocks(view)), True)
        for hopeful in (True, False):
            look = yield from self.look_around(view, hopeful)
            if look.reveals:
                best = as_seen(unpack(min(look.reveals)[1]), stock_seen=True)
                return Prospect(self.player.cost(view, best), True)
            if len(look.expanded) >= self.budget.patience:
                return Prospect(min(look.expanded)[0], False)
        return None

    def look_around(self, view: Seen, hopeful: bool = True) -> Search[Lookahead]:
        """A small search for ways to see another card."""
        look = Lookahead(self.player.steps, self.player.score_for(view), self.player.style)
        width = min(self.budget.width, 4 * self.budget.width // price_of_a_position(self.table, view))
        yield from look.around(view, width, self.budget.patience, hopeful)
        yield len(look.expanded)  # searches too small to yield must not hold up the page
        return look

    def _cost_over_stocks(self, view: Seen) -> Search[float]:
        width, price, costs = self.budget.width, price_of_a_position(self.table, view), []
        blocked = any(UNSEEN + DOWN in pile for pile in view)
        for number in range(max(1, self.budget.stocks // price)):
            guessed = filled(self.table, view, guess(self.table, view, number))
            best = yield from self.player.glance(guessed, width // price + 1, 4 * width // price)
            costs.append(best.cost if best else self.player.cost(guessed, guessed) + BLOCKED * blocked)
        return sum(costs) / len(costs)

    def solution(self, view: Seen, positions: int) -> Search[Solution]:
        """What the solver finds in so many positions, once every card has been seen."""
        found = None
        for limit in sorted({self.budget.brief, positions}):
            found = found or (
                yield from self.recall((view, limit), Task(solve(self.table, view)).until(limit))
            )
        return found or Solution("unknown", [], [])

    def chance_by(self, verdict: str) -> float:
        return calibration(self.table.rules)["undecided"] if verdict == "unknown" else float(verdict == "won")


@lru_cache(1)
def judge_of(table: Table) -> Judge:
    return Judge(table, Budget())
