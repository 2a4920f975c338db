"""Moved to account.py, course.py and judge.py."""

from ..player.seen import Seen
from ..rules.table import Table
from ..searching import Search
from .account import chance, chances
from .calibration import calibrated
from .course import Course
from .judge import Prospect as Outlook
from .judge import judge_of

__all__ = ["Course", "Outlook", "calibrated", "chance", "chances", "outlook"]


def outlook(table: Table, view: Seen) -> Search[Outlook | None]:
    return judge_of(table).prospect(view)
