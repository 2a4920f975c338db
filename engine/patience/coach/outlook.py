"""What is being worked out about the position that the player's own game stands at."""

from collections.abc import Generator
from functools import reduce

from ..game import Game
from ..player.hints import plan_in_force
from ..player.seen import as_seen, count_unseen, stock_seen_from
from ..review.chance import chance
from ..review.hint import hint
from ..solver.stuck import stuck
from .knowledge import Knowledge, Verdict
from .task import Task

BUDGET = 60_000  # positions, for a verdict that nobody is waiting for


def count_hidden(game: Game) -> int:
    """The cards that the player has not seen by the game's present move."""
    stock_seen = stock_seen_from(game.table, game.positions[: game.played + 1]) <= game.played
    return count_unseen(as_seen(game.position, stock_seen))


class Outlook:
    """Nothing here is searched until the coach runs its task."""

    def __init__(self, game: Game, knowledge: Knowledge) -> None:
        table, positions, moves = game.so_far()
        self.position = game.position
        self.nothing_unseen = not count_hidden(game)
        self.hint = Task(hint(table, positions, moves))
        self.stuck = Task(stuck(table, game.position))
        self.chance = Task(chance(table, positions, moves))
        self.verdict = Task(self._decide(game, knowledge))
        self.closed = False  # whether the player has closed what was said of it unasked

    @property
    def no_hint(self) -> bool:
        return self.hint.done and not self.hint.result

    @property
    def dead_end(self) -> bool:
        return self.no_hint and bool(self.stuck.result)

    def _decide(self, game: Game, knowledge: Knowledge) -> Generator[int, None, Verdict]:
        stop = game.cursor
        if self.nothing_unseen and knowledge.verdict(stop) == "unknown":
            # With every card seen, the hints' plan may be a whole win that the solver would take long to find.
            _, plan = yield from plan_in_force(*game.so_far())
            moves = (move for gesture in plan for move in gesture)
            if game.table.won(reduce(game.table.after, moves, self.position)):
                knowledge.learn(self.position, plan)
        return (yield from knowledge.decide(stop, BUDGET))
