"""python -m tuning.habits GAME: measure what each rule of thumb is worth, for the game's page.

The same deals are played by all of the rules, by all but one of them in turn, and by plain habits.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from tqdm import tqdm

from patience import Game
from patience.habits.habits import HABITS, Habit
from patience.habits.player import play
from patience.player import fallible

from . import compiled
from .files import update

DEALS = {"czarina": 1_000, "emperor": 120}  # from deal 1 on; the rules were chosen on other shuffles


def wins(games: Sequence[Game], habits: Sequence[Habit], title: str) -> int:
    return sum(
        game.table.won(play(game.table, game.position, habits)) for game in tqdm(games, title, mininterval=10)
    )


def worth(name: str, deals: int) -> dict[str, object]:
    games, habits = [Game(name, deal) for deal in range(1, deals + 1)], HABITS[name]
    return {
        "deals": deals,
        "plain": sum(fallible.play(game.table, game.position, "plain").won for game in games),
        "all": wins(games, habits, "all"),
        "without": {
            habit.id: wins(games, [other for other in habits if other != habit], f"without {habit.id}")
            for habit in habits
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m tuning.habits", description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--compiled", action="store_true", help="run on a copy compiled by mypyc")
    options = parser.parse_args()
    if options.compiled:
        sys.exit(compiled.run([options.game], "tuning.habits"))
    found = worth(options.game, DEALS[options.game])
    print(found)
    update("habits", options.game, found)


if __name__ == "__main__":
    main()
