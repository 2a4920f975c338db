"""Where a turn gave some of the chance away, and how much."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from ..player.guesses import free_to_see
from ..player.plan import Plan
from ..player.seen import Seen
from ..searching import Search
from .course import Course, Turn
from .judge import Judge
from .plans import as_gestures
from .rollouts import rolled_out
from .ways import Way, hinted_way, way_after

LISTED = 0.03  # a larger fall is a mistake, and is told
WORTH_CARE = 0.02  # a fall that looks larger at first is measured again, on other guesses
LEAST_AT_STAKE = 0.005  # with less chance than this, no decision is looked at
# Rollouts end in the score, and so miss whatever it does. This power of their result makes luck average nothing,
# as `python -m benchmarks.review` measures it.
STRETCH = {"czarina": 1.4}
LOOK_BACK = 5  # gestures before a commitment among which the two ways may part


class Fall(NamedTuple):
    """One decision: a gesture that cannot be taken back, with any that led up to it."""

    at: int  # the point at which the two ways part
    played: Plan
    taken: Way  # how the hints would have gone on from there
    better: Way
    before: float  # the chance
    after: float

    @property
    def cost(self) -> float:
        return round(self.before - self.after, 4)


def falls_in(course: Course, turn: Turn, chance: float) -> Search[list[Fall]]:
    """The falls of a turn that began with this chance."""
    if turn.start == turn.end or chance < LEAST_AT_STAKE:
        return []
    judge, start, falls = course.judge, course.views[turn.start], list[Fall]()
    own = yield from way_after(course, turn.end)
    if not doubtful(judge, start, (yield from hinted_way(course, turn.start)), own):
        return []
    for points in _decisions(course, turn):
        better = yield from hinted_way(course, points[-2])
        taken = yield from way_after(course, points[-1])
        # If the player went on better than the hints would have, this decision is not to blame.
        if not (doubtful(judge, start, better, taken) and doubtful(judge, start, better, own)):
            continue
        if _follows(course, points[-2], points[-1], better):
            continue
        after = round(chance * (yield from _share_kept(judge, start, better, taken, chance)), 4)
        if after < chance:
            at, better = yield from _parting(course, start, points[:-1], better)
            played = as_gestures(course.table, course.views[at], course.moves[at : points[-1]])
            falls.append(Fall(at, played, taken, better, chance, after))
            chance = after
        if chance < LEAST_AT_STAKE:
            break
    return falls


def _decisions(course: Course, turn: Turn) -> list[list[int]]:
    """For each gesture that cannot be taken back, the points between gestures from the last such to its end."""
    decisions, points = [], [turn.start]
    for gesture in as_gestures(course.table, course.views[turn.start], course.moves[turn.start : turn.end]):
        points.append(points[-1] + len(gesture))
        if any(map(course.commits, range(*points[-2:]))):
            decisions.append(points)
            points = points[-1:]
    return decisions


def _follows(course: Course, start: int, end: int, way: Way) -> bool:
    return list(course.moves[start:end]) == list(chain(*way.gestures))[: end - start]


def doubtful(judge: Judge, start: Seen, better: Way, other: Way) -> bool:
    """Whether the score prefers the first way, or cannot tell. If not, the other is as good."""
    if better.blocked or judge.alike(better.end, other.end):
        return False
    if other.blocked or free_to_see(judge.table, start):
        return True
    return judge.player.cost(start, better.end) < judge.player.cost(start, other.end)


def _share_kept(judge: Judge, start: Seen, better: Way, taken: Way, chance: float) -> Search[float]:
    """The chance after the way taken, as a share of that after the better one."""
    if taken.blocked:
        return 0.0
    for trial in judge.budget.quick, judge.budget.careful:
        high, low = yield from rolled_out(judge, start, (better.end, taken.end), trial)
        share = (low / high) ** STRETCH.get(judge.table.rules.id, 1) if low < high else 1.0
        if chance * (1 - share) < WORTH_CARE:
            break
    return share


def _parting(course: Course, start: Seen, points: list[int], better: Way) -> Search[tuple[int, Way]]:
    """Of the points that lead up to a commitment, the last that was nearest to a way as good as `better`.

    So a card that should have stayed on the table is blamed where it went home, not at the draw that followed.
    """
    at = points[-1]
    for earlier in reversed(points[-LOOK_BACK:-1]):
        way = yield from hinted_way(course, earlier)
        as_good = not way.blocked and not doubtful(course.judge, start, better, way)
        if as_good and len(way.gestures) < len(better.gestures):
            at, better = earlier, way
    return at, better
