"""Measuring how often the hints win a game, and how often the solver proves it won or lost."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from time import perf_counter, process_time
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

from ..game import Game, check_seconds
from ..rules.notation import parse_deal, parse_game
from ..solver.solver import solve

Result = TypeVar("Result")

MOST_DEALS = 1_000_000
Z = 1.959964  # 95% of a normal distribution lies within this many deviations


class Trial(NamedTuple):
    verdict: str
    searched: int
    seconds: float  # of processor time, so that a busy machine does not lower the odds


def hints_win(game: str, deal: int) -> bool:
    """Whether following every hint wins the deal."""
    played = Game(game, deal)
    while hint := played.hint():
        played.make(hint.gesture)
    return played.won


def try_solver(game: str, deal: int, seconds: float = float("inf"), positions: float = float("inf")) -> Trial:
    """Run the solver on a deal until it decides or passes either limit."""
    dealt = Game(game, deal)
    search, searched, began = solve(dealt.table, dealt.position), 0, process_time()
    soonest = perf_counter() + seconds  # until then, spare the far slower call for processor time
    try:
        while searched <= positions and (perf_counter() < soonest or process_time() - began <= seconds):
            searched = next(search)
    except StopIteration as end:
        return Trial(end.value.verdict, searched, process_time() - began)
    return Trial("unknown", searched, process_time() - began)


def on_every_core(job: Callable[[int], Result], deals: Sequence[int], label: str | None) -> Iterator[Result]:
    """The job's result for each deal, in order, with a progress bar if it has a label."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with Pool(max(1, min(cores, len(deals))), _leave_interrupts_to_parent) as pool:
        yield from tqdm(pool.imap(job, deals), label, len(deals), leave=False, unit="deal", disable=not label)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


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


def summary(deals: range, seconds: float, wins: Sequence[bool], verdicts: Sequence[str]) -> dict[str, Any]:
    """The odds, from whether the hints won each deal, and the solver's verdicts on the first so many."""
    return {
        "deals": [deals[0], deals[-1]],
        "seconds": seconds,
        "hints": share(sum(wins), len(wins)),
        "won": share(verdicts.count("won"), len(verdicts)),
        "lost": share(verdicts.count("lost"), len(verdicts)),
    }


def measure(game: str, deals: range, seconds: float = 1.0, progress: bool = False) -> dict[str, Any]:
    """One game's odds over these deals, giving the solver this many seconds for each."""
    rules = parse_game(game)
    check_seconds(seconds)
    if not isinstance(deals, range) or not deals or deals[MOST_DEALS:]:
        raise ValueError(f"Odds are measured over a range of 1 to {MOST_DEALS:,} deals.")
    parse_deal(deals[0])
    parse_deal(deals[-1])
    results = on_every_core(partial(_both, rules.id, seconds), deals, rules.name if progress else None)
    wins, verdicts = zip(*results, strict=True)
    return summary(deals, seconds, wins, verdicts)


def _both(game: str, seconds: float, deal: int) -> tuple[bool, str]:
    return hints_win(game, deal), try_solver(game, deal, seconds).verdict
