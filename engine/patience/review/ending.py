"""The ending: once every card has been seen, the solver knows no more than the player."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import seen_after
from ..searching import Search
from .course import Course
from .falls import Fall
from .plans import as_gestures
from .ways import Way

SPARE_WHEN_OPEN = 3  # a game that is all ending needs no rollouts, so the solver gets their time


class Ending(NamedTuple):
    """The game can be won at the points before `won`, and cannot from `lost` on. Between them, nobody knows."""

    won: int
    lost: int


def narrow_down(course: Course, thorough: bool) -> Search[Ending]:
    """Find where a win was given up: by brief searches and then, if asked, a few thorough ones."""
    judge, budget = course.judge, course.judge.budget
    points = [point for point in course.turning_points() if point >= course.all_seen]
    won, lost, last = 0, len(points), len(points) - 1  # places in that list

    def verdict(place: int, positions: int) -> Search[str]:
        nonlocal won, lost
        found = (yield from judge.solution(course.views[points[place]], positions)).verdict
        if found == "won":
            won = max(won, place + 1)
        elif found == "lost":
            lost = min(lost, place)
        return found

    yield from verdict(last, budget.thorough if thorough else budget.brief)
    doubted = last  # no win is looked for from here on
    while won < doubted:
        middle = (won + doubted) // 2
        if (yield from verdict(middle, budget.brief)) != "won":
            doubted = middle
    if thorough:
        unproved = won  # nor a loss before here
        while unproved < lost <= last:
            middle = (unproved + lost) // 2
            if (yield from verdict(middle, budget.brief)) != "lost":
                unproved = middle + 1
        doubted, positions = min(lost, last), budget.thorough * (1 if course.all_seen else SPARE_WHEN_OPEN)
        for tried in range(budget.thorough_verdicts):
            if won >= doubted:
                break
            place = (won + doubted) // 2 if won else 0
            if doubted == lost and tried != 1:
                place = lost - 1  # a loss that is quick to prove has usually just happened
            if (yield from verdict(place, positions)) != "won":
                doubted = place
    points.append(len(course.views))
    return Ending(points[won], points[lost])


def win_given_up(course: Course, ending: Ending, chance_left: float) -> Search[Fall | None]:
    """The move that gave up a win, or the moves among which it lies. None if the hints would have lost too."""
    judge, table, at = course.judge, course.table, ending.won - 1
    if not course.all_seen <= at < len(course.moves):
        return None
    last = min(ending.lost, course.last_commitment())
    view, plan = yield from plan_in_force(table, course.positions[: at + 1], course.moves[:at])
    if table.won(seen_after(table, view, *chain(*plan))):
        # As far as the player kept to the hints' win, it was still there.
        while at < last and plan and plan[0] == list(course.moves[at : at + len(plan[0])]):
            at, plan = at + len(plan[0]), plan[1:]
    elif not plan or judge.alike(seen_after(table, view, plan[0][0]), course.views[at + 1]):
        return None
    else:
        plan = (yield from judge.solution(view, judge.budget.thorough)).gestures
    if not plan or at >= last:
        return None
    view = course.views[at]
    better = Way(plan, seen_after(table, view, *chain(*plan)))
    return Fall(
        at,
        as_gestures(table, view, course.moves[at:last]),
        Way([], course.views[last]),
        better,
        1.0,
        chance_left,
    )


def win_in_hand(course: Course) -> Search[Plan]:
    """A win from the last position, which is known to have one: if need be, by first taking moves back."""
    judge, since = course.judge, course.last_commitment()
    found = yield from judge.solution(course.views[-1], judge.budget.thorough)
    if found.verdict == "won" or any(not count for _, _, count in course.moves[since:]):
        return found.gestures
    found = yield from judge.solution(course.views[since], judge.budget.thorough)
    back = [[(target, source, count)] for source, target, count in reversed(course.moves[since:])]
    return back + found.gestures
