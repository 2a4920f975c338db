"""Shares of deals, with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt

Z = 1.959964  # 95% of a normal distribution lies within this many deviations


def share(count: int, of: int) -> dict[str, float]:
    """A share with its 95% Wilson interval."""
    middle = (count + Z * Z / 2) / (of + Z * Z)
    margin = Z * sqrt(count * (of - count) / of + Z * Z / 4) / (of + Z * Z)
    low, high = max(0.0, middle - margin), min(1.0, middle + margin)
    return {
        "count": count,
        "of": of,
        "share": round(count / of, 4),
        "low": round(low, 4),
        "high": round(high, 4),
    }


def difference(first: Sequence[bool], second: Sequence[bool]) -> dict[str, float]:
    """How much more often the first won the same deals, with Agresti and Min's 95% interval for pairs."""
    gained = sum(a and not b for a, b in zip(first, second, strict=True))
    lost = sum(b and not a for a, b in zip(first, second, strict=True))
    padded = len(first) + 2
    middle = (gained - lost) / padded
    margin = Z * sqrt(gained + lost + 1 - padded * middle**2) / padded
    return {
        "of": len(first),
        "gained": gained,
        "lost": lost,
        "share": round((gained - lost) / len(first), 4),
        "low": round(max(-1.0, middle - margin), 4),
        "high": round(min(1.0, middle + margin), 4),
    }
