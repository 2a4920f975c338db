"""Numbers, lists and dates, as the language writes them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import language
from .phrase import Phrase, Words, in_every_form, joined

if TYPE_CHECKING:
    from datetime import date

PERCENT = Phrase("{number}%")
MOVES = Phrase("{n} move", "{n} moves")
AND = Phrase("{others} and {last}")
OR = Phrase("{others} or {last}")
DAY = Phrase("{day} {month} {year}")
# Translators: for languages that write the first day in a way of its own, as French does with "1er".
FIRST_OF_MONTH = Phrase("1 {month} {year}")
MONTH = Phrase("{month} {year}")
MONTHS = Phrase("January February March April May June July August September October November December")
WEEKDAYS = Phrase("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")


def decimal(value: float, places: int = 1) -> str:
    marks = {",": language.current.thousands, ".": language.current.point}
    return f"{value:,.{places}f}".translate(str.maketrans(marks))


def percent(share: float, places: int = 0) -> Words:
    return PERCENT(number=decimal(100 * share, places))


def _series(ending: Phrase, items: Iterable[str]) -> Words:
    def put_together(*parts: str) -> Words:
        return ending(others=joined(*parts[:-1], by=", "), last=parts[-1]) if parts[1:] else joined(*parts)

    return in_every_form(put_together, *items)


def listed(items: Iterable[str]) -> Words:
    """Such as "a, b and c"."""
    return _series(AND, items)


def either(items: Iterable[str]) -> Words:
    """Such as "a, b or c"."""
    return _series(OR, items)


def day(when: date) -> Words:
    phrase = FIRST_OF_MONTH if when.day == 1 else DAY
    return phrase(day=when.day, month=MONTHS().split()[when.month - 1], year=str(when.year))


def month(when: date) -> Words:
    return MONTH(month=MONTHS().split()[when.month - 1], year=str(when.year))


def weekday(when: date) -> Words:
    return Words(WEEKDAYS().split()[when.weekday()])
