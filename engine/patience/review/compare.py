"""Why not this? Some moves beside the hint's, priced as the review would price them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from ..habits.habits import find_habit
from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen, seen_after, shows_a_card
from ..rules.table import Move, Position, Table, count_unseen
from ..searching import Search
from ..words import review as say
from ..words.cards import card_name
from ..words.formats import percent
from ..words.phrase import Words, joined
from .account import chance_at_start
from .course import Course, Turn
from .falls import LISTED, Fall, falls_in
from .faults import faults
from .hint import cited
from .mistakes import mistake_of
from .plans import as_gestures, commits, steps_along
from .ways import Way, hinted_way, up_to_a_card, way_after

QUIBBLE = 0.02  # a smaller cost is too small to measure, and counts as none


class Comparison(NamedTuple):
    cost: float  # the chance given up: 0 if the moves are as good as the hint's
    reason: Words
    better: list[str]  # with a cost, what to play instead
    gestures: Plan  # the same
    costly: bool  # whether a review would list it
    committed: bool  # whether the choice is made; if not, it costs nothing yet, but what follows still may


def compare(
    table: Table,
    positions: Sequence[Position],
    moves: Sequence[Move],
    tried: Sequence[Move],
    graph: Sequence[float] = (),
) -> Search[Comparison]:
    """Judge legal moves from the end of a game. Those after the first card that they turn up do not count.

    If the game is part of one that has been reviewed, that review's `graph` makes the figures agree with it.
    """
    view, plan = yield from plan_in_force(table, positions, moves)
    played, now = list(chain(*up_to_a_card(table, view, [list(tried)]))), len(moves)
    after = seen_after(table, view, *played)
    committed = shows_a_card(after) if count_unseen(view) else commits(table, view, played)
    if played == list(chain(*plan))[: len(played)]:
        return _free(say.THE_HINT(), committed)
    course = extended(table, positions, moves, played)
    if fall := (yield from fall_since(course, now, graph)):
        mistake = mistake_of(table, view, fall)
        rule = cited(find_habit(table.rules.id, mistake.habit))
        reason = joined(price(view, fall), mistake.advice, mistake.reason, rule)
        return Comparison(
            fall.cost, reason, mistake.better, mistake.better_gestures, fall.cost > LISTED, True
        )
    if not count_unseen(view):
        verdict = (yield from course.judge.solution(view, course.judge.budget.thorough)).verdict
        then = (yield from course.judge.solution(after, course.judge.budget.thorough)).verdict
        return _free(say.STILL_WINS() if "won" in (verdict, then) else say.NOTHING_TO_LOSE(), committed)
    best, taken = (yield from hinted_way(course, now)), (yield from way_after(course, len(course.moves)))
    if best.blocked and not committed:
        return _free(say.NOTHING_TO_LOSE(), committed)
    as_good = say.SAME_PLACE if course.judge.alike(best.end, taken.end) else say.AS_GOOD
    return _free(_undone(table, view, played, taken.gestures) or as_good(), committed)


def extended(table: Table, positions: Sequence[Position], moves: Sequence[Move], more: list[Move]) -> Course:
    """A game with some more moves. A card that the last of them turns up is never looked at."""
    now = len(moves)
    return Course(
        table, [*positions[:now], *accumulate(more, table.after, initial=positions[now])], [*moves, *more]
    )


def fall_since(course: Course, now: int, graph: Sequence[float]) -> Search[Fall | None]:
    """All that the moves from this point to the last gave up, as one fall. They lie within one turn."""
    table, judge, view, end = course.table, course.judge, course.views[now], len(course.moves)
    played = as_gestures(table, view, course.moves[now:])
    if course.last_commitment() <= now:
        return None
    if now >= course.all_seen:
        then = yield from judge.solution(course.views[end], judge.budget.thorough)
        if (
            then.verdict == "won"
            or (win := (yield from judge.solution(view, judge.budget.thorough))).verdict != "won"
        ):
            return None
        better = Way(win.gestures, seen_after(table, view, *chain(*win.gestures)))
        return Fall(now, played, Way([], course.views[end]), better, 1.0, judge.chance_by(then.verdict))
    turn = Turn(max(start for start, _ in course.turns if start <= now), end)
    chance = graph[turn.start] if graph else (yield from chance_at_start(course, turn))
    falls = yield from falls_in(course, turn, chance)
    falls = [fall for fall in falls if fall.at + sum(map(len, fall.played)) > now]
    better = yield from hinted_way(course, now)
    if better.blocked or sum(fall.cost for fall in falls) < QUIBBLE:
        return None
    return Fall(now, played, (yield from way_after(course, end)), better, falls[0].before, falls[-1].after)


def price(view: Seen, fall: Fall) -> Words:
    if count_unseen(view):
        return say.COSTS(before=percent(fall.before), after=percent(fall.after))
    return say.LIKELY_LOSES() if fall.after else say.LOSES()


def _free(reason: Words, committed: bool) -> Comparison:
    return Comparison(0.0, reason, [], [], False, committed)


def _undone(table: Table, view: Seen, played: list[Move], rest: Plan) -> Words | None:
    """If the hints would put the last card moved straight back, that, and why."""
    steps = steps_along(table, view, as_gestures(table, view, played) + rest)
    last, *later = steps[len(steps) - len(rest) - 1 :]
    back = next((step for step in later if step.source == last.target), None)
    if back is None or (back.target, back.cards) != (last.source, last.cards):
        return None
    before = seen_after(table, view, *played[: len(played) - last.moves])
    found = faults(table, before, before, seen_after(table, view, *played))
    why = [fault.fact.words() for fault in found if fault.fact.card == last.card]
    return joined(say.NO_HARM_YET(card=card_name(last.card)), *why[:1])
