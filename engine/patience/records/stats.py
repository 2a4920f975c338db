"""Statistics, worked out from the records alone."""

from itertools import groupby
from typing import TypedDict

from ..deals import GRADES
from ..habits.habits import habits_of
from ..rules.games import GAMES
from ..teaching.progress import rating
from ..words import library as say
from ..words.phrase import joined
from .ledger import Entry, counted
from .marks import LEVEL_GAMES, costs_of, level
from .record import GameRecord
from .results import Figures
from .shelf import Shelf
from .summaries import Summary, summary
from .titles import duration, variant

RECENT = 30
_STEADY = 2  # a change of level within this is not called a trend
_GROUPS = (
    (say.RANDOM_DEALS, ("random",)),
    (say.WINNABLE_DEALS, (*GRADES, "daily")),
    (say.NAMED_DEALS, ("chosen", "shared", "challenge")),
)


class Variant(TypedDict):
    house: dict[str, str]
    title: str
    shown: bool


class LevelPanel(TypedDict):
    level: int
    text: str  # what it is, and its trend
    marks: list[Summary]
    habit: str  # the costliest, in a sentence
    practise: str  # its id


class ListedHabit(TypedDict):
    id: str
    name: str
    rule: str


class Statistics(TypedDict):
    variants: list[Variant]  # each is counted apart
    level: LevelPanel | None
    practice: str  # the rating, in a sentence
    habits: list[ListedHabit]  # those that can be practised
    totals: list[tuple[str, int]]
    kinds: list[list[str | int]]
    bests: list[list[str | int]]
    recent: list[Summary]


def statistics(shelf: Shelf, game: str, house: dict[str, str]) -> Statistics:
    """One game's figures, under these house rules."""
    progress, entries = shelf.progress(game), shelf.ledger(game)
    played = counted(entries, house)
    ended = [entry for entry in played if entry.over]
    recent, marked = ended[-RECENT:], [entry for entry in ended if entry.marked][-2 * LEVEL_GAMES :]
    records = shelf.in_full(recent + marked)
    streaks = [sum(1 for _ in run) * won for won, run in groupby(entry.figures.won for entry in ended)]
    wins, answers = _wins(played), len(progress["drills"])
    houses = {repr(each): each for each in ({}, house, *(entry.house for entry in entries if entry.house))}
    return {
        "variants": [
            {"house": each, "title": variant(each) or say.STANDARD_RULES(), "shown": each == house}
            for each in houses.values()
        ],
        "level": _level_panel([records[entry.id] for entry in marked if entry.id in records]),
        "practice": say.PRACTICE_RATING(rating=str(rating(progress)), n=answers) if answers else "",
        "habits": [{"id": h.id, "name": h.name(), "rule": h.rule()} for h in habits_of(GAMES[game])],
        "totals": [
            (say.PLAYED(), len(played)),
            (say.WON(), len(wins)),
            (say.LOST(), len(ended) - len(wins)),
            (say.IN_PROGRESS(), len(played) - len(ended)),
            (say.STREAK(), streaks[-1] if streaks else 0),
            (say.BEST_STREAK(), max(streaks, default=0)),
        ],
        "kinds": [
            _row(name(), group)
            for name, kinds in _GROUPS
            if (group := [entry for entry in played if entry.kind in kinds])
        ],
        "bests": _bests(wins),
        "recent": [summary(records[entry.id]) for entry in recent if entry.id in records],
    }


def _level_panel(records: list[GameRecord]) -> LevelPanel | None:
    bars = list(map(summary, records))
    if not (marks := [bar["accuracy"] for bar in bars if bar["accuracy"] is not None]):
        return None
    found = level(marks)
    trend = ""
    if found.change is not None:
        wording = say.STEADY if abs(found.change) <= _STEADY else say.UP if found.change > 0 else say.DOWN
        trend = wording(change=abs(found.change), n=found.games_before)
    names = {habit.id: habit.name for habit in habits_of(GAMES[records[0]["game"]])}
    costs = costs_of(records[-found.games :])
    habit = next((name for name, cost in costs.items() if name in names and round(cost)), "")
    return {
        "level": found.mark,
        "text": joined(say.LEVEL_IS(n=found.games), trend),
        "marks": bars,
        "habit": say.COSTLIEST_HABIT(habit=names[habit](), n=round(costs[habit])) if habit else "",
        "practise": habit,
    }


def _bests(wins: list[Figures]) -> list[list[str | int]]:
    columns = [[win for win in wins if "link" not in win.aids], [win for win in wins if not win.aids]]
    if not columns[0]:
        return []
    return [
        [say.BEST_TIME(), *(duration(min(win.ms or 0 for win in some)) if some else "–" for some in columns)],
        [say.FEWEST_MOVES(), *(min((win.moves for win in some), default="–") for some in columns)],
    ]


def _row(name: str, entries: list[Entry]) -> list[str | int]:
    wins = _wins(entries)
    unaided = sum(not win.aids for win in wins)
    return [name, len(entries), unaided, len(wins) - unaided]


def _wins(entries: list[Entry]) -> list[Figures]:
    return [entry.figures for entry in entries if entry.figures.won]
