"""How many deals the solver decides, how fast and in how much memory: `python -m benchmarks.solver`."""

import argparse

from patience.command.odds import Trial
from patience.rules.games import GAMES
from tuning import ledger

from .runtimes import probe


def decided(trials: list[Trial], seconds: float) -> str:
    count = sum(trial.verdict != "unknown" and trial.seconds <= seconds for trial in trials)
    return f"{count / len(trials):.1%}" if trials else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=300, help="given one second each")
    parser.add_argument("--long", type=int, default=100, help="how many of them are given ten")
    parser.add_argument("--speed", type=float, default=2, help="seconds for each speed trial; 0 for none")
    parser.add_argument("--reuse", action="store_true", help="keep the trials of an earlier run")
    options = parser.parse_args()
    deals = range(1, options.deals + 1)
    print("| game | 0.1 s | 1 s | 10 s |\n|---|---|---|---|")
    hardest = {}
    for game in options.games:
        trials = ledger.timed_trials(game, deals, 1, afresh=not options.reuse)
        longer = trials[: options.long]
        undecided = [deal for deal in deals[: options.long] if trials[deal - 1].verdict == "unknown"]
        for deal, trial in zip(
            undecided, ledger.timed_trials(game, undecided, 10, not options.reuse), strict=True
        ):
            longer[deal - 1] = trial
        print(
            f"| {game} | {decided(trials, 0.1)} | {decided(trials, 1)} | {decided(longer, 10)} |", flush=True
        )
        hardest[game] = max(zip(longer or trials, deals, strict=False), key=lambda pair: pair[0].seconds)[1]
    if options.speed:
        print("\n| game | runtime | positions a second | 99% of slices, ms | longest, ms | peak MB |")
        print("|---|---|---|---|---|---|")
        for game, deal in hardest.items():
            for runtime in "CPython", "Pyodide":
                found = probe(runtime, "solving", game, [deal], options.speed)
                slices = f"{found['slice'] * 1e3:.1f} | {found['longest'] * 1e3:.0f}"
                figures = f"{round(found['rate'], -3):,.0f} | {slices}"
                print(f"| {game} | {runtime} | {figures} | {found['megabytes']:.0f} |", flush=True)


if __name__ == "__main__":
    main()
