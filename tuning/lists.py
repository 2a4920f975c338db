"""The daily deals and the odds."""

from __future__ import annotations

from itertools import count, islice

from patience.rules.games import GAMES
from patience.rules.house import house_options
from patience.study.intervals import share

from . import files, ledger
from .grades import sifted, won_by

FIRST_DAILY = 500_001  # above the graded deals, and below those that tune
DAYS = 366

# The house rules that each game is most often played under. Any other that has them gets a second pass.
VARIANTS: dict[str, list[dict[str, str]]] = {
    "czarina": [{"takebacks": "no", "spaces": "waste"}, {"takebacks": "no"}],
    "emperor": [{"takebacks": "no"}, {"passes": "2"}],
    "four-seasons": [{"takebacks": "no"}],
    "corners": [{"passes": "1"}],
    "forty-and-eight": [{"passes": "1"}],
    "rank-and-file": [{"takebacks": "no"}],
    "number-ten": [{"takebacks": "no"}],
    "indian": [{"takebacks": "no"}],
    "streets": [{"runs": "yes"}],
    "maria": [{"runs": "yes"}],
    "klondike": [{"spaces": "any"}],
    "klondike-3": [{"passes": "3"}],
    "freecell": [{"spaces": "kings"}],
}


def write_daily(game: str) -> None:
    """Deals that the fair player wins even in its quick style. A list once written is never changed."""
    if game in files.read("daily"):
        print(f"{game}: the daily list is frozen")
        return
    files.update("daily", game, files.gaps(islice(sifted(count(FIRST_DAILY), won_by(game, "quick")), DAYS)))


def write_odds(game: str, played: int, solved: int, varied: int) -> None:
    deals = range(1, played + 1)
    trials = ledger.timed_trials(game, deals[:solved], 1.0)
    verdicts = [trial.verdict if trial.seconds <= 1.0 else "unknown" for trial in trials]
    variants = []
    for house in VARIANTS.get(game, [{"passes": "2"}] if house_options(GAMES[game]) else []):
        wins = ledger.hint_wins(game, range(1, varied + 1), **house)
        variants.append({"rules": house, "deals": [1, varied], "hints": share(sum(wins), varied)})
    odds = {"deals": [1, played], "seconds": 1.0, "hints": share(sum(ledger.hint_wins(game, deals)), played)}
    if verdicts:
        odds |= {verdict: share(verdicts.count(verdict), len(verdicts)) for verdict in ("won", "lost")}
    files.update("odds", game, files.read("odds").get(game, {}) | odds | {"variants": variants})
