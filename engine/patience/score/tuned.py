"""The weights and style that tuning found for each game."""

from __future__ import annotations

from functools import cache
from typing import Any

from ..data import load
from ..rules.choices import Rules
from ..rules.games import GAMES


@cache
def tuned(rules: Rules) -> dict[str, Any]:
    """A game's "solver" and "hints" weights for each phase, and its "style". An untuned game borrows them."""

    def unlike(other: Rules) -> tuple[bool, ...]:
        plays_alike = other.passes == rules.passes and other.wraps == rules.wraps
        return other != rules, not plays_alike, *(a != b for a, b in zip(other[2:], rules[2:], strict=True))

    for other in sorted(GAMES.values(), key=unlike):
        try:
            found: dict[str, Any] = load(f"weights-{other.id}")
        except OSError:
            continue
        return found
    raise FileNotFoundError("No game has weights. Run: python -m tuning start all")
