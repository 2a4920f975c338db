"""The weights and the style that tuning found for each game."""

from __future__ import annotations

from functools import cache
from typing import Any, TypedDict

from ..data import load
from ..rules.choices import Rules
from ..rules.games import GAMES
from ..rules.table import Position, Table
from .features import Weights
from .score import Score, waits


class Tuned(TypedDict):
    solver: list[Weights]  # for each phase of a game
    hints: list[Weights]
    style: dict[str, int]


@cache
def tuned(rules: Rules) -> Tuned:
    """A game's own weights or, under other rules, those of the game that plays most like it."""

    def unlike(other: Rules) -> tuple[bool, ...]:
        return (
            other.goes_home != rules.goes_home,
            other.cells != rules.cells,
            (other.passes is None) != (rules.passes is None),
            other.decks != rules.decks,
            other.wraps != rules.wraps,
            other.builds != rules.builds,
            other.draw != rules.draw,
            other.refills != rules.refills,
            other.lifts != rules.lifts,
            other.suits != rules.suits,
            other.id != rules.id,
            other.face_down != rules.face_down,
        )

    for other in sorted(GAMES.values(), key=unlike):
        try:
            stored = load(f"weights-{other.id}")
        except OSError:
            continue
        return {
            "solver": as_phases(stored["solver"]),
            "hints": as_phases(stored["hints"]),
            "style": stored["style"],
        }
    raise FileNotFoundError("No game has weights. Run: python -m tuning start all")


def solver_scores(table: Table, position: Position, weights: list[Weights] | None = None) -> list[Score]:
    """The solver's evaluators for a search from this position, one for each phase."""
    wait = waits(table, position)
    return [Score(table, phase, wait) for phase in weights or tuned(table.rules)["solver"]]


def is_tuned(rules: Rules) -> bool:
    """Whether these are the very rules that their weights were fitted to."""
    return GAMES.get(rules.id) == rules


def as_phases(stored: list[dict[str, Any]]) -> list[Weights]:
    """Stored weights, which leave out the features that cost nothing."""
    return [Weights(**phase) for phase in stored]
