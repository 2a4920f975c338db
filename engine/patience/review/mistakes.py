"""Finding where a game's chance was given away, and naming the costliest decisions."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, pairwise
from math import sqrt
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..player.plan import Plan, player_of
from ..player.seen import count_unseen, seen_after
from ..words import review as say
from ..words.phrase import Words, joined
from .chance import Course
from .choice import LEAST_COST, Choice, way_on
from .effort import Effort, Search
from .ending import THOROUGH, Ending, chance_in_ending, solution
from .faults import Fault, Layout, fatal_fault
from .lines import as_gestures, named, up_to_a_commitment, written
from .playouts import Playouts

# The quick look at every turn in which the player left the hints' way.
QUICK_GUESSES = range(48)
QUICK_DRAWS = 3
QUICK_BUDGET = 35_000  # for all of them together
LEAST_AT_STAKE = 0.005  # with less chance than this, a turn is not looked at
CANDIDATES = 3  # turns that get the second look
MOST_CANDIDATES = 6  # and while none of them has proved a mistake
OTHER_HABIT = "missed-shift"


class Mistake(NamedTuple):
    at: int  # how many moves were played before it
    played: list[str]
    better: list[str]
    cost: float
    reason: Words
    heading: Words  # what was played, what it cost and what was better
    played_gestures: Plan
    better_gestures: Plan
    habit: str
    proved: bool  # by the solver, once every card had been seen


class Turn(NamedTuple):
    """The moves from one sight of a new card to the next."""

    start: int
    end: int
    cost: float = 0.0  # below 0 if the play-outs favour the player's way
    habit: str = ""  # empty if the player's way is as good as the hints'
    mistake: Mistake | None = None


def judged_turns(
    course: Course, chances: list[float], progress: Callable[[float], None]
) -> Search[list[Turn]]:
    """Every turn that was begun while a card was unseen, with its cost."""
    effort, turns = Effort(), _turns(course)
    choices: dict[int, Choice] = {}
    for i, turn in enumerate(turns):
        if chances[turn.start] >= LEAST_AT_STAKE:
            choice = yield from effort.on(_choice(course, turn.start, turn.end))
            if choice.doubtful:
                choices[i] = choice
        progress(0.15 * i / len(turns))

    # The more open the game, the more a turn can cost, and the more play-outs it gets.
    shares = {i: sqrt(chances[turns[i].start] * (1 - chances[turns[i].start])) for i in choices}
    for done, (i, choice) in enumerate(choices.items()):
        budget = round(QUICK_BUDGET * shares[i] / sum(shares.values()))
        turns[i] = yield from effort.on(_quick_look(turns[i], choice, budget))
        progress(0.15 + 0.35 * done / len(choices))

    # A fault that lasts for several turns is named once, where it cost most.
    costliest: dict[Fault | int, int] = {}
    for i in sorted(choices, key=lambda i: turns[i].cost, reverse=True):
        costliest.setdefault(choices[i].fault or i, i)
    for done, i in enumerate(list(costliest.values())[:MOST_CANDIDATES]):
        named = any(turn.mistake for turn in turns)
        if named and (done >= CANDIDATES or turns[i].cost < LEAST_COST):
            break
        turns[i] = yield from effort.on(_second_look(course, turns[i], choices[i]))
        progress(0.5 + 0.5 * min(1, (done + 1) / CANDIDATES))
    return turns


def _turns(course: Course) -> list[Turn]:
    unseen = [count_unseen(view) for view in course.views[: course.all_seen + 1]]
    stops = [i for i in range(1, len(unseen)) if unseen[i] < unseen[i - 1] or i == len(unseen) - 1]
    return [Turn(start, end) for start, end in pairwise([0, *stops])]


def _quick_look(turn: Turn, choice: Choice, budget: int) -> Search[Turn]:
    playouts = Playouts(choice.table, choice.start, QUICK_DRAWS)
    losses = yield from playouts.losses(choice.best, choice.reached, QUICK_GUESSES, budget)
    fault = choice.fault
    return turn._replace(cost=choice.weighed(losses)[0], habit=fault.habit if fault else OTHER_HABIT)


def _choice(course: Course, at: int, end: int) -> Search[Choice]:
    """The player's moves between two points of one turn, beside the hints' from the first."""
    effort, table, played = Effort(), course.table, course.moves[at:end]
    view, plan = yield from effort.on(plan_in_force(table, course.positions[: at + 1], course.moves[:at]))
    better = (yield from effort.on(way_on(table, view, plan))) if plan else []
    if list(played) == list(chain(*better))[: len(played)]:
        return Choice(table, view, [], better, better)
    rest = yield from effort.on(way_on(table, seen_after(table, view, *played)))
    return Choice(table, view, played, rest, better)


def _second_look(course: Course, turn: Turn, choice: Choice) -> Search[Turn]:
    effort, table, at = Effort(), course.table, turn.start
    for sound in _sound_moves(choice):
        later = yield from effort.on(_choice(course, at + sound, turn.end))
        cost = player_of(table).cost
        if later.doubtful and cost(choice.start, later.best) <= cost(choice.start, choice.best):
            choice, at = later, at + sound
            break
    lost = yield from effort.on(choice.cost())
    if not lost:
        return turn._replace(cost=0.0, habit="")
    fault = choice.fault
    habit, reason = (fault.habit, fault.fact.words()) if fault else (OTHER_HABIT, say.PLAYED_OUT())
    played = as_gestures(table, choice.start, choice.played)
    better, last = choice.better, at + len(choice.played)
    verdict = (say.COSTLY if last == at + 1 else say.COSTLY_MOVES)(
        number=at + 1, last=last, n=say.points(lost)
    )
    heading = _heading(course, at, verdict, played, better)
    mistake = Mistake(
        at, written(played), written(better), lost, reason, heading, played, better, habit, False
    )
    return turn._replace(cost=lost, habit=habit, mistake=mistake)


def _heading(course: Course, at: int, verdict: Words, played: Plan, better: Plan) -> Words:
    table, view = course.table, course.views[at]
    return joined(
        verdict, say.PLAYED(moves=named(table, view, played)), say.BETTER(moves=named(table, view, better))
    )


def _sound_moves(choice: Choice) -> list[int]:
    """Counts of the player's first moves that may be no part of the mistake, the larger first.

    They are those that only put cards where the hints' way has them too, and those that are the hints' own.
    """
    table, view, best = choice.table, choice.start, Layout(choice.table, choice.best)
    hinted, count, same = list(chain(*choice.better)), 0, 0
    for gesture in as_gestures(table, view, choice.played)[:-1]:
        before, view = Layout(table, view), seen_after(table, view, *gesture)
        after, reached = Layout(table, view), count + len(gesture)
        if list(choice.played[:reached]) == hinted[:reached]:
            same = reached
        elif after.links - before.links - best.links or after.home - before.home - best.home:
            break
        count = reached
    return sorted({count, same} - {0}, reverse=True)


def losing_moves(course: Course, ending: Ending) -> Search[Mistake | None]:
    """The move that gave up a win after every card had been seen, or the moves among which it lies."""
    effort, table, at = Effort(), course.table, ending.won - 1
    if not course.all_seen <= at < len(course.moves):
        return None
    proved, last = ending.lost <= len(course.moves), min(ending.lost, course.settled(len(course.moves)))
    view, plan = yield from effort.on(plan_in_force(table, course.positions[: at + 1], course.moves[:at]))
    key = player_of(table).steps.key
    if not table.won(seen_after(table, view, *chain(*plan))):
        if not plan or key(seen_after(table, view, plan[0][0])) == key(course.views[at + 1]):
            return None  # the hints would have done no better
        plan = (yield from effort.on(solution(table, view, THOROUGH))).gestures
    else:
        # As far as the player kept to the hints' win, it was still there.
        while at < last and plan and plan[0] == list(course.moves[at : at + len(plan[0])]):
            at, plan = at + len(plan[0]), plan[1:]
    if not plan or at >= last:
        return None
    view = course.views[at]
    better, played = up_to_a_commitment(table, view, plan), as_gestures(table, view, course.moves[at:last])
    fault = fatal_fault(table, view, seen_after(table, view, *chain(*better)), course.views[last])
    reason = joined(
        say.PROVED() if proved else say.UNPROVED(), fault.fact.words() if fault and last == at + 1 else ""
    )
    one, several = (
        (say.GAVE_UP, say.GAVE_UP_AMONG) if proved else (say.LIKELY_GAVE_UP, say.LIKELY_GAVE_UP_AMONG)
    )
    heading = _heading(
        course, at, (one if last == at + 1 else several)(number=at + 1, last=last), played, better
    )
    cost = 1 - chance_in_ending(table, "lost" if proved else "unknown")
    habit = fault.habit if fault else OTHER_HABIT
    return Mistake(at, written(played), written(better), cost, reason, heading, played, better, habit, proved)
