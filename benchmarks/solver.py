"""How many positions and deals the solver decides, in how many moves, and how fast: `python -m benchmarks.solver`."""

import argparse
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from patience import Game
from patience.player.fallible import play
from patience.rules.games import GAMES
from patience.rules.table import STOCK, Position, Table
from patience.searching import Task
from patience.solver.shorter import Shortener
from patience.solver.solver import Solution, solve
from patience.study.trials import Trial, try_solver
from tuning import ledger

from .runtimes import probe

FC_SOLVE = ["fc-solve", "--load-config", "looking-glass", "--max-iters", "2000000"]
SIXTHS_LEFT = (4, 3, 2, 1, 0)  # of the stock, when a player asks
LONGER = 10  # times as long, for a much longer search


def asked_at(name: str, deal: int) -> Iterator[tuple[Table, Position]]:
    """Positions of a half-advised game, from a third of the way through the stock."""
    game = Game(name, deal)
    table, position = game.table, game.position
    marks = [len(position[STOCK]) * sixths // 6 for sixths in SIXTHS_LEFT]
    for move in play(table, position, "half-advised", seed=deal, shorten=False).moves:
        position = table.after(position, move)
        if marks and len(position[STOCK]) <= marks[0]:
            del marks[0]
            yield table, position


def _verdict(task: Task[Solution], seconds: float) -> str:
    """After this much more processor time."""
    deadline = process_time() + seconds
    while not task.done and process_time() < deadline:
        task.step()
    return task.result.verdict if task.result else "unknown"


def _print_verdicts(name: str, verdicts: list[str]) -> None:
    shares = [f"{verdicts.count(each) / max(len(verdicts), 1):.0%}" for each in ("won", "lost", "unknown")]
    print(f"| {GAMES[name].name} | {len(verdicts)} | {' | '.join(shares)} |", flush=True)


def asked(games: list[str], deals: range, seconds: float) -> None:
    """The verdicts where people ask for them."""
    print("| game | positions | won | proved lost | undecided |\n|---|---|---|---|---|")
    for name in games:
        starts = [start for deal in deals for start in asked_at(name, deal)]
        _print_verdicts(name, [_verdict(Task(solve(*start)), seconds) for start in starts])


def longer(games: list[str], deals: range, seconds: float) -> None:
    """What a much longer search makes of one undecided position, taken at random, from each game that has any."""
    print("| game | positions | won | proved lost | still undecided |\n|---|---|---|---|---|")
    for name in games:
        verdicts = []
        for deal in deals:
            starts = list(asked_at(name, deal))
            for start in Random(deal).sample(starts, len(starts)):
                if _verdict(task := Task(solve(*start)), seconds) == "unknown":
                    verdicts.append(_verdict(task, (LONGER - 1) * seconds))
                    break
        _print_verdicts(name, verdicts)


def share(trials: list[Trial], seconds: float, verdicts: tuple[str, ...] = ("won", "lost")) -> str:
    return (
        f"{sum(trial.verdict in verdicts and trial.seconds <= seconds for trial in trials) / len(trials):.1%}"
    )


def decided(games: list[str], deals: range, seconds: float) -> None:
    print(f"| game | deals | in 0.1 s | in {seconds:g} s | proved lost |\n|---|---|---|---|---|")
    for game in games:
        trials = ledger.timed_trials(game, deals, seconds, afresh=True)
        figures = share(trials, 0.1), share(trials, seconds), share(trials, seconds, ("lost",))
        print(f"| {GAMES[game].name} | {len(deals)} | {' | '.join(figures)} |", flush=True)


def lines(games: list[str], deals: range, seconds: float) -> None:
    """The median moves in a win: as first found, and when the rest of the time has gone on shortening it."""
    print("| game | wins | first found | shortened |\n|---|---|---|---|")
    for name in games:
        lengths = [found for deal in deals if (found := _lengths(Game(name, deal), process_time() + seconds))]
        first, last = map(median, zip(*lengths, strict=True))
        print(f"| {GAMES[name].name} | {len(lengths)} | {first:.0f} | {last:.0f} |", flush=True)


def _lengths(game: Game, deadline: float) -> tuple[int, int] | None:
    solution = Task(solve(game.table, game.position)).run(seconds=deadline - process_time())
    if not solution or solution.verdict != "won":
        return None
    shortener = Shortener(game.table, game.position, solution.gestures)
    for _ in shortener.run():
        if process_time() >= deadline:
            break
    return len(solution.moves), len(shortener.solution.moves)


def speed(games: list[str], deals: range, seconds: float) -> None:
    print("| game | runtime | positions a second | 99% of slices, ms | longest, ms | peak MB |")
    print("|---|---|---|---|---|---|")
    for game in games:
        for runtime in "CPython", "Pyodide":
            found = probe(runtime, "solving", game, list(deals), seconds)
            slices = f"{found['slice'] * 1e3:.1f} | {found['longest'] * 1e3:.0f}"
            figures = f"{round(found['rate'], -3):,.0f} | {slices} | {found['megabytes']:.0f}"
            print(f"| {GAMES[game].name} | {runtime} | {figures} |", flush=True)


def beside_fc_solve(_: list[str], deals: range, seconds: float) -> None:
    """FreeCell verdicts and processor times. Those of fc-solve include starting it, once for each deal."""
    if not shutil.which(FC_SOLVE[0]):
        sys.exit("This needs fc-solve, which Debian has in freecell-solver-bin.")
    ours = [try_solver("freecell", deal, seconds) for deal in deals]
    theirs = [_fc_solve(Game("freecell", deal)) for deal in deals]
    print("| solver | won | lost | median, ms | mean, ms | longest, ms |\n|---|---|---|---|---|---|")
    for name, trials in ("ours", ours), ("fc-solve", theirs):
        verdicts, times = (
            Counter(trial.verdict for trial in trials),
            [trial.seconds * 1e3 for trial in trials],
        )
        figures = f"{median(times):.0f} | {sum(times) / len(times):.0f} | {max(times):.0f}"
        print(f"| {name} | {verdicts['won']} | {verdicts['lost']} | {figures} |")
    pairs = zip(deals, ours, theirs, strict=True)
    print("Contradictions:", [deal for deal, a, b in pairs if {a.verdict, b.verdict} == {"won", "lost"}])


def _fc_solve(game: Game) -> Trial:
    import resource  # not on Windows

    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    board = "".join(" ".join(cards) + "\n" for name, cards in game.piles().items() if name.startswith("t"))
    began = spent()
    said = subprocess.run(FC_SOLVE, input=board, capture_output=True, encoding="utf-8", check=False).stdout
    verdict = "won" if "is solveable" in said else "lost" if "could not solve" in said else "unknown"
    return Trial(verdict, 0, spent() - began)


def main() -> None:
    measures = {
        "asked": asked,
        "longer": longer,
        "decided": decided,
        "lines": lines,
        "speed": speed,
        "fc-solve": beside_fc_solve,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--deals", type=int, default=100, help="how many")
    parser.add_argument("--seconds", type=float, default=1, help="for each deal")
    options = parser.parse_args()
    measures[options.measure](
        options.games, range(options.first, options.first + options.deals), options.seconds
    )


if __name__ == "__main__":
    main()
