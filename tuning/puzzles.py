"""python -m tuning.puzzles GAME: write a year of daily puzzles, for a game that has none.

Each is an ending that fair play reached in a real deal. Plain habits turn it into a proved loss, the solver
wins it with few moves that need thought, and the solver quickly decides the tries that people are likely to make.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from datetime import date
from functools import partial, reduce
from itertools import accumulate, count, islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from patience import Game
from patience.deals import FIRST_DAY
from patience.player.fallible import habits, play
from patience.player.seen import as_seen
from patience.rules.table import FOUNDATIONS, Position, Table, count_unseen
from patience.searching import Task
from patience.solver.solver import Solution, solve
from patience.teaching.puzzles import PUZZLE_GAMES, WEEKS

from . import compiled
from .files import PACKAGE

FIRST_DEAL = 9_000_001  # apart from the deals of the other lists, and of tuning
AT_ONCE = 6_000  # the most positions that the solver may search for a verdict
DEAD_END = 50  # and for the loss that plain habits come to
LEAST_THOUGHT, MOST_THOUGHT = 2, 12  # gestures
PLAIN_SEEDS = range(1, 4)
TRIES = 5  # random ones, each of up to TRY_LENGTH moves
TRY_LENGTH = 8
MOST_ENDINGS = 4  # examined in one deal


class Puzzle(NamedTuple):
    difficulty: int
    layout: str


def decided(table: Table, position: Position, budget: int = AT_ONCE) -> Solution:
    return Task(solve(table, position)).run(positions=budget) or Solution("unknown", [], [])


def plain_end(table: Table, position: Position) -> Position:
    return play(table, position, "plain").position


def idea(table: Table, position: Position) -> list[Position]:
    """The positions in which a win needs thought: a gesture that sends no card home, before habits can finish."""
    stops = []
    for gesture in decided(table, position).gestures:
        if gesture[-1][1] not in FOUNDATIONS:
            if table.won(plain_end(table, position)):
                break
            stops.append(position)
        position = reduce(table.after, gesture, position)
    return stops


def difficulty(table: Table, start: Position, stops: list[Position]) -> int | None:
    """The moves that need thought, and two more wherever the habitual move loses. None if a try is undecided."""
    obvious = [table.after(stop, move) for stop in stops for move in habits(table, as_seen(stop, True))[:1]]
    traps = 0
    for tried in dict.fromkeys([*_tries(table, start), *obvious]):
        verdict = "won" if tried in stops else decided(table, tried).verdict
        if verdict == "unknown":
            return None
        traps += verdict == "lost" and tried in obvious
    return len(stops) + 2 * traps


def _tries(table: Table, start: Position) -> Iterator[Position]:
    """Where a player may get to who mixes plain habits with any other move."""
    rng = Random(0)
    for _ in range(TRIES):
        position = start
        for _ in range(rng.randint(1, TRY_LENGTH)):
            usual = habits(table, as_seen(position, True))
            if moves := usual if usual and rng.random() < 0.7 else table.moves(position):
                position = table.after(position, rng.choice(moves))
        yield position


def traps_in(game: Game) -> Iterator[Position]:
    """Endings on the way to a fair win, the last first, from which plain habits run into a dead end."""
    table, played = game.table, play(game.table, game.position, "quick")
    positions = list(accumulate(played.moves, table.after, initial=game.position)) if played.won else []
    ends: set[Position] = set()
    for position in positions[::-2]:
        if count_unseen(as_seen(position, stock_seen=False)):
            return
        end = plain_end(table, position)
        if end not in ends and not table.won(end) and decided(table, end, DEAD_END).verdict == "lost":
            yield position
        ends.add(end)


def puzzle_in(name: str, deal: int) -> Puzzle | None:
    """The one among a deal's last few traps that needs most thought."""
    game = Game(name, deal)
    table, ideas = game.table, []
    for position in islice(traps_in(game), MOST_ENDINGS):
        stops = idea(table, position)
        if len(stops) > MOST_THOUGHT:
            break
        lucky = any(play(table, position, "plain", seed).won for seed in PLAIN_SEEDS)
        if len(stops) >= LEAST_THOUGHT and not lucky:
            ideas.append((position, stops))
    for position, stops in sorted(ideas, key=lambda found: -len(found[1]))[:2]:
        if found := difficulty(table, position, stops):
            return Puzzle(found, Game.from_position(table, position).opening())
    return None


def by_weekday(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The list from its first day on, with the easiest seventh on Mondays and the hardest on Sundays."""
    ranked, weeks = sorted(puzzles), len(puzzles) // 7
    sevenths = [Random(day).sample(ranked[day * weeks : (day + 1) * weeks], weeks) for day in range(7)]
    return [sevenths[date.fromordinal(FIRST_DAY + day).weekday()].pop() for day in range(7 * weeks)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tuning.puzzles", description=__doc__)
    parser.add_argument("game", choices=PUZZLE_GAMES)
    parser.add_argument("--compiled", action="store_true", help="run on a copy compiled by mypyc")
    options = parser.parse_args()
    game = options.game
    if options.compiled:
        sys.exit(compiled.run([game], "tuning.puzzles"))
    path = PACKAGE / "data" / f"puzzles-{game}.json"
    if path.exists():
        parser.error(f"{game} has its puzzles, and they never change")
    found = filter(None, map(partial(puzzle_in, game), count(FIRST_DEAL)))
    puzzles = [next(found) for _ in tqdm(range(7 * WEEKS), game, unit="puzzle")]
    layouts = [puzzle.layout for puzzle in by_weekday(puzzles)]
    path.write_text(json.dumps(layouts, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
