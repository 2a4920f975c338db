"""The daily deals and puzzles by date: how each day went, and the streak."""

import re
from datetime import date, timedelta
from typing import Literal

from ..deals import FIRST_DAY
from ..rules.notation import quoted
from ..words import formats
from ..words import library as say
from ..words.phrase import Refusal
from .record import GameRecord
from .shelf import Shelf

FIRST = date.fromordinal(FIRST_DAY)

DayState = Literal["unplayed", "tried", "late", "won"]
_BEST_LAST: tuple[DayState, ...] = ("unplayed", "tried", "late", "won")


def read_day(text: str) -> date:
    """A date such as 2027-01-05, or 2027/1/5."""
    if parts := re.fullmatch(r"\s*(\d{4})[-/. ]?(\d\d?)[-/. ]?(\d\d?)\s*", text):
        try:
            return date(*map(int, parts.groups()))
        except ValueError:
            pass
    raise Refusal(say.NOT_A_DATE(typed=quoted(text)))


def playable_day(text: str, today: str) -> date:
    """The day asked for, or today. A friend to the east may be a day ahead."""
    day = read_day(text or today)
    if text and day.isoformat() != today and not FIRST <= day <= open_days(today)[1]:
        raise Refusal(say.NO_SUCH_DAY(first=formats.day(FIRST)))
    return day


def open_days(today: str) -> tuple[date, date]:
    """Today and tomorrow, which has begun to the east."""
    return read_day(today), read_day(today) + timedelta(1)


def states(shelf: Shelf, game: str, kind: str) -> dict[str, DayState]:
    """The best that each day's deal, or each day's puzzle, has come to."""
    found: dict[str, DayState] = {}
    for record in shelf.find(game=game, kind=kind):
        if record["day"] and record["touched"]:
            state: DayState = "tried" if not record["result"] else "late" if record["late"] else "won"
            found[record["day"]] = max(state, found.get(record["day"], state), key=_BEST_LAST.index)
    return found


def streak(days: dict[str, DayState], today: date) -> int:
    """The run of days won on time. Today does not break it until it is over."""
    last, count = today if days.get(today.isoformat()) == "won" else today - timedelta(1), 0
    while days.get((last - timedelta(count)).isoformat()) == "won":
        count += 1
    return count


def streak_earned(shelf: Shelf, record: GameRecord) -> int:
    """The streak as this game left it: 0 unless it is a day's deal or puzzle, won on time."""
    if not (record["day"] and record["result"]) or record["late"]:
        return 0
    return streak(
        states(shelf, record["game"], record["kind"]) | {record["day"]: "won"}, read_day(record["day"])
    )
