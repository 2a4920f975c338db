"""The review of a game: start + luck − errors = result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..cards import code
from ..player.plan import Plan
from ..player.seen import count_unseen, unseen_cards
from ..rules.table import WASTE, Move, Position, Table
from ..words import review as say
from ..words.cards import card_name
from ..words.formats import percent
from ..words.phrase import Words, joined
from .calibration import calibrated
from .chance import Course, graph
from .effort import Effort, Search
from .ending import THOROUGH, Ending, solution
from .mistakes import Mistake, Turn, judged_turns, losing_moves

LEAST_HABIT = 0.005
LEAST_LUCK = 0.02
FAINT = 0.03  # below this chance, a game is no longer called open
SEVERITY = 35  # of the score for accuracy: plain habits get about half marks
FATAL = 0.15  # the share of a win given up in the ending that counts there, so that one slip is not all


class Habit(NamedTuple):
    id: str  # a key of words.review.HABITS
    name: Words
    count: int  # type: ignore[assignment]
    cost: float
    sentence: Words


class Luck(NamedTuple):
    at: int  # how many moves had been played when the card showed
    card: str
    change: float
    sentence: Words


class Review(NamedTuple):
    summary: Words
    chances: list[float]  # at the opening and after each move
    luck: float  # chances[0] + luck - errors == chances[-1]
    errors: float
    mistakes: list[Mistake]  # the worst first
    habits: list[Habit]  # the costliest first
    accuracy: int | None  # from 0 to 100, if there was anything to decide
    luckiest: Luck | None
    unluckiest: Luck | None
    account: Words  # the sum, in words
    paragraphs: list[Words]  # the summary, in parts
    way_on: Plan  # a win from the last position, if every card has been seen
    calibrated: bool


def review(
    table: Table,
    positions: Sequence[Position],
    moves: Sequence[Move],
    progress: Callable[[float], None] | None = None,
) -> Search[Review]:
    """Judge a game on what its player had seen. `progress` is told the share of the work that is done."""
    report = progress or (lambda _: None)
    effort, course = Effort(), Course(table, positions, moves)
    chances, ending = yield from effort.on(graph(course, THOROUGH))
    report(0.2)
    turns = yield from effort.on(judged_turns(course, chances, lambda share: report(0.2 + 0.7 * share)))
    fatal = yield from effort.on(losing_moves(course, ending))
    way_on: Plan = []
    if course.all_seen <= len(moves) < ending.won:
        way_on = yield from effort.on(_win(course))
    elif not fatal:
        # Whatever win there was, the hints would not have found it either.
        chances[course.all_seen :] = chances[-1:] * len(chances[course.all_seen :])
    report(1.0)

    habits = _habits(turns)
    in_ending = chances[course.all_seen] - chances[-1] if fatal else 0.0
    errors = round(sum(habit.cost for habit in habits) + in_ending, 4)
    mistakes = [mistake for mistake in (fatal, *(turn.mistake for turn in turns)) if mistake]
    mistakes.sort(key=lambda mistake: mistake.cost, reverse=True)
    luckiest, unluckiest = _luck(course, chances, turns)
    accuracy = _accuracy(course, chances, turns, errors - (1 - FATAL) * in_ending)
    account = _account(course, chances, errors)
    repeated = [habit.sentence for habit in habits if habit.count > 1]
    paragraphs = [
        joined(
            _standing(course, chances[-1], ending, way_on), "" if calibrated(table.rules) else say.ROUGH()
        ),
        joined(account, *[luck.sentence for luck in (luckiest, unluckiest) if luck]),
        joined(*[words for mistake in mistakes[:1] for words in (mistake.heading, mistake.reason)]),
        joined(*repeated[:2], "" if accuracy is None else say.ACCURACY(score=accuracy)),
    ]
    paragraphs = [paragraph for paragraph in paragraphs if paragraph]
    return Review(
        summary=joined(*paragraphs),
        chances=chances,
        luck=chances[-1] - chances[0] + errors,
        errors=errors,
        mistakes=mistakes,
        habits=habits,
        accuracy=accuracy,
        luckiest=luckiest,
        unluckiest=unluckiest,
        account=account,
        paragraphs=paragraphs,
        way_on=way_on,
        calibrated=calibrated(table.rules),
    )


def _win(course: Course) -> Search[Plan]:
    """A win from the last position, which is known to have one: if need be, by first taking moves back."""
    table, effort, played = course.table, Effort(), len(course.moves)
    found = yield from effort.on(solution(table, course.views[-1], THOROUGH))
    if found.verdict == "won":
        return found.gestures
    since = course.settled(played)
    found = yield from effort.on(solution(table, course.views[since], THOROUGH))
    if any(not count for _, _, count in course.moves[since:]):
        return []
    back = [[(target, source, count)] for source, target, count in reversed(course.moves[since:])]
    return back + found.gestures


def _habits(turns: list[Turn]) -> list[Habit]:
    """Each kind of error, priced. The noise of the quick looks, which falls either way, cancels in the sum."""
    habits = []
    for name, title in say.HABITS.items():
        alike = [turn for turn in turns if turn.habit == name]
        named = sum(turn.cost for turn in alike if turn.mistake)
        cost = round(named + max(0.0, sum(turn.cost for turn in alike if not turn.mistake)), 4)
        if cost >= LEAST_HABIT:
            count = sum(turn.cost > 0 for turn in alike)
            sentence = say.HABIT_SENTENCES[name](
                times=say.TWICE() if count == 2 else say.TIMES(n=count), cost=say.POINTS(n=say.points(cost))
            )
            habits.append(Habit(name, title(), count, cost, sentence))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def _luck(course: Course, chances: list[float], turns: list[Turn]) -> tuple[Luck | None, Luck | None]:
    """The cards that raised and lowered the chance most. The very last is no surprise, so it is neither."""
    changes = [
        (
            chances[turn.end] - min(chances[turn.end - 1], max(0.0, chances[turn.start] - max(turn.cost, 0))),
            turn.end,
        )
        for turn in turns
        if 0 < count_unseen(course.views[turn.end]) < count_unseen(course.views[turn.start])
    ]

    def told(change: float, at: int) -> Luck:
        before, after = course.views[at - 1], course.views[at]
        new = unseen_cards(course.table, before)
        for card in unseen_cards(course.table, after):
            new.remove(card)
        card = after[WASTE][-1] if len(new) > 1 and after[WASTE][-1] in new else new[0]
        phrase = say.LUCKIEST if change > 0 else say.UNLUCKIEST
        return Luck(
            at, code(card), round(change, 4), phrase(card=card_name(card), number=at, n=say.points(change))
        )

    best, worst = max(changes, default=(0.0, 0)), min(changes, default=(0.0, 0))
    return told(*best) if best[0] >= LEAST_LUCK else None, told(*worst) if worst[0] <= -LEAST_LUCK else None


def _accuracy(course: Course, chances: list[float], turns: list[Turn], errors: float) -> int | None:
    """Errors against what was at stake, so that a hopeless or an easy deal neither helps nor hurts."""
    stake = sum(chances[turn.start] * (1 - chances[turn.start]) for turn in turns)
    stake += sum(chances[point] / 4 for point in course.turning_points()[:-1] if point >= course.all_seen)
    return round(100 / (1 + SEVERITY * errors / max(stake, 1))) if stake else None


def _account(course: Course, chances: list[float], errors: float) -> Words:
    """The sum in whole points, rounded so that it adds up."""
    start, result, lost = round(100 * chances[0]), round(100 * chances[-1]), round(100 * errors)
    luck = result - start + lost
    if not course.all_seen:
        return Words()
    opening = say.START(chance=percent(start / 100))
    if not course.moves:
        return opening
    left = percent(result / 100)
    return joined(
        opening,
        (say.GOOD_LUCK if luck > 0 else say.BAD_LUCK)(n=abs(luck)) if luck else say.NO_LUCK(),
        say.ERRORS(n=lost, chance=left) if lost else say.NO_ERRORS(chance=left),
    )


def _standing(course: Course, chance: float, ending: Ending, way_on: Plan) -> Words:
    table, view, played = course.table, course.views[-1], len(course.moves)
    home = table.cards_home(view)
    if table.won(view):
        return say.WON(n=played)
    if way_on:
        return say.WINNABLE(n=sum(map(len, way_on)))
    if ending.lost <= played:
        since = say.NEVER_WINNABLE if course.all_seen else say.NEVER_COULD
        return joined(say.LOST(n=home), since() if ending.lost == course.all_seen else "")
    if course.all_seen <= played:
        return say.UNDECIDED()
    if not chance:
        return say.BLOCKED(n=home)
    return say.OPEN(chance=percent(chance)) if chance >= FAINT else say.FAINT(n=home)
