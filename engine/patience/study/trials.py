"""What the hints and the solver make of one deal."""

from math import inf
from time import process_time
from typing import Any, NamedTuple

from ..game import Game
from ..player.fallible import play
from ..searching import Task
from ..solver.solver import Solution, solve


class Trial(NamedTuple):
    verdict: str
    searched: int
    seconds: float


def hints_win(game: str, deal: int, **house: Any) -> bool:
    """Whether following every hint wins the deal."""
    dealt = Game(game, deal, **house)
    return play(dealt.table, dealt.position, "hints", shorten=False).won


def decide(game: Game, seconds: float, positions: float) -> Solution:
    """Search up to either limit. The seconds are processor time, so that a busy machine does not lower the odds."""
    task, deadline = Task(solve(game.table, game.position)), process_time() + seconds
    while not task.done and task.searched <= positions and (left := deadline - process_time()) > 0:
        task.run(positions + 1, left)
    return task.result or Solution("unknown", [], [], task.searched)


def try_solver(game: str, deal: int, seconds: float = inf, positions: float = inf, **house: Any) -> Trial:
    began = process_time()
    solution = decide(Game(game, deal, **house), seconds, positions)
    return Trial(solution.verdict, solution.searched, process_time() - began)
