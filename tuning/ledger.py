"""Results for numbered deals, kept on disk so that lists, odds and benchmarks need not repeat them.

They are filed under the game's weights. After changing the search itself, delete the cache folder.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import Any

from patience.command.odds import Trial, hints_win, on_every_core, try_solver
from patience.rules.games import GAMES
from patience.score.tuned import tuned

from .files import CACHE


def hint_wins(game: str, deals: Sequence[int]) -> list[bool]:
    return _results(f"{game}-hints", tuned(GAMES[game]), partial(hints_win, game), deals, lambda _: True)


def timed_trials(game: str, deals: Sequence[int], seconds: float, afresh: bool = False) -> list[Trial]:
    """The solver's trials, each given this long. They must not run on a compiled engine."""
    job, weights = partial(try_solver, game, seconds=seconds), tuned(GAMES[game])["solver"]
    return [
        Trial(*trial) for trial in _results(f"{game}-{seconds:g}s", weights, job, deals, lambda _: not afresh)
    ]


def counted_trials(game: str, deals: Sequence[int], positions: int) -> list[Trial]:
    """The solver's trials, each given at least this many positions."""

    def serves(trial: Any) -> bool:
        return bool(trial[0] != "unknown" or trial[1] >= positions)

    job = partial(try_solver, game, positions=positions)
    return [
        Trial(*trial)
        for trial in _results(f"{game}-counted", tuned(GAMES[game])["solver"], job, deals, serves)
    ]


def _results(
    name: str, weights: object, job: Callable[[int], Any], deals: Sequence[int], serves: Callable[[Any], bool]
) -> list[Any]:
    CACHE.mkdir(exist_ok=True)
    path = CACHE / f"{name}-{sha256(json.dumps(weights).encode()).hexdigest()[:12]}.jsonl"
    known = dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}
    missing = [deal for deal in deals if deal not in known or not serves(known[deal])]
    with path.open("a", buffering=1) as log:
        for deal, result in zip(missing, on_every_core(job, missing, name), strict=True):
            known[deal] = result
            print(json.dumps([deal, result]), file=log)
    return [known[deal] for deal in deals]
