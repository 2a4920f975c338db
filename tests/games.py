"""Real games for the tests, found with the engine so that they follow its weights."""

import random
from functools import cache
from itertools import islice

from patience import Game
from patience.coach.coach import BUDGET
from patience.solver.solver import solve


def decided(game, budget):
    search = solve(game.table, game.position)
    try:
        while next(search) < budget:
            pass
    except StopIteration as end:
        return end.value
    return None


@cache
def won_game(name):
    """A deal, and moves that win it: the shortest of several, as browser tests play every move."""
    tried = ((deal, decided(Game(name, deal), BUDGET // 8)) for deal in range(1, 30))
    wins = ((deal, found.moves) for deal, found in tried if found and found.verdict == "won")
    return min(islice(wins, 6), key=lambda win: len(win[1]))


@cache
def blunder(name):
    """A deal, the start of a winning line, and then a move that is proved to lose."""
    first = 70 if name == "emperor" else 10  # only saves time: the deals before these have none
    for deal in range(first, 300):
        game = Game(name, deal)
        solution = decided(game, BUDGET // 4)
        for good in solution.moves if solution else ():
            # A loss is quick to prove where few moves are left, and few cards to draw.
            late = len(game.piles()["s"]) < 3
            for move in game.legal_moves() if late else ():
                game.play(move)
                after = len(game.legal_moves()) < 5 and move != good and decided(game, 400)
                game.undo()
                if after and after.verdict == "lost" and decided(game, BUDGET // 4):
                    return deal, game.moves, move
            game.play(good)
    raise AssertionError(f"no provable blunder in {name}")


def wander(name, deal, steps):
    """The game after each of some random moves."""
    game, rng = Game(name, deal), random.Random(deal)
    for _ in range(steps):
        if not (moves := game.legal_moves()):
            return
        game.play(rng.choice(moves))
        yield game


def link(name, deal, moves):
    return f"{name}/?deal={deal}#moves={'.'.join(moves)}"
