"""A fall in the chance, put into words and into moves to show."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from ..habits.habits import telling
from ..player.plan import Plan
from ..player.seen import Seen, seen_after
from ..rules.naming import move_name
from ..rules.table import DRAW, Table, count_unseen
from ..words import review as say
from ..words.formats import percent
from ..words.phrase import Words, joined
from ..words.reasons import SAVES
from .facts import Fact
from .falls import Fall
from .faults import faults, harm
from .plans import steps_along, up_to_a_commitment, written
from .reasons import purposes

SHORT_ANSWER = 4  # gestures


class Mistake(NamedTuple):
    at: int  # how many moves were played before it
    played: list[str]
    better: list[str]
    cost: float
    before: float  # the chance
    after: float
    heading: Words  # which move, and what it cost
    advice: Words  # the first of the better moves
    reason: Words  # what that is for, and what the player's move spoils
    gist: Words  # the advice and the reason, in brief
    played_gestures: Plan
    better_gestures: Plan
    habit: str  # the id of the rule of thumb that it breaks, if any
    proved: bool  # by the solver, once every card had been seen
    easy: bool  # whether a person could have seen the whole of the better way


def mistake_of(table: Table, view: Seen, fall: Fall, proved: bool = False) -> Mistake:
    """`view` is the one in which the two ways part."""
    way, ending = fall.better.gestures, not count_unseen(view)
    committed = up_to_a_commitment(table, view, way)
    answer = committed if ending else max(way[:SHORT_ANSWER], committed, key=len)
    played = seen_after(table, view, *chain(*fall.played))
    best = seen_after(table, view, *chain(*answer)) if ending else fall.better.end
    taken = fall.taken.end
    # What was left undone only repeats the aim. In an ending, which of several moves did harm is not known.
    fact = None if ending and fall.played[1:] else harm(table, view, best, taken, played)
    aim = _aim(table, view, way, fall.played, harmful=bool(fact))
    if not (aim or fact or ending):
        fact = next((fault.fact for fault in faults(table, view, best, taken, played)), None)
    why = [each.words() for each in (aim, fact) if each] or [(say.KEEPS_WIN if ending else say.PLAYED_OUT)()]
    advice = say.BETTER(moves=move_name(table, view, way[0]))
    habit = None if ending else telling(table, view, best, taken)
    return Mistake(
        at=fall.at,
        played=written(fall.played),
        better=written(answer),
        cost=fall.cost,
        before=fall.before,
        after=fall.after,
        heading=_heading(fall, ending, proved),
        advice=advice,
        reason=joined(*why),
        gist=fact.words() if fact and way[0] == [DRAW] else joined(advice, why[0]),
        played_gestures=fall.played,
        better_gestures=answer,
        habit=habit.id if habit else "",
        proved=proved,
        easy=len(answer if ending else way) <= SHORT_ANSWER,
    )


def _aim(table: Table, view: Seen, way: Plan, played: Plan, harmful: bool) -> Fact | None:
    """What the first of the better moves is for, unless that is beside the point of what the player did."""
    same_card = played[0][0][0] == way[0][0][0]
    if way[0] == [DRAW] or (harmful and same_card):
        return None
    aim = next(purposes(table, steps_along(table, view, way)), None)
    return None if harmful and aim and aim.phrase is SAVES and played[-1] != [DRAW] else aim


def _heading(fall: Fall, ending: bool, proved: bool) -> Words:
    first, last = fall.at + 1, fall.at + sum(map(len, fall.played))
    one, several = say.FELL, say.FELL_OVER
    if ending:
        one, several = (say.GAVE_UP, say.GAVE_UP_AMONG) if proved else (say.LIKELY_GAVE_UP, say.LIKELY_AMONG)
    elif fall.taken.blocked:
        one, several = say.BLOCKED_BY, say.BLOCKED_OVER
    phrase = one if first == last else several
    return phrase(number=first, last=last, before=percent(fall.before), after=percent(fall.after))
