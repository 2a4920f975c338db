"""Deals that are known to be winnable: graded lists, and one deal for each day."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

from .rules.notation import parse_game, quoted
from .words import calls as say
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
        raise Refusal(say.NO_SUCH_GRADE(typed=quoted(grade), grades=", ".join(GRADES)))
    return _numbers("deals", rules.id, typed)


def daily_deal(game: str, day: date) -> int:
    """The deal for a calendar date, which fair play has won. The list starts again when it runs out."""
    import datetime

    rules = parse_game(game)
    if not isinstance(day, datetime.date):
        raise Refusal(say.NOT_A_DATE(typed=quoted(day)))
    deals = _numbers("daily", rules.id)
    return deals[(day.toordinal() - FIRST_DAY) % len(deals)]


def _numbers(name: str, game: str, grade: str | None = None) -> list[int]:
    """A list of deals, which is stored as the gaps between them."""
    from .data import load

    gaps = load(name)
    if game not in gaps:
        raise Refusal(say.NO_LIST(game=parse_game(game).title))
    return list(accumulate(gaps[game][grade] if grade else gaps[game]))
