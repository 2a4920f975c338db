"""Ways on: the gestures that lead from a view to the sight of another card."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from ..player.hints import plan_from, plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen, seen_after, shows_a_card
from ..rules.table import Table, count_unseen
from ..searching import Search
from .course import Course

MOST_PLANS = 12  # followed one after another in search of a card to see


class Way(NamedTuple):
    gestures: Plan
    end: Seen  # a card that it turns up is still unseen here

    @property
    def blocked(self) -> bool:
        return not shows_a_card(self.end)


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
    way: Plan = []
    for _ in range(MOST_PLANS):
        if shows_a_card(view):
            break
        plan = up_to_a_card(table, view, plan or (yield from plan_from(table, view)))
        if not plan:
            break
        way += plan
        view, plan = seen_after(table, view, *chain(*plan)), None
    return way


def hinted_way(course: Course, at: int) -> Search[Way]:
    """The way that the hints would have shown at this point of a game."""
    return course.judge.recall(
        (course.views[0], tuple(course.moves[:at]), course.views[at]), _hinted_way(course, at)
    )


def _hinted_way(course: Course, at: int) -> Search[Way]:
    view, plan = yield from plan_in_force(course.table, course.positions[: at + 1], course.moves[:at])
    gestures = (yield from way_on(course.table, view, plan)) if plan else []
    return Way(gestures, seen_after(course.table, view, *chain(*gestures)))


def way_after(course: Course, at: int) -> Search[Way]:
    """What was left of a turn at this point: nothing if a card has just turned up, or else the hints' way."""
    if count_unseen(course.views[at]) < count_unseen(course.views[at - 1]):
        return Way([], seen_after(course.table, course.views[at - 1], course.moves[at - 1]))
    return (yield from hinted_way(course, at))
