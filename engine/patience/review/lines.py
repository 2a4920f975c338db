"""Moved to plans.py and rules/naming.py."""

from ..rules.naming import line_name as named
from .plans import as_gestures, commits, up_to_a_commitment, written

__all__ = ["as_gestures", "commits", "named", "up_to_a_commitment", "written"]
