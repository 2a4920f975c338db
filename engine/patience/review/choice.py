"""A choice between two ways of reaching the next card, the player's and the hints', and what it costs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from math import sqrt

from ..player.guesses import free_to_see
from ..player.hints import plan_from
from ..player.plan import Plan, player_of
from ..player.seen import Seen, seen_after, turned_up
from ..rules.table import Move, Table
from .effort import Effort, Search
from .faults import Fault, faults
from .playouts import Playouts

MOST_PLANS = 12  # followed one after another in search of a card to see
# The look that a named cost rests on. Its guesses are not those of the quick look that picked it out.
GUESSES = range(100, 260)
DRAWS = 5
BUDGET = 20_000
TRUST = 0.85  # the share of an estimated cost that is claimed: play-outs to the end find about that much
LEAST_COST = 0.005


def shows_a_card(view: Seen) -> bool:
    return turned_up(view) is not None


def up_to_a_card(table: Table, view: Seen, gestures: Plan) -> Plan:
    """The gestures as far as the first move that turns up a card."""
    kept: Plan = []
    for gesture in gestures:
        kept.append([])
        for move in gesture:
            kept[-1].append(move)
            view = seen_after(table, view, move)
            if shows_a_card(view):
                return kept
    return kept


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

    def cost(self) -> Search[float]:
        """The chance that the player's way gives up: 0 unless the play-outs bear it out beyond their own noise."""
        if not self.doubtful:
            return 0.0
        playouts = Playouts(self.table, self.start, DRAWS)
        losses = yield from playouts.losses(self.best, self.reached, GUESSES, BUDGET // 3)
        if sum(losses) > 0:  # or it is not worth going on
            losses += yield from playouts.losses(self.best, self.reached, GUESSES[len(losses) :], BUDGET)
        mean = sum(losses) / len(losses)
        noise = sqrt(sum([(loss - mean) ** 2 for loss in losses])) / len(losses)
        cost = round(TRUST * mean, 4)
        return cost if cost >= LEAST_COST and mean > noise else 0.0

    def fault(self) -> Fault | None:
        return next(iter(faults(self.table, self.start, self.best, self.reached)), None)
