"""The rules of thumb of each game, and which of them tells one way of playing from another."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..player.seen import Seen
from ..rules.choices import Rules
from ..rules.table import HOME, WASTE, Table
from ..words import habits as say
from ..words.phrase import Phrase

# Given the views before and after some moves: above 0 if the rule asks for them, and below 0 if it forbids them.
Check = Callable[[Table, Seen, Seen], int]


class Habit(NamedTuple):
    game: str
    id: str  # statistics and practice store it
    name: Phrase
    rule: Phrase
    check: Check

    @property
    def lesson(self) -> str:
        """The id of the lesson that teaches it."""
        return f"{self.game}-{self.id}"


def _dug(table: Table, start: Seen, after: Seen) -> int:
    return int(len(after[WASTE]) < len(start[WASTE]) and after[HOME] != start[HOME])


def _emptied(table: Table, start: Seen, after: Seen) -> int:
    return after[: table.width].count(b"") - start[: table.width].count(b"")


def _sent_home(table: Table, start: Seen, after: Seen) -> int:
    return table.cards_home(after) - table.cards_home(start)


HABITS = {
    game: (
        Habit(game, "dig", say.DIG, say.DIG_RULE, _dug),
        Habit(game, "space", say.EMPTY_A_PILE, say.EMPTY_A_PILE_RULE, _emptied),
        Habit(game, "hold", say.SEND_HOME, say.SEND_HOME_RULE, _sent_home),
    )
    for game in ("czarina", "emperor")
}


def habits_of(rules: Rules) -> tuple[Habit, ...]:
    """The rules of thumb that hold under these rules, the weightiest first. Most games have none."""
    return HABITS.get(rules.id, ())


def find_habit(game: str, name: str) -> Habit | None:
    """A game's habit by its id, or by an id that an earlier release stored."""
    return next((habit for habit in HABITS.get(game, ()) if habit.id == name), None)


def telling(table: Table, start: Seen, better: Seen, worse: Seen) -> Habit | None:
    """The first rule that prefers the moves from `start` to `better` over those to `worse`."""
    for habit in habits_of(table.rules):
        if habit.check(table, start, better) > habit.check(table, start, worse):
            return habit
    return None


def speaks_for(table: Table, start: Seen, after: Seen) -> Habit | None:
    """The first rule that asks for the moves from `start` to `after`."""
    return telling(table, start, after, start)


def speaks_against(table: Table, start: Seen, after: Seen) -> Habit | None:
    """The first rule that forbids the moves from `start` to `after`."""
    return telling(table, start, start, after)
