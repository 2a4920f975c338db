"""What is being worked out about the position that the player's own game stands at."""

from functools import reduce

from ..game import Game
from ..player.hints import plan_in_force
from ..player.seen import as_seen, stock_seen_from
from ..review.account import chance
from ..review.compare import Comparison
from ..review.hint import hint
from ..rules.table import Move, count_unseen
from ..searching import Search, Task
from ..solver.stuck import stuck
from .knowledge import Knowledge, Verdict

BUDGET = 60_000  # positions, for a verdict that nobody is waiting for


def count_hidden(game: Game) -> int:
    """The cards that the player has not seen by the game's present move."""
    stock_seen = stock_seen_from(game.table, game.positions[: game.played + 1]) <= game.played
    return count_unseen(as_seen(game.position, stock_seen))


def turns_up_unknown(game: Game, gesture: list[Move]) -> bool:
    """Whether the player would have to name a "??" card."""
    return bool(game.unknown and game.needs_names(gesture))


class Outlook:
    """Nothing is searched until the coach runs its task. No search may refer to the outlook itself:
    the page does not collect cycles, so each move would leave a copy of the history behind.
    """

    def __init__(self, game: Game, knowledge: Knowledge, now: int) -> None:
        history = game.so_far()
        self.position, self.since = game.position, now
        self.nothing_unseen = not count_hidden(game)
        self.hint = Task(hint(*history))
        self.stuck = Task(stuck(game.table, game.position))
        self.chance = Task(chance(*history))
        self.verdict = Task(_decide(game, knowledge, self.nothing_unseen))
        self.last_move: Task[Comparison] | None = None  # what it cost, if the player wants warnings
        self.closed = False  # whether the player has closed what was said of it unasked

    @property
    def no_hint(self) -> bool:
        return self.hint.done and not self.hint.result

    @property
    def dead_end(self) -> bool:
        return self.no_hint and bool(self.stuck.result)


def _decide(game: Game, knowledge: Knowledge, nothing_unseen: bool) -> Search[Verdict]:
    stop, position = game.cursor, game.position
    if nothing_unseen and knowledge.verdict(stop) == "unknown":
        # With every card seen, the hints' plan may be a whole win that the solver would take long to find.
        _, plan = yield from plan_in_force(*game.so_far())
        moves = (move for gesture in plan for move in gesture)
        if game.table.won(reduce(game.table.after, moves, position)):
            knowledge.learn(position, plan)
    return (yield from knowledge.decide(stop, BUDGET))
