"""The daily deals and puzzles, as the calendar and the front page show them."""

from datetime import date, timedelta
from typing import TypedDict

from ..records import days
from ..records.choosing import Dealer
from ..records.record import in_play
from ..records.shelf import Shelf
from ..words import formats
from ..words import library as say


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
    full: str  # says so if every day of the month was won


class DaySummary(TypedDict):
    daily: days.DayState
    streak: int
    puzzle: bool  # solved


class FrontSummary(TypedDict):
    """What the front page shows of a game, without Python. It holds today and tomorrow."""

    playing: int  # the moves of the game that its page would open, if that is in progress
    days: dict[str, DaySummary]


def front_summary(dealer: Dealer, last_shown: str) -> FrontSummary:
    record = next(dealer.to_resume(last_shown), None)
    return {
        "playing": record["played"] if record and in_play(record) else 0,
        "days": day_summaries(dealer.shelf, dealer.game, dealer.moment.today),
    }


def day_summaries(shelf: Shelf, game: str, today: str) -> dict[str, DaySummary]:
    dailies, puzzles = (days.states(shelf, game, kind) for kind in ("daily", "puzzle"))
    return {
        day.isoformat(): {
            "daily": dailies.get(day.isoformat(), "unplayed"),
            "streak": days.streak(dailies, day),
            "puzzle": puzzles.get(day.isoformat()) == "won",
        }
        for day in days.open_days(today)
    }


def _day(day: date, state: days.DayState, today: date) -> CalendarDay:
    label, playable = say.DAYS[state](day=formats.day(day)), days.FIRST <= day <= today or day == today
    return {"date": day.isoformat(), "number": day.day, "state": state, "label": label, "playable": playable}


def calendar(states: dict[str, days.DayState], today: date, back: int) -> Calendar:
    year, month = divmod(12 * today.year + today.month - 1 - back, 12)
    first = date(year, month + 1, 1)
    dates = (first + timedelta(count) for count in range(31))
    listed = [
        _day(day, states.get(day.isoformat(), "unplayed"), today) for day in dates if day.month == first.month
    ]
    streak = days.streak(states, today)
    return {
        "month": formats.month(first),
        "weekdays": [formats.weekday(first + timedelta(count - first.weekday())) for count in range(7)],
        "blanks": first.weekday(),
        "days": listed,
        "earlier": first > days.FIRST,
        "full": say.FULL_MONTH() if all(day["state"] in ("won", "late") for day in listed) else "",
        "streak": say.STREAK_OF(n=streak) if streak else say.NO_STREAK(),
    }
