"""The rules of thumb of each game, and which of them tells one way of playing from another.

A rule asks for moves that raise its measure. Where two rules disagree, the earlier one decides.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..player.seen import Seen
from ..rules.choices import Rules
from ..rules.games import GAMES
from ..rules.table import STOCK, Table
from ..words import habits as say
from ..words.phrase import Phrase
from . import measures

LAST_CARDS = 10  # of Czarina's stock, during which no pile is emptied


class Habit(NamedTuple):
    game: str
    id: str  # statistics and practice store it
    name: Phrase
    rule: Phrase
    measure: Callable[[Table, Seen], int]
    forbids: bool = False  # whether it also forbids moves that lower the measure
    # Its exception: given the views before and after some moves, and their gain, what it says of them in the end.
    exception: Callable[[Table, Seen, Seen, int], int] | None = None

    @property
    def lesson(self) -> str:
        """The id of the lesson that teaches it."""
        return f"{self.game}-{self.id}"

    def gain(self, table: Table, start: Seen, after: Seen) -> int:
        """How far some moves raise the measure."""
        return self.measure(table, after) - self.measure(table, start)

    def verdict(self, table: Table, start: Seen, after: Seen, gain: int | None = None) -> int:
        """Above 0 if the rule asks for the moves from `start` to `after`, and below 0 if it forbids them."""
        if gain is None:
            gain = self.gain(table, start, after)
        if not gain or (gain < 0 and not self.forbids):
            return 0
        return self.exception(table, start, after, gain) if self.exception else gain

    def excepts(self, table: Table, start: Seen, after: Seen) -> bool:
        """Whether the rule would ask for these moves, but for its exception."""
        return self.gain(table, start, after) > 0 >= self.verdict(table, start, after)


def _while_stock_lasts(table: Table, start: Seen, after: Seen, gain: int) -> int:
    return gain if start[STOCK] else max(gain, 0)


def _not_among_the_last_cards(table: Table, start: Seen, after: Seen, gain: int) -> int:
    return -gain if 0 < len(start[STOCK]) <= LAST_CARDS else gain


def _unless_it_ties_up_a_pile(table: Table, start: Seen, after: Seen, gain: int) -> int:
    return 0 if measures.free_piles(table, after) < measures.free_piles(table, start) else gain


def _except_to_turn_a_card(table: Table, start: Seen, after: Seen, gain: int) -> int:
    return 0 if gain < 0 and measures.turned_over(table, after) else gain


HABITS = {
    "czarina": (
        Habit(
            "czarina",
            "lowest",
            say.LOWEST,
            say.LOWEST_RULE,
            measures.even_cards_home,
            True,
            _while_stock_lasts,
        ),
        Habit(
            "czarina", "empty", say.EMPTY, say.EMPTY_RULE, measures.emptied, False, _not_among_the_last_cards
        ),
        Habit("czarina", "home", say.HOME, say.HOME_RULE, measures.cards_home),
        Habit(
            "czarina",
            "build",
            say.WASTE,
            say.WASTE_RULE,
            measures.short_waste,
            False,
            _unless_it_ties_up_a_pile,
        ),
        Habit("czarina", "suit", say.SUIT, say.SUIT_RULE, measures.in_suit, True, _while_stock_lasts),
    ),
    "emperor": (
        Habit(
            "emperor", "space", say.SPACE, say.SPACE_RULE, measures.has_space, True, _except_to_turn_a_card
        ),
        Habit("emperor", "turn", say.TURN, say.TURN_RULE, measures.turned_over),
        Habit("emperor", "dig", say.DIG, say.DIG_RULE, measures.short_waste),
        Habit("emperor", "join", say.JOIN, say.JOIN_RULE, measures.spaces, forbids=True),
        Habit("emperor", "home", say.HOME, say.HOME_RULE, measures.cards_home, forbids=True),
        Habit("emperor", "clear", say.CLEAR, say.CLEAR_RULE, measures.off_hidden_cards, forbids=True),
    ),
}

# The habits that release 2.1 stored with a review, and the rule that now covers each in Czarina and in Emperor.
_FORMER = {
    "home-too-soon": ("home", "home"),
    "missed-home": ("home", "home"),
    "missed-takeback": ("home", "home"),
    "missed-dig": ("build", "dig"),
    "missed-space": ("empty", "join"),
    "spent-space": ("empty", "space"),
    "missed-flip": ("empty", "turn"),
    "missed-shift": ("suit", "join"),
    "poor-build": ("build", "clear"),
}


def habits_of(rules: Rules) -> tuple[Habit, ...]:
    """A game's rules of thumb, in the order in which they decide. They are not proved under house rules."""
    return HABITS.get(rules.id, ()) if rules == GAMES.get(rules.id) else ()


def find_habit(game: str, name: str) -> Habit | None:
    """A game's habit by its id, or by an id that an earlier release stored."""
    name = dict(zip(HABITS, _FORMER.get(name, ()), strict=False)).get(game, name)
    return next((habit for habit in HABITS.get(game, ()) if habit.id == name), None)


def telling(table: Table, start: Seen, better: Seen, worse: Seen) -> Habit | None:
    """The first rule that prefers the moves from `start` to `better` over those to `worse`."""

    def opinion(habit: Habit, after: Seen) -> tuple[int, bool]:
        return habit.verdict(table, start, after), not habit.excepts(table, start, after)

    return next((h for h in habits_of(table.rules) if opinion(h, better) > opinion(h, worse)), None)


def speaks_for(table: Table, start: Seen, after: Seen) -> Habit | None:
    """The first rule that asks for the moves from `start` to `after`."""
    return telling(table, start, after, start)


def speaks_against(table: Table, start: Seen, after: Seen) -> Habit | None:
    """The first rule that forbids the moves from `start` to `after`, or makes an exception of them."""
    return telling(table, start, start, after)
