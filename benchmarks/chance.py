"""How well the chance is calibrated: `python -m benchmarks.chance`.

The deals are split in five, and each part is judged by a fit to the other four.
Strong positions come from games that the hints play throughout. Weak ones are where they take over from a
fallible player. "All" adds those that follow. Positions in which every card has been seen are left out, as the
solver decides those.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from statistics import fmean, pvariance
from typing import NamedTuple

from patience.player.seen import stock_seen_from
from patience.review.calibration import chance_by, terms
from patience.review.course import Course
from patience.rules.games import GAMES
from patience.rules.table import STOCK
from patience.searching import finish
from tuning import compiled
from tuning.chance import Sample, evidence, fit, replayed, samples

PARTS = 5
FEWEST = 20  # games with a position in a fifth, for it to be reported


class Forecast(NamedTuple):
    deal: int
    chance: float
    won: bool


def forecasts(game: str, games: list[Sample]) -> Iterator[tuple[str, Forecast]]:
    """Each marked "strong", "weak", "all" or "half-way"."""
    courses = [replayed(game, each.deal, each.moves) for each in games]
    known = list(map(evidence, games, courses))
    fits = [fit([each for each in known if each.sample.deal % PARTS != part]) for part in range(PARTS)]
    for played, course in zip(games, courses, strict=True):
        own = "weak" if played.taken_over else "strong"
        marked = [("all", *each) for each in played.prospects]
        marked += [(own, *each) for each in played.prospects[: 1 if played.taken_over else None]]
        if (middle := half_way(course)) is not None and middle >= played.taken_over:
            marked.append(("half-way", middle, finish(course.judge.prospect(course.views[middle]))))
        for kind, at, found in marked:
            fitted = fits[played.deal % PARTS]
            chance = chance_by(fitted, terms(course.table, course.views[at], *found)) if found else 0.0
            yield kind, Forecast(played.deal, chance, played.won)


def half_way(course: Course) -> int | None:
    """The count of moves at which half of the stock had been drawn, if that came before the ending."""
    stock = len(course.views[0][STOCK])
    first_pass = course.views[: min(stock_seen_from(course.table, course.positions), course.all_seen)]
    return next((i for i, view in enumerate(first_pass) if 2 * len(view[STOCK]) <= stock), None)


def gap(found: list[Forecast]) -> str:
    """The share won less the mean chance, in points, with a standard error that counts each game once."""
    by_deal: dict[int, list[float]] = {}
    for each in found:
        by_deal.setdefault(each.deal, []).append(each.won - each.chance)
    if len(by_deal) < FEWEST:
        return "–"
    mean = fmean(each.won - each.chance for each in found)
    error = sum((sum(misses) - mean * len(misses)) ** 2 for misses in by_deal.values()) ** 0.5 / len(found)
    return f"{100 * mean:+.0f} ± {100 * error:.0f}"


def brier_skill(found: list[Forecast]) -> str:
    """1 less the squared error over that of always guessing the average."""
    spread = pvariance([float(each.won) for each in found]) if found else 0
    return f"{1 - fmean((each.won - each.chance) ** 2 for each in found) / spread:.2f}" if spread else "–"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games",
        nargs="*",
        default=[game for game in GAMES if GAMES[game].stock or GAMES[game].face_down],
        metavar="GAME",
    )
    parser.add_argument("--deals", type=int, default=1_000, help="how many the hints play throughout")
    parser.add_argument("--weak", type=int, default=1_000, help="how many they take over")
    parser.add_argument("--compiled", action="store_true", help="run on a copy compiled by mypyc")
    options = parser.parse_args()
    if options.compiled:
        return compiled.run([word for word in sys.argv[1:] if word != "--compiled"], "benchmarks.chance")
    print("| game | positions | 0–20% | 20–40% | 40–60% | 60–80% | 80–100% | Brier skill half-way |")
    print("|---" * 8 + "|")
    for game in options.games:
        kinds: dict[str, list[Forecast]] = {"strong": [], "weak": [], "all": [], "half-way": []}
        games = samples(game, options.deals, options.weak)
        for kind, forecast in forecasts(game, games):
            kinds[kind].append(forecast)
        for kind, skill in (("strong", ""), ("weak", ""), ("all", brier_skill(kinds["half-way"]))):
            if not kinds[kind]:
                continue
            fifths = [gap([each for each in kinds[kind] if int(5 * each.chance) == i]) for i in range(5)]
            print("|", " | ".join([game, kind, *fifths, skill]), "|", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
