"""Real games for the tests, stored so that they do not follow the weights. `python -m tests.games` adds any missing."""

import json
import random
from functools import cache
from itertools import count
from pathlib import Path

from patience import Game
from patience.player.fallible import play
from patience.player.hints import plan_in_force
from patience.rules.games import GAMES
from patience.searching import Task, finish
from patience.solver.shorter import Shortener
from patience.solver.solver import solve
from patience.solver.stuck import stuck

STORED = Path(__file__).parent / "samples" / "games.json"


@cache
def _stored():
    return json.loads(STORED.read_text("utf-8"))


def won_game(name):
    """A deal, and moves that win it."""
    deal, moves = _stored()["won"][name]
    return deal, moves.split()


def blunder(name):
    """A deal of Czarina or Emperor, the start of a winning line, and then a move that is quickly proved to lose."""
    deal, moves = _stored()["blunder"][name]
    *good, bad = moves.split()
    return deal, good, bad


def dead_end(name):
    """A deal, and the moves of plain habits, after which no move is left."""
    deal, moves = _stored()["dead end"][name]
    return deal, moves.split()


def decided(game, budget):
    return Task(solve(game.table, game.position)).run(positions=budget)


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


def _wins(name):
    for game in (Game(name, deal) for deal in count(1)):
        if (found := decided(game, 15_000)) and found.verdict == "won":
            yield game, found


def _find_win(name):
    """The hints' first, and shortened, as browser tests play every move."""
    for game in (Game(name, deal) for deal in count(1)):
        while plan := finish(plan_in_force(*game.so_far()))[1]:
            for gesture in plan:
                game.make(gesture)
        if game.won:
            gestures = list(map(game.gesture, range(game.cursor)))
            return game.deal, finish(Shortener(game.table, game.positions[0], gestures).run(20_000)).moves


def _find_blunder(name):
    for game, found in _wins(name):
        for good in found.moves:
            # A loss is quick to prove where few moves are left, and few cards to draw.
            for move in game.legal_moves() if len(game.piles()["s"]) < 3 else ():
                game.play(move)
                after = len(game.legal_moves()) < 8 and move != good and decided(game, 400)
                game.undo()
                if after and after.verdict == "lost" and decided(game, 3_000):
                    return game.deal, [*game.moves, move]
            game.play(good)


def _find_dead_end(name):
    for game in (Game(name, deal) for deal in count(1)):
        for move in play(game.table, game.position, "plain").moves:
            game.make([move])
            if finish(stuck(game.table, game.position)):
                return game.deal, game.moves


if __name__ == "__main__":
    wanted = {
        "won": (_find_win, GAMES),
        "blunder": (_find_blunder, ["czarina", "emperor"]),
        "dead end": (_find_dead_end, ["czarina", "emperor", "klondike-3", "corners"]),
    }
    for kind, (find, names) in wanted.items():
        found = _stored().setdefault(kind, {})
        for name in (name for name in names if name not in found):
            deal, moves = find(name)
            found[name] = [deal, " ".join(moves)]
            STORED.write_text(json.dumps(_stored(), indent=1) + "\n", "utf-8")
