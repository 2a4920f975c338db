"""Why not this? Some moves beside the hint's."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen, count_unseen, seen_after
from ..rules.table import Move, Position, Table
from ..words import review as say
from ..words.cards import card_name
from ..words.phrase import Words, joined
from .choice import Choice, shows_a_card, up_to_a_card, way_on
from .effort import Effort, Search
from .ending import THOROUGH, chance_in_ending, solution
from .faults import fatal_fault, faults
from .lines import as_gestures, commits, named, up_to_a_commitment, written
from .reasons import steps_along

COSTLY = 0.04  # a cost that is worth interrupting a player for


class Comparison(NamedTuple):
    cost: float  # the chance given up: 0 if the moves are as good as the hint's
    reason: Words
    better: list[str]  # with a cost, what to play instead
    gestures: Plan  # the same
    costly: bool
    settled: bool  # whether the choice is made; if not, it costs nothing yet, but what follows still may


def compare(
    table: Table, positions: Sequence[Position], moves: Sequence[Move], tried: Sequence[Move]
) -> Search[Comparison]:
    """Judge legal moves from the end of a game. Those after the first card that they turn up do not count."""
    effort = Effort()
    view, plan = yield from effort.on(plan_in_force(table, positions, moves))
    played = list(chain(*up_to_a_card(table, view, [list(tried)])))
    after = seen_after(table, view, *played)
    settled = shows_a_card(after) if count_unseen(view) else commits(table, view, played)
    if played == list(chain(*plan))[: len(played)]:
        return _free(say.THE_HINT(), settled)
    if not count_unseen(view):
        return (yield from effort.on(_in_ending(table, view, after, settled)))
    better = yield from effort.on(way_on(table, view, plan))
    if not shows_a_card(seen_after(table, view, *chain(*better))):
        return _free(say.AS_GOOD() if settled else say.NOTHING_TO_LOSE(), settled)
    rest = yield from effort.on(way_on(table, after))
    choice = Choice(table, view, played, rest, better)
    if cost := (yield from effort.on(choice.cost())):
        fault = choice.fault
        why = fault.fact.words() if fault else say.PLAYED_OUT()
        return _costing(table, view, cost, joined(say.COSTS(n=say.points(cost)), why), better)
    verdict = say.SAME_PLACE if choice.same else say.TOO_CLOSE if choice.doubtful else say.AS_GOOD
    return _free(_undone(table, view, played, rest) or verdict(), settled)


def _free(reason: Words, settled: bool) -> Comparison:
    return Comparison(0.0, reason, [], [], False, settled)


def _costing(table: Table, view: Seen, cost: float, why: Words, better: Plan) -> Comparison:
    reason = joined(why, say.BETTER(moves=named(table, view, better)))
    return Comparison(cost, reason, written(better), better, cost >= COSTLY, True)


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


def _in_ending(table: Table, view: Seen, after: Seen, settled: bool) -> Search[Comparison]:
    effort = Effort()
    then = (yield from effort.on(solution(table, after, THOROUGH))).verdict
    if then == "won":
        return _free(say.STILL_WINS(), settled)
    now = yield from effort.on(solution(table, view, THOROUGH))
    if now.verdict != "won":
        return _free(say.NOTHING_TO_LOSE(), settled)
    if not settled:
        return _free(say.STILL_WINS(), settled)
    better = up_to_a_commitment(table, view, now.gestures)
    fault = fatal_fault(table, view, seen_after(table, view, *chain(*better)), after)
    why = joined(say.LOSES() if then == "lost" else say.LIKELY_LOSES(), fault.fact.words() if fault else "")
    return _costing(table, view, 1 - chance_in_ending(table, then), why, better)
