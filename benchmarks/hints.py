"""How many games the hints win, and how long a hint takes: `python -m benchmarks.hints`."""

import argparse

from patience.command.odds import share
from patience.rules.games import GAMES
from tuning import ledger

from .runtimes import probe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument(
        "--deals", type=int, default=1_000, help="played to the end; results on file are kept"
    )
    parser.add_argument("--timed", type=int, default=5, help="how many of them are timed in Pyodide")
    options = parser.parse_args()
    print("| game | won | 95% interval | median hint, ms | 95% of hints, ms | longest, ms |")
    print("|---|---|---|---|---|---|")
    for game in options.games:
        won = share(sum(ledger.hint_wins(game, range(1, options.deals + 1))), options.deals)
        found = probe("Pyodide", "hinting", game, list(range(1, options.timed + 1)))
        times = " | ".join(f"{found[key] * 1e3:,.1f}" for key in ("median", "p95", "longest"))
        print(
            f"| {game} | {won['share']:.1%} | {won['low']:.1%} to {won['high']:.1%} | {times} |", flush=True
        )


if __name__ == "__main__":
    main()
