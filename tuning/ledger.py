"""Results for numbered deals, kept on disk so that lists, odds and benchmarks need not repeat them.

They are filed under the game's weights and style. After changing the search itself, delete the cache folder.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from typing import Any

from patience import Game
from patience.player.fallible import PlayerKind, play
from patience.player.plan import player_of
from patience.rules.games import GAMES
from patience.rules.house import with_house_rules
from patience.rules.notation import write_move
from patience.score.tuned import tuned
from patience.study.cores import on_every_core
from patience.study.trials import Trial, try_solver

from .files import CACHE


def hinted_games(game: str, deals: Sequence[int], **house: str) -> list[tuple[bool, str]]:
    """Whether the hints win each deal, and their moves, with the ending not shortened."""
    name = "-".join([game, *map("=".join, house.items()), "hints"])
    found = results(name, tuned(with_house_rules(GAMES[game], **house)), partial(_hinted, game, house), deals)
    return [(won, moves) for won, moves in found]


def hint_wins(game: str, deals: Sequence[int], **house: str) -> list[bool]:
    return [won for won, _ in hinted_games(game, deals, **house)]


def _hinted(game: str, house: dict[str, str], deal: int) -> tuple[bool, str]:
    dealt = Game(game, deal, **house)
    played = play(dealt.table, dealt.position, "hints", shorten=False)
    return played.won, " ".join(map(write_move, played.moves))


def quick_wins(game: str, deals: Sequence[int], kind: PlayerKind, seed: int = 0) -> list[bool]:
    """Whether a player wins each deal, when any advice comes from the quick search."""
    return results(f"{game}-{kind}-{seed}", tuned(GAMES[game]), partial(_quick, game, kind, seed), deals)


def _quick(game: str, kind: PlayerKind, seed: int, deal: int) -> bool:
    dealt = Game(game, deal)
    return play(dealt.table, dealt.position, kind, seed, adviser=player_of(dealt.table, quick=True)).won


def timed_trials(game: str, deals: Sequence[int], seconds: float, afresh: bool = False) -> list[Trial]:
    """The solver's trials, each given this long. They must not run on a compiled engine."""
    job, weights = partial(try_solver, game, seconds=seconds), tuned(GAMES[game])["solver"]
    found = results(f"{game}-{seconds:g}s", weights, job, deals, lambda _: not afresh)
    return [Trial(*trial) for trial in found]


def counted_trials(game: str, deals: Sequence[int], positions: int) -> list[Trial]:
    """The solver's trials, each given this many positions."""
    job, weights = partial(try_solver, game, positions=positions), tuned(GAMES[game])["solver"]
    return [Trial(*trial) for trial in results(f"{game}-{positions}", weights, job, deals)]


def results(
    name: str,
    weights: object,
    job: Callable[[int], Any],
    deals: Sequence[int],
    serves: Callable[[Any], bool] = lambda _: True,
) -> list[Any]:
    """The job's result for each deal, worked out unless one that serves is on file."""
    CACHE.mkdir(exist_ok=True)
    path = CACHE / f"{name}-{sha256(json.dumps(weights).encode()).hexdigest()[:12]}.jsonl"
    known = dict(map(json.loads, path.read_text(encoding="utf-8").splitlines())) if path.exists() else {}
    missing = [deal for deal in deals if deal not in known or not serves(known[deal])]
    if missing:
        with path.open("a", buffering=1, encoding="utf-8") as log:
            for deal, result in zip(missing, on_every_core(job, missing, name), strict=True):
                known[deal] = result
                print(json.dumps([deal, result]), file=log)
    return [known[deal] for deal in deals]
