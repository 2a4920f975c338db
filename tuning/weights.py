"""Rounds of play and fitting, which start from a game's present weights and replace them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from patience.player.style import Style
from patience.rules.games import GAMES
from patience.score.features import Weights
from patience.score.tuned import as_phases, tuned
from patience.study.cores import on_every_core

from . import contests, files, nudges, selfplay
from .features import as_floats, as_stored, as_weights, first_guess

FIRST_DEAL = 1_000_001  # far above the deals that are measured or listed
FIRST_STYLE = Style(width=100, finalists=1, flip=50, finish=200)


def start(game: str) -> None:
    """Give a game untuned weights."""
    files.update(f"weights-{game}", "style", FIRST_STYLE._asdict())
    for player in "solver", "hints":
        files.update(f"weights-{game}", player, as_stored(as_weights(first_guess(GAMES[game]))))


def tune_solver(game: str, rounds: int, deals: int, width: int, first: int, endings: bool = False) -> None:
    """With `endings`, only the last phase is fitted, to the far harder endings that fair play reaches."""
    weights = first_weights = _weights(game, "solver")
    seen = list[contests.Contest]()
    for batch in _batches(rounds, deals, first):
        job = partial(contests.contests, game, weights, width, quick(game, 10) if endings else None)
        found = list(on_every_core(job, batch, game))
        seen += [contest for deal in found for contest in deal]
        fitted = contests.fit(seen, first_weights)
        weights = [fitted[0], *weights[1:]] if endings else fitted
        _save(game, "solver", weights, sum(map(bool, found)) / deals)


def tune_hints(game: str, rounds: int, deals: int, width: int, first: int) -> None:
    weights, records = _weights(game, "hints"), list[selfplay.Record]()
    for batch in _batches(rounds, deals, first):
        played = list(
            on_every_core(partial(selfplay.play, game, weights, quick(game, width), 0.5), batch, game)
        )
        records = (records + played)[-10_000:]
        # Go only half way, as a fit knows nothing of the mistakes that its games avoided.
        weights = as_weights((as_floats(weights) + as_floats(selfplay.fit(records, weights))) / 2)
        _save(game, "hints", weights, sum(record.result == 1 for record in played) / deals)


def tune_prices(game: str, rounds: int, deals: int, width: int, first: int) -> None:
    weights = _weights(game, "hints")
    for batch in _batches(rounds, deals, first):
        results = list(
            on_every_core(partial(nudges.nudged_result, game, weights, quick(game, width)), batch, game)
        )
        weights = nudges.fit(weights, batch, results)
        _save(game, "hints", weights, results.count(1) / deals)


def _weights(game: str, player: str) -> list[Weights]:
    if not files.read(f"weights-{game}"):
        borrowed = tuned(GAMES[game])
        files.update(f"weights-{game}", "style", borrowed["style"])
        files.update(f"weights-{game}", "solver", as_stored(borrowed["solver"]))
        files.update(f"weights-{game}", "hints", as_stored(borrowed["hints"]))
    return as_phases(files.read(f"weights-{game}")[player])


def quick(game: str, width: int) -> Style:
    """The game's style, cut down so that many deals can be played."""
    return Style(**files.read(f"weights-{game}")["style"]).cut_down(width)


def _batches(rounds: int, deals: int, first: int) -> Iterator[range]:
    return (range(start, start + deals) for start in range(first, first + rounds * deals, deals))


def _save(game: str, player: str, weights: list[Weights], won: float) -> None:
    files.update(f"weights-{game}", player, as_stored(weights))
    print(f"{game}: the {player} won {won:.1%} of this round", flush=True)
