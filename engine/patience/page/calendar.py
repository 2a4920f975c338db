"""The daily deals and puzzles, as the calendar and the front page show them."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING, TypedDict

from ..records import days
from ..records.shelf import Shelf
from ..words import formats
from ..words import library as say

if TYPE_CHECKING:
    pass


class CalendarDay(TypedDict):
    date: str
    number: int
    state: days.DayState
    label: str
    playable: bool


class Calendar(TypedDict):
    month: str
    weekdays: list[str]
    blanks: int  # before the first day, in a week that starts on Monday
    days: list[CalendarDay]
    earlier: bool  # whether there is a month before it
    streak: str


class DaySummary(TypedDict):
    daily: days.DayState
    streak: int
    puzzle: bool  # solved


class FrontSummary(TypedDict):
    """What the front page shows of a game, without Python. It holds today and tomorrow."""

    game: str
    days: dict[str, DaySummary]


def front_summary(shelf: Shelf, game: str, today: str) -> FrontSummary:
    dailies, puzzles = (days.states(shelf.find(game=game, kind=kind)) for kind in ("daily", "puzzle"))
    summaries: dict[str, DaySummary] = {}
    for day in days.read_day(today), days.read_day(today) + timedelta(1):
        summaries[day.isoformat()] = {
            "daily": dailies.get(day.isoformat(), "unplayed"),
            "streak": days.streak(dailies, day),
            "puzzle": puzzles.get(day.isoformat()) == "won",
        }
    return {"game": game, "days": summaries}


def calendar(states: dict[str, days.DayState], today: date, back: int) -> Calendar:
    year, month = divmod(12 * today.year + today.month - 1 - back, 12)
    first = date(year, month + 1, 1)
    listed: list[CalendarDay] = []
    for day in (first + timedelta(count) for count in range(31)):
        if day.month == first.month:
            state = states.get(day.isoformat(), "unplayed")
            label, playable = (
                say.DAYS[state](day=formats.day(day)),
                days.FIRST <= day <= today or day == today,
            )
            listed.append(
                {
                    "date": day.isoformat(),
                    "number": day.day,
                    "state": state,
                    "label": label,
                    "playable": playable,
                }
            )
    streak = days.streak(states, today)
    return {
        "month": formats.month(first),
        "weekdays": [formats.weekday(first + timedelta(count - first.weekday())) for count in range(7)],
        "blanks": first.weekday(),
        "days": listed,
        "earlier": first > days.FIRST,
        "streak": say.STREAK_OF(n=streak) if streak else say.NO_STREAK(),
    }
