"""Measuring how often the hints or a bot win a game, and how often the solver proves it won or lost."""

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
from ..player.fallible import play
from ..rules.house import house_rules
from ..rules.notation import parse_deal
from ..solver.solver import solve
from ..words.phrase import Refusal
from .bots import bot_wins, load_bot

Result = TypeVar("Result")

MOST_DEALS = 1_000_000
Z = 1.959964  # 95% of a normal distribution lies within this many deviations


class Trial(NamedTuple):
    verdict: str
    searched: int
    seconds: float  # of processor time, so that a busy machine does not lower the odds


def hints_win(game: str, deal: int, **house: Any) -> bool:
    """Whether following every hint wins the deal."""
    dealt = Game(game, deal, **house)
    return play(dealt.table, dealt.position, "hints", shorten=False).won


def try_solver(
    game: str, deal: int, seconds: float = float("inf"), positions: float = float("inf"), **house: Any
) -> Trial:
    """Run the solver on a deal until it decides or passes either limit."""
    dealt = Game(game, deal, **house)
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


def difference(first: Sequence[bool], second: Sequence[bool]) -> dict[str, float]:
    """How much more often the first won the same deals, with Agresti and Min's 95% interval for pairs."""
    gained = sum(a and not b for a, b in zip(first, second, strict=True))
    lost = sum(b and not a for a, b in zip(first, second, strict=True))
    padded = len(first) + 2
    middle = (gained - lost) / padded
    margin = Z * sqrt(gained + lost + 1 - padded * middle**2) / padded
    return {
        "gained": gained,
        "lost": lost,
        "share": round((gained - lost) / len(first), 4),
        "low": round(max(-1.0, middle - margin), 4),
        "high": round(min(1.0, middle + margin), 4),
    }


def summary(deals: range, seconds: float, wins: Sequence[bool], verdicts: Sequence[str]) -> dict[str, Any]:
    """The odds, from whether the hints won each deal, and the solver's verdicts on the first so many."""
    found = {"deals": [deals[0], deals[-1]], "seconds": seconds, "hints": share(sum(wins), len(wins))}
    if verdicts:
        found |= {verdict: share(verdicts.count(verdict), len(verdicts)) for verdict in ("won", "lost")}
    return found


def measure(
    game: str, deals: range, seconds: float = 1.0, progress: bool = False, player: str = "", **house: Any
) -> dict[str, Any]:
    """One game's odds over these deals. The solver has this many seconds for each, and is left out at 0."""
    check_seconds(seconds)
    if not isinstance(deals, range) or not deals or deals[MOST_DEALS:]:
        raise Refusal(f"Odds are measured over a range of 1 to {MOST_DEALS:,} deals.")
    parse_deal(deals[-1])
    rules = Game(game, deals[0], **house).rules
    if player:
        load_bot(player)
    job = partial(_try_deal, rules.id, house_rules(rules), seconds, player)
    results = list(on_every_core(job, deals, rules.name if progress else None))
    wins = [result["hints"] for result in results]
    found = summary(deals, seconds, wins, [result["solver"] for result in results if seconds])
    if player:
        theirs = [result["player"] for result in results]
        found |= {"player": share(sum(theirs), len(theirs)), "difference": difference(theirs, wins)}
    return found | {"results": results}


def _try_deal(game: str, house: dict[str, Any], seconds: float, player: str, deal: int) -> dict[str, Any]:
    result: dict[str, Any] = {"deal": deal}
    if player:
        result["player"] = bot_wins(player, Game(game, deal, **house))
    result["hints"] = hints_win(game, deal, **house)
    if seconds:
        result["solver"] = try_solver(game, deal, seconds, **house).verdict
    return result
