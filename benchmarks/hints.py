"""How the hints play, and how forgiving the easy deals are: `python -m benchmarks.hints`."""

import argparse
from functools import partial
from random import Random
from statistics import median

from patience import Game, winnable_deals
from patience.player.fallible import PlayerKind, play
from patience.rules.games import GAMES
from patience.study.cores import on_every_core

from .runtimes import probe

CHECKERS: tuple[PlayerKind, ...] = ("plain", "careless", "half-advised")
OTHER_SEEDS = 1_000  # grading uses only seeds below this


def outcome(game: str, kind: PlayerKind, deal: int) -> tuple[bool, int]:
    """Whether a player wins the deal, and in how many moves. Plain habits have no seed, and grade nothing."""
    dealt, seed = Game(game, deal), 0 if kind == "plain" else OTHER_SEEDS + deal
    played = play(dealt.table, dealt.position, kind, seed, shorten=kind == "hints")
    return played.won, len(played.moves)


def lengths(game: str, deals: int) -> str:
    outcomes = on_every_core(partial(outcome, game, "hints"), range(1, deals + 1), game)
    wins = [moves for won, moves in outcomes if won]
    return f"{len(wins)} | {median(wins) if wins else 0:.0f}"


def times(game: str, deals: int) -> str:
    found = probe("Pyodide", "hinting", game, list(range(1, deals + 1)))
    return " | ".join(f"{found[key] * 1e3:,.1f}" for key in ("median", "p95", "longest"))


def forgiveness(game: str, deals: int) -> str:
    easy = winnable_deals(game, "easy")
    sample = Random(game).sample(easy, min(deals, len(easy)))
    wins = [
        sum(won for won, _ in on_every_core(partial(outcome, game, kind), sample, game)) for kind in CHECKERS
    ]
    return " | ".join(f"{won / len(sample):.0%}" for won in wins)


MEASURES = {
    "moves": (lengths, 100, ("wins", "median moves")),
    "times": (times, 3, ("median, ms", "95% of hints, ms", "longest, ms")),
    "easy": (forgiveness, 100, CHECKERS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "measure", choices=MEASURES, help="moves in a win, times in Pyodide, or easy deals won"
    )
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, help="how many of each game")
    options = parser.parse_args()
    measure, deals, columns = MEASURES[options.measure]
    print(f"| game | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for game in options.games:
        print(f"| {GAMES[game].name} | {measure(game, options.deals or deals)} |", flush=True)


if __name__ == "__main__":
    main()
