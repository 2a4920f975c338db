"""python -m tuning: the commands that write the engine's data."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from functools import partial

from patience.rules.games import GAMES

from . import chance, compiled, grades, lists, weights

TUNERS: dict[str, tuple[Callable[..., None], str, int, int]] = {
    "solver": (weights.tune_solver, "fit the solver's weights to its own wins", 300, 30),
    "endings": (
        partial(weights.tune_solver, endings=True),
        "fit its last phase to the endings of fair play",
        800,
        60,
    ),
    "hints": (weights.tune_hints, "fit the hints' weights to their own games", 1_000, 25),
    "prices": (weights.tune_prices, "nudge the hints' main prices towards winning more", 4_000, 25),
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tuning", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.add_argument("games", nargs="+", choices=[*GAMES, "all"], metavar="GAME", help="an id, or all")
        added.add_argument("--compiled", action="store_true", help="run on a copy compiled by mypyc")
        return added

    command("start", "give a game untuned weights")
    for name, (_, purpose, deals, width) in TUNERS.items():
        tuner = command(name, purpose)
        tuner.add_argument("--rounds", type=int, default=3)
        tuner.add_argument("--deals", type=int, default=deals, help="in each round")
        tuner.add_argument("--width", type=int, default=width, help="of the search")
        tuner.add_argument("--first", type=int, default=weights.FIRST_DEAL, help="the first deal to play")

    command("deals", "write the graded lists of winnable deals")
    command("daily", "write the daily list of a game that has none")
    odds = command("odds", "measure the odds that the game pages show")
    odds.add_argument("--deals", type=int, default=1_000, help="played by the hints")
    odds.add_argument(
        "--solved", type=int, default=300, help="how many of them the solver tries; 0 keeps its figures"
    )
    odds.add_argument("--varied", type=int, default=300, help="how many are played under each variant")

    chances = command("chance", "fit the chance of winning to games that the hints finish")
    chances.add_argument("--deals", type=int, default=1_000, help="how many the hints play throughout")
    chances.add_argument("--weak", type=int, default=1_000, help="how many they take over")

    options = parser.parse_args()
    if options.compiled and options.command == "odds" and options.solved:
        parser.error("timing the solver needs the plain engine, so --compiled needs --solved 0")
    if options.compiled:
        return compiled.run([argument for argument in sys.argv[1:] if argument != "--compiled"])
    for game in GAMES if "all" in options.games else options.games:
        if options.command in TUNERS:
            TUNERS[options.command][0](game, options.rounds, options.deals, options.width, options.first)
        elif options.command == "odds":
            lists.write_odds(game, options.deals, options.solved, options.varied)
        elif options.command == "chance":
            chance.write_chance(game, options.deals, options.weak)
        else:
            {"start": weights.start, "deals": grades.write_grades, "daily": lists.write_daily}[
                options.command
            ](game)
    return 0


if __name__ == "__main__":
    sys.exit(main())
