"""The review of a game: its account and its mark, and the few words that matter."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..cards import code
from ..habits.habits import Habit, habits_of
from ..player.plan import Plan
from ..player.seen import unseen_cards
from ..rules.table import DRAW, WASTE, Move, Position, Table
from ..searching import Search
from ..words import review as say
from ..words.cards import card_name
from ..words.formats import percent
from ..words.phrase import Words, joined
from .account import Account, account
from .calibration import calibrated
from .course import Course
from .ending import win_in_hand
from .falls import LISTED
from .mark import Mark, mark
from .mistakes import Mistake, mistake_of

NOTABLE_CARD = 0.05  # a card that moved the chance less is not named
NOTABLE_LUCK = 0.15  # with less, the cards were even
FAINT = 0.03  # below this chance, a game is no longer called open
SOUND = 85  # from this mark up, play with no mistake was sound
HARD_TO_SEE = 0.5  # what a mistake with a long answer counts for, when one is picked to remember
MOST_WORDS = 28  # to remember


class Lapse(NamedTuple):
    """A rule of thumb that was broken."""

    id: str
    name: Words
    sentence: Words
    count: int  # type: ignore[assignment]
    cost: float  # in marks


class Luck(NamedTuple):
    at: int  # how many moves had been played when the card showed
    card: str
    change: float
    sentence: Words


class Review(NamedTuple):
    summary: Words
    standing: Words  # how the game stands
    cards: Words  # how kind they were
    remember: Words  # the one thing
    remember_mistake: int | None  # its place among the mistakes, if it is one
    remember_habit: Habit | None
    mark: Mark
    chances: list[float]  # at the opening and after each move
    costs: list[float]  # what each move gave up; any other change is the luck of a new card
    luck: float  # chances[0] + luck - errors == chances[-1]
    errors: float
    mistakes: list[Mistake]  # the worst first
    habits: list[Lapse]  # the costliest first
    luckiest: Luck | None
    unluckiest: Luck | None
    way_on: Plan  # a win from the last position, if every card has been seen
    calibrated: bool

    @property
    def accuracy(self) -> int | None:
        return self.mark.accuracy

    @property
    def picture(self) -> tuple[float, float]:
        """Luck, from -1 to 1, and errors, from 0 to 1, on one scale."""
        scale = max(1, abs(self.luck), self.errors)
        return self.luck / scale, self.errors / scale


def review(
    table: Table,
    positions: Sequence[Position],
    moves: Sequence[Move],
    progress: Callable[[float], None] | None = None,
    helped: Collection[int] = (),
) -> Search[Review]:
    """Judge a game on what its player had seen.

    `progress` is told the share of the work that is done. `helped` is as for `mark`.
    """
    course, report = Course(table, positions, moves), progress or (lambda _: None)
    found = yield from account(course, report)
    marked = yield from mark(table, positions, moves, helped)
    in_hand = course.all_seen <= len(moves) < found.ending.won
    way_on = (yield from win_in_hand(course)) if in_hand else []
    report(1.0)

    lost = found.ending.lost <= len(moves)
    falls = [
        mistake_of(table, course.views[fall.at], fall, proved=lost and fall.at >= course.all_seen)
        for fall in sorted(found.falls, key=lambda fall: (-fall.cost, fall.at))
    ]
    mistakes = [fall for fall in falls if fall.cost > LISTED]
    errors = round(sum(found.costs), 4)
    luck = round(found.chances[-1] - found.chances[0] + errors, 4)
    rules = {habit.id: habit for habit in habits_of(table.rules)}
    lapses = [
        Lapse(name, rules[name].name(), rules[name].rule(), marked.lapses[name], cost)
        for name, cost in marked.habits.items()
    ]
    remember, index, habit = _one_thing(falls, marked, rules) if moves else (Words(), None, None)
    standing, cards = _standing(course, found, way_on), _cards(course, luck)
    accuracy = "" if marked.accuracy is None else say.MARK(mark=marked.accuracy)
    return Review(
        summary=joined(standing, remember, cards, accuracy, "" if calibrated(table.rules) else say.ROUGH()),
        standing=standing,
        cards=cards,
        remember=remember,
        remember_mistake=index,
        remember_habit=habit,
        mark=marked,
        chances=found.chances,
        costs=found.costs,
        luck=luck,
        errors=errors,
        mistakes=mistakes,
        habits=lapses,
        luckiest=_luckiest(course, found, 1),
        unluckiest=_luckiest(course, found, -1),
        way_on=way_on,
        calibrated=calibrated(table.rules),
    )


def _one_thing(
    falls: list[Mistake], marked: Mark, rules: dict[str, Habit]
) -> tuple[Words, int | None, Habit | None]:
    """A mistake that a person could have seen, or that the play was sound, or a habit, or the largest slip."""
    if mistakes := [fall for fall in falls if fall.cost > LISTED]:
        worst = max(mistakes, key=lambda mistake: mistake.cost * (1 if mistake.easy else HARD_TO_SEE))
        habit = rules.get(worst.habit) if worst.easy else None
        brief = say.FELL_BRIEFLY(
            number=worst.at + 1, before=percent(worst.before), after=percent(worst.after)
        )
        lessons = [*([habit.rule()] if habit else []), worst.gist, worst.advice]
        texts = [joined(heading, lesson) for lesson in lessons for heading in (worst.heading, brief)]
        text = next((text for text in texts if len(text.split()) <= MOST_WORDS), texts[-1])
        return text, mistakes.index(worst), habit
    if marked.accuracy is None:
        return say.NO_MISTAKE(), None, None
    if marked.accuracy >= SOUND:
        return say.SOUND(), None, None
    if habit := rules.get(next(iter(marked.habits), "")):
        return joined(say.SMALL_SLIPS(), habit.rule()), None, habit
    if falls:
        return joined(say.SLIP_AT(number=falls[0].at + 1), falls[0].gist), None, None
    return say.NO_MISTAKE(), None, None


def _cards(course: Course, luck: float) -> Words:
    if len(course.turns) < 2:
        return Words()
    return (say.EVEN_CARDS if abs(luck) < NOTABLE_LUCK else say.KIND_CARDS if luck > 0 else say.HARD_CARDS)()


def _luckiest(course: Course, found: Account, sign: int) -> Luck | None:
    """The card that moved the chance furthest up or down. The very last is no surprise, so it is neither."""
    costs, chances = found.costs, found.chances
    changes = {at: chances[at] - chances[at - 1] + costs[at - 1] for at, _ in course.turns[1:]}
    if sign > 0:  # a rise straight after a mistake may only be the estimate wavering
        changes = {at: change for at, change in changes.items() if costs[at - 1] <= LISTED}
    at = max(changes, key=lambda at: sign * changes[at], default=0)
    if sign * changes.get(at, 0) < NOTABLE_CARD:
        return None
    new = unseen_cards(course.table, course.views[at - 1])
    for card in unseen_cards(course.table, course.views[at]):
        new.remove(card)
    card = next((top for top in course.views[at][WASTE][-1:] if top in new), new[0])
    best, worst = say.LUCKIEST, say.UNLUCKIEST
    if course.table.rules.deals and course.moves[at - 1] == DRAW:
        best, worst = say.LUCKIEST_DEAL, say.UNLUCKIEST_DEAL
    sentence = (best if sign > 0 else worst)(
        card=card_name(card), number=at, before=percent(chances[at] - changes[at]), after=percent(chances[at])
    )
    return Luck(at, code(card), round(changes[at], 4), sentence)


def _standing(course: Course, found: Account, way_on: Plan) -> Words:
    played, chance = len(course.moves), found.chances[-1]
    if course.table.won(course.views[-1]):
        return say.WON(n=played)
    if way_on:
        return say.WINNABLE()
    if found.ending.lost <= played:
        return say.LOST() if found.ending.lost else say.NEVER_COULD()
    if course.all_seen <= played:
        return say.UNDECIDED()
    if not chance:
        return say.BLOCKED()
    return say.OPEN(chance=percent(chance)) if chance >= FAINT else say.FAINT()
