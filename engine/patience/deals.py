"""Deals that are known to be winnable: graded lists, and one deal for each day."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

from .rules.notation import parse_game, quoted
from .words.phrase import Refusal

if TYPE_CHECKING:
    from datetime import date

GRADES = ("easy", "medium", "hard")
FIRST_DAY = 739_982  # 1 January 2027, as date.toordinal counts


def winnable_deals(game: str, grade: str) -> list[int]:
    """Deal numbers. Easy ones forgive mistakes, and the hints win them all. Hard ones need care or luck."""
    rules = parse_game(game)
    typed = grade.strip().lower() if isinstance(grade, str) else None
    if typed not in GRADES:
        raise Refusal(f"There is no grade called {quoted(grade)}. The grades are {', '.join(GRADES)}.")
    return _numbers("deals", rules.id, typed)


def daily_deal(game: str, day: date) -> int:
    """The deal for a calendar date, which fair play has won. The list starts again when it runs out."""
    import datetime

    rules = parse_game(game)
    if not isinstance(day, datetime.date):
        raise Refusal(f"{quoted(day)} is not a date. Give a datetime.date.")
    deals = _numbers("daily", rules.id)
    return deals[(day.toordinal() - FIRST_DAY) % len(deals)]


def _numbers(name: str, game: str, grade: str | None = None) -> list[int]:
    """A list of deals, which is stored as the gaps between them."""
    from .data import load

    gaps = load(name)
    if game not in gaps:
        raise Refusal(f"{parse_game(game).name} has no list of winnable deals yet.")
    return list(accumulate(gaps[game][grade] if grade else gaps[game]))
