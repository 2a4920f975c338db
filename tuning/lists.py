"""The graded deals, the daily deals and the odds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import count, pairwise

from patience.command.odds import on_every_core, summary
from patience.deals import GRADES, HARD_POSITIONS, MEDIUM_POSITIONS
from patience.rules.games import GAMES
from patience.score.tuned import tuned

from . import files, ledger, selfplay, weights

LISTED = 1_000
EASY = {"czarina": 500, "emperor": 500}  # at least; 100 in other games
HARD = {"corners": 4, "forty-thieves": 16, "rank-and-file": 10}  # costly to find; 25 in other games
# Where the solver wins few of the deals that the hints lose, it tries only the first 1,000, on this budget.
SHORT = {"corners": 11_000, "forty-thieves": 11_000}
BATCH = 100
FIRST_DAILY = 500_001  # above the graded deals, and below those that tune
DAYS = 731


def write_grades(game: str) -> None:
    """Grade the deals in order until there are enough. The long search stops once it has found its share."""
    easy, medium, hard = grades = [list[int]() for _ in GRADES]
    for first in count(1, BATCH):
        deals: Sequence[int] = range(first, first + BATCH)
        budget = HARD_POSITIONS if len(hard) < HARD.get(game, 25) else SHORT.get(game, MEDIUM_POSITIONS)
        if len(easy) >= EASY.get(game, 100) and sum(map(len, grades)) >= LISTED:
            if budget < HARD_POSITIONS:
                break
            deals = [deal for deal, searched in _solved(game, deals, budget) if searched > MEDIUM_POSITIONS]
        wins = ledger.hint_wins(game, deals)
        easy += [deal for deal, won in zip(deals, wins, strict=True) if won]
        others = [deal for deal, won in zip(deals, wins, strict=True) if not won]
        if game in SHORT and first > LISTED and budget < HARD_POSITIONS:
            continue
        for deal, searched in _solved(game, others, budget):
            (medium if searched <= MEDIUM_POSITIONS else hard).append(deal)
    files.update("deals", game, dict(zip(GRADES, map(_gaps, grades), strict=True)))
    print(f"{game}: {len(easy)} easy, {len(medium)} medium and {len(hard)} hard deals", flush=True)


def write_daily(game: str) -> None:
    """Deals that the fair player wins even in its quick style. A list once written is never changed."""
    if game in files.read("daily"):
        print(f"{game}: the daily list is frozen")
        return
    play = partial(selfplay.play, game, tuned(GAMES[game])["hints"], weights.quick(game, 25), 0)
    won: list[int] = []
    for first in count(FIRST_DAILY, 3 * BATCH):
        if len(won) >= DAYS:
            break
        deals = range(first, first + 3 * BATCH)
        records = on_every_core(play, deals, game)
        won += [deal for deal, record in zip(deals, records, strict=True) if record.result == 1]
    files.update("daily", game, _gaps(won[:DAYS]))


def write_odds(game: str, played: int, solved: int) -> None:
    deals = range(1, played + 1)
    trials = ledger.timed_trials(game, deals[:solved], 1.0)
    verdicts = [trial.verdict if trial.seconds <= 1.0 else "unknown" for trial in trials]
    files.update("odds", game, summary(deals, 1.0, ledger.hint_wins(game, deals), verdicts))


def _solved(game: str, deals: Sequence[int], budget: int) -> list[tuple[int, int]]:
    """The deals that the solver wins within the budget, and the positions that each took."""
    trials = zip(deals, ledger.counted_trials(game, deals, budget), strict=True)
    return [(deal, t.searched) for deal, t in trials if t.verdict == "won" and t.searched <= budget]


def _gaps(deals: list[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *deals])]
