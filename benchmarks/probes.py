"""Measurements that run alike in CPython and in Pyodide, so they import nothing but the engine."""

import gc
from time import perf_counter
from typing import Any

from patience import Game
from patience.searching import Search
from patience.solver.solver import solve


def solving(game: str, deals: list[int], seconds: float) -> dict[str, float]:
    """Positions a second, and the time between yields, with collections off as in the browser."""
    gc.disable()
    searched, slices = 0, list[float]()
    for deal in deals:
        dealt = Game(game, deal)
        searched += _run(solve(dealt.table, dealt.position), seconds, slices)
    slices.sort()
    return {
        "rate": searched / sum(slices),
        "slice": slices[len(slices) * 99 // 100],
        "longest": slices[-1],
    }


def hinting(game: str, deals: list[int]) -> dict[str, float]:
    """The time that each hint takes, through whole games, with no head start."""
    gc.disable()
    times = []
    for deal in deals:
        played = Game(game, deal)
        while True:
            began = perf_counter()
            hint = played.hint()
            times.append(perf_counter() - began)
            if not hint:
                break
            played.make(hint.gesture)
    times.sort()
    return {"median": times[len(times) // 2], "p95": times[len(times) * 95 // 100], "longest": times[-1]}


def _run(search: Search[Any], seconds: float, slices: list[float]) -> int:
    searched, began = 0, perf_counter()
    last = began
    for positions in search:
        searched += positions
        now = perf_counter()
        slices.append(now - last)
        last = now
        if now - began > seconds:
            break
    return searched
