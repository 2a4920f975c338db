"""Shifting a run through spaces, in the games where only single cards move."""

from __future__ import annotations

from .table import WASTE, Move, Position


def spare_spaces(position: Position, target: int) -> list[int]:
    """The spaces that a run may pass through. Where the stock refills, there are none until it is empty."""
    return [i for i, pile in enumerate(position[:WASTE]) if not pile and i != target]


def shift(source: int, target: int, count: int, spaces: list[int]) -> list[Move]:
    """Single moves that carry a run of at most 2 ** len(spaces) cards."""
    if count <= len(spaces) + 1:
        parked = spaces[: count - 1]
        return [
            *[(source, space, 1) for space in parked],
            (source, target, 1),
            *[(space, target, 1) for space in reversed(parked)],
        ]
    via, *others = spaces
    upper = max(count - 2 ** len(others), min(count - len(spaces), count // 2))
    return [
        *shift(source, via, upper, others),
        *shift(source, target, count - upper, others),
        *shift(via, target, upper, others),
    ]
