"""Moved to account.py, course.py and judge.py."""

from collections.abc import Sequence

from ..player.seen import Seen
from ..rules.table import Move, Position, Table
from ..searching import Search
from .calibration import calibrated
from .course import Course, reversible
from .judge import Prospect as Outlook
from .judge import judge_of

__all__ = ["Course", "Outlook", "calibrated", "chance", "chances", "outlook", "reversible"]


def outlook(table: Table, view: Seen) -> Search[Outlook | None]:
    return judge_of(table).prospect(view)


def chance(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[float]:
    from . import account

    return account.chance(table, positions, moves)


def chances(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[list[float]]:
    from . import account

    return account.chances(table, positions, moves)
