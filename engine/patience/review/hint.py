"""A hint: the next gesture of the fair player's plan, with a reason that has not just been given."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..cards import EMPTY
from ..habits.habits import Habit, habits_of, speaks_against, speaks_for
from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen, as_seen
from ..rules.naming import move_advised
from ..rules.table import STOCK, WASTE, Move, Position, Table, count_unseen
from ..searching import Search
from ..words import reasons as say
from ..words.phrase import Words, joined
from .facts import Fact
from .plans import Step, step_of, steps_along, written
from .reasons import against, goal, purposes, rivals

RECENT = 52  # moves that are looked back over
RULE_RESTS = 3  # moves for which a rule that has been kept is not cited again
# These name no card. They may be said again, as their number tells one from the next.
COUNTED = (say.TURNS_OVER, say.REFILLS, say.EMPTIES, say.MAY_FIT)
# These cannot tell a build from a like one that was passed over.
OF_ANY_LIKE_CARD = (say.SAVES, say.GIVES_PLACE)
# These are not ends in themselves.
MEANS = (say.FREES, say.FREES_FOR_HOST, say.MAKES_SPACE, say.MAKES_ROOM, say.CLEARS, say.UNCOVERS)


class Hint(NamedTuple):
    moves: list[str]  # a move, or the single moves that shift a run through spaces
    reason: Words
    gesture: list[Move]
    habit: Habit | None  # the rule of thumb that the reason cites


def hint(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[Hint | None]:
    """The hint after these moves; `positions` has the opening and the position after each."""
    view, plan = yield from plan_in_force(table, positions, moves)
    if not plan:
        return None
    facts, habit = explain(table, view, plan, recent_steps(table, positions, moves))
    why = [fact.words() for fact in facts] + [cited(habit)]
    return Hint(written(plan[:1]), joined(move_advised(table, view, plan[0]), *why), list(plan[0]), habit)


def recent_steps(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> list[Step]:
    """The last few moves, the latest first, each as it looked before it was made."""
    return [
        step_of(table, as_seen(positions[i], stock_seen=False), moves[i])
        for i in reversed(range(len(moves))[-RECENT:])
    ]


def explain(
    table: Table, view: Seen, plan: Plan, recent: Sequence[Step] = ()
) -> tuple[list[Fact], Habit | None]:
    """Why a plan begins as it does, leaving out what held for the last move of the same sort as well.

    That is judged from the moves and not from the hints shown, so a hint reads the same after a reload.
    """
    steps = steps_along(table, view, plan)
    first, draws = steps[0], steps[0].source == STOCK
    last = next((step for step in recent if step.source == STOCK or not draws), None)
    aim = _fresh_purpose(table, steps, last)
    if not aim or aim.phrase in OF_ANY_LIKE_CARD:
        aim = _changed_since_passed_over(table, first, recent) or aim
    facts = [_in_a_row(table, aim, recent) if aim.phrase in COUNTED else aim] if aim else []
    for rival in rivals(table, view, first):
        is_news = not (last and _passed_over(table, last, rival))
        if is_news and (warning := against(table, view, rival, steps)):
            if draws:
                return [warning], speaks_against(table, view, Seen(rival.after))
            return [*facts, warning], None
    habit = _rule_for(table, first)
    if habit and all(habit != _rule_for(table, step) for step in recent[:RULE_RESTS]):
        return facts, habit
    plan_is_new = not last or count_unseen(last.before) > count_unseen(view)
    end = goal(table, steps) if not facts or (plan_is_new and not draws) else None
    return [*facts, end] if end else facts, None


def _rule_for(table: Table, step: Step) -> Habit | None:
    """The rule that asks for a step, unless a weightier one is against it."""
    if step.fills and not step.turns_over:  # that is a means, and any rule that it keeps it keeps by chance
        return None
    before, after, habits = Seen(step.before), Seen(step.after), habits_of(table.rules)
    pro, con = speaks_for(table, before, after), speaks_against(table, before, after)
    return None if pro and con and habits.index(con) < habits.index(pro) else pro


def _passed_over(table: Table, last: Step, rival: Step) -> bool:
    """Whether the player could have made this move instead of an earlier one, or have filled the same space."""
    if not table.is_legal(last.before, rival.move):
        return False
    then = step_of(table, last.before, rival.move)
    return then.host == rival.host and (then.cards == rival.cards or rival.fills)


def _changed_since_passed_over(table: Table, step: Step, recent: Sequence[Step]) -> Fact | None:
    """Why a card of the waste is built now, if a draw passed over a like one for the same place."""
    if step.source != WASTE or step.host == EMPTY or table.rules.passes is None:
        return None

    def fitting(cards: bytes) -> int:
        return sum(card in table.guests[step.host] for card in cards)

    buried = fitting(step.after[WASTE])
    since = takewhile(lambda earlier: earlier.before[step.target] == step.before[step.target], recent)
    wastes = (earlier.before[WASTE] for earlier in since if earlier.source == STOCK)
    has_grown = any(fitting(waste[-1:]) and fitting(waste[:-1]) < buried for waste in wastes)
    return Fact(say.BY_NOW, n=buried) if has_grown else None


def _fresh_purpose(table: Table, steps: list[Step], last: Step | None) -> Fact | None:
    said = [fact for fact in purposes(table, [last]) if fact.phrase not in COUNTED] if last else []
    return next((fact for fact in purposes(table, steps) if fact not in said), None)


def _in_a_row(table: Table, fact: Fact, recent: Sequence[Step]) -> Fact:
    """The fact, counting the moves just before that did the same."""
    run = takewhile(lambda step: step.source != STOCK and fact in purposes(table, [step]), recent)
    return fact._replace(n=fact.n + len(list(run)))


def cited(habit: Habit | None) -> Words:
    return say.RULE(name=habit.name()) if habit else Words()


def purpose(table: Table, position: Position, gestures: Plan) -> Words:
    """What the first gesture of a line is for and, if that says little, what the line comes to. May be empty."""
    steps = steps_along(table, position, gestures)
    aim, end = next(purposes(table, steps), None), goal(table, steps)
    if aim and (aim.phrase not in MEANS or not end or end.phrase is say.WINS_LATER):
        return aim.words()
    return joined(*(fact.words() for fact in (aim, end) if fact))


def line_reason(table: Table, position: Position, gestures: Plan) -> Words:
    """The first gesture of a line as advice, and what it is for."""
    return joined(move_advised(table, position, gestures[0]), purpose(table, position, gestures))
