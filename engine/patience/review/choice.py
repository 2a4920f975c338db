"""A choice between two ways of reaching the next card, the player's and the hints', and what it costs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from math import sqrt

from ..player.guesses import free_to_see
from ..player.hints import plan_from
from ..player.plan import Plan, player_of
from ..player.seen import Seen, count_unseen, seen_after, turned_up
from ..rules.table import STOCK, Move, Table
from .calibration import chance_of
from .effort import Effort, Search
from .faults import Fault, faults
from .playouts import Playouts

MOST_PLANS = 12  # followed one after another in search of a card to see
# The look that a named cost rests on. Its guesses are not those of the quick look that picked it out.
GUESSES = range(100, 260)
DRAWS = 5
BUDGET = 18_000
TRUST = 0.85  # the share of an estimated cost that is claimed: play-outs to the end find about that much
SCORE_TRUST = 0.6  # the same for a difference in the score, before any play-out
SCORE_DOUBT = 0.7  # and the standard error of that, as a share of it
LEAST_COST = 0.005


def shows_a_card(view: Seen) -> bool:
    return turned_up(view) is not None


def up_to_a_card(table: Table, view: Seen, gestures: Plan) -> Plan:
    """The gestures as far as the first move that turns up a card. One that is cut short becomes single moves."""
    for done, gesture in enumerate(gestures):
        for count, move in enumerate(gesture, 1):
            view = seen_after(table, view, move)
            if shows_a_card(view):
                last = [gesture] if count == len(gesture) else [[single] for single in gesture[:count]]
                return gestures[:done] + last
    return gestures


def way_on(table: Table, view: Seen, plan: Plan | None = None) -> Search[Plan]:
    """What the hints do from here until a card turns up or they give up, beginning with their plan if given."""
    effort, way = Effort(), list[list[Move]]()
    for _ in range(MOST_PLANS):
        if shows_a_card(view):
            break
        plan = up_to_a_card(table, view, plan or (yield from effort.on(plan_from(table, view))))
        if not plan:
            break
        way += plan
        view, plan = seen_after(table, view, *chain(*plan)), None
    return way


class Choice:
    """The moves that were played from a view, beside those that the hints would play.

    Where the player's moves stop short of a card, `rest` is how the hints would go on from them.
    """

    def __init__(self, table: Table, start: Seen, played: Sequence[Move], rest: Plan, better: Plan) -> None:
        self.table, self.start, self.played, self.better = table, start, played, better
        self.reached = seen_after(table, start, *played, *chain(*rest))
        self.best = seen_after(table, start, *chain(*better))

    @property
    def same(self) -> bool:
        key = player_of(self.table).steps.key
        return key(self.reached) == key(self.best)

    @property
    def doubtful(self) -> bool:
        """Whether the score prefers the hints' way, or cannot tell. If not, the player's is as good."""
        if self.same or not shows_a_card(self.best):
            return False
        if free_to_see(self.table, self.start) or not shows_a_card(self.reached):
            return True
        cost = player_of(self.table).cost
        return cost(self.start, self.best) < cost(self.start, self.reached)

    def weighed(self, losses: Sequence[float]) -> tuple[float, float]:
        """The cost and its standard error, from some play-outs and from the score, each by how sure it is."""
        count, expected = len(losses), self._expected()
        mean = sum(losses) / count
        # A few play-outs may agree by chance, so one more is imagined that does not.
        noise = (sum([(loss - mean) ** 2 for loss in losses]) + (2 * (expected or mean)) ** 2) / count**2
        if expected and noise:
            doubt = (SCORE_DOUBT * expected) ** 2
            share = doubt / (doubt + noise)
            mean, noise = share * mean + (1 - share) * expected, share * noise
        return TRUST * mean, TRUST * sqrt(noise)

    def _expected(self) -> float | None:
        """The cost by the score alone. It has no opinion where only one way turns over a card, as that can wait."""
        table, start, ends = self.table, self.start, (self.best, self.reached)
        alike = len(self.best[STOCK]) == len(self.reached[STOCK]) and shows_a_card(self.reached)
        if not alike or table.rules.passes is None or count_unseen(start) == 1:
            return None
        high, low = (chance_of(table, start, player_of(table).cost(start, end)) for end in ends)
        return SCORE_TRUST * (high - low)

    def cost(self) -> Search[float]:
        """The chance that the player's way gives up: 0 unless that is more than its own standard error."""
        if not self.doubtful:
            return 0.0
        playouts = Playouts(self.table, self.start, DRAWS)
        losses = yield from playouts.losses(self.best, self.reached, GUESSES, BUDGET // 3)
        if self.weighed(losses)[0] > 0:  # or it is not worth going on
            losses += yield from playouts.losses(self.best, self.reached, GUESSES[len(losses) :], BUDGET)
        cost, error = self.weighed(losses)
        return round(cost, 4) if cost >= max(error, LEAST_COST) and sum(losses) > 0 else 0.0

    @cached_property
    def fault(self) -> Fault | None:
        return next(iter(faults(self.table, self.start, self.best, self.reached)), None)
