"""The few different ways on from a position, ranked."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen, seen_after, shows_a_card
from ..rules.naming import line_name
from ..rules.table import Move, Position, Table, count_unseen
from ..searching import Search
from ..words import review as say
from ..words.phrase import Words, joined
from .compare import extended, fall_since, price
from .course import Course
from .faults import faults
from .hint import purpose
from .judge import Judge
from .plans import commits, up_to_a_commitment, written
from .ways import hinted_way, way_on

MOST_CHOICES = 4
MOST_TRIED = 10  # first moves that are followed up, in search of ways that differ


class Choice(NamedTuple):
    moves: list[str]  # as far as the next card or, once every card has been seen, the first commitment
    cost: float  # the chance given up: 0 for the best, and for any that is as good
    reason: Words
    name: Words
    gestures: Plan


def choices(
    table: Table, positions: Sequence[Position], moves: Sequence[Move], graph: Sequence[float] = ()
) -> Search[list[Choice]]:
    """The hints' way, and then others that begin with another move and end in another position.

    `graph` is as for `compare`.
    """
    course, now = Course(table, positions, moves), len(moves)
    view, plan = yield from plan_in_force(table, positions, moves)
    if not plan:
        return []
    first = up_to_a_commitment(table, view, plan)
    if count_unseen(view):
        first = (yield from hinted_way(course, now)).gestures
    best = seen_after(table, view, *chain(*first))
    others = []
    for way in (yield from _other_ways(course.judge, view, first)):
        cost, reason = 0.0, joined(say.AS_GOOD_AS_FIRST(), purpose(table, view, way))
        if fall := (yield from fall_since(extended(table, positions, moves, list(chain(*way))), now, graph)):
            why = [fault.fact.words() for fault in faults(table, view, best, fall.taken.end)]
            cost, reason = fall.cost, joined(price(view, fall), *why[:1])
        others.append(Choice(written(way), cost, reason, line_name(table, view, way), way))
    others.sort(key=lambda choice: choice.cost)
    rank = say.ONLY_WAY if not others else say.BEST if others[0].cost else say.HINTS_WAY
    reason = joined(rank(), purpose(table, view, plan))
    return [Choice(written(first), 0.0, reason, line_name(table, view, first), first), *others]


def _other_ways(judge: Judge, view: Seen, first: Plan) -> Search[list[Plan]]:
    table, promise = judge.table, {}
    for move in table.moves(view):
        if move != first[0][0] and (count_unseen(view) or commits(table, view, [move])):
            promise[move] = yield from _promise(judge, view, seen_after(table, view, move))
    ways, ends = list[Plan](), [seen_after(table, view, *chain(*first))]
    # Moves that commit come first: most others only lead back to the hints' way.
    for move in sorted(promise, key=lambda move: (not commits(table, view, [move]), promise[move]))[
        :MOST_TRIED
    ]:
        after = seen_after(table, view, move)
        way = [[move], *((yield from way_on(table, after)) if count_unseen(view) else [])]
        end = seen_after(table, view, *chain(*way))
        if not any(judge.alike(end, other) for other in ends):
            ways.append(way)
            ends.append(end)
            if len(ends) == MOST_CHOICES:
                break
    return ways


def _promise(judge: Judge, view: Seen, after: Seen) -> Search[float]:
    """The score of the best way on that a small search finds after a move."""
    if shows_a_card(after) or not count_unseen(view):
        return judge.player.cost(view, after)
    width = judge.budget.rollout_width
    best = yield from judge.player.glance(after, width, 2 * width)
    return judge.player.cost(view, best.view) if best else inf
