"""The review of a game's moves, while it is being worked out."""

from collections.abc import Generator

from ..records.attempt import Attempt
from ..review.chance import chances
from ..review.review import Review, review
from .task import Task


class Study:
    def __init__(self, attempt: Attempt) -> None:
        table, positions, self.moves = history = attempt.game.so_far()
        self.progress = 0.0
        self.graph = Task(chances(*history))  # comes first, as it is quick
        self.review = Task(self._marked(attempt, review(table, positions, self.moves, self._advance)))

    def _advance(self, share: float) -> None:
        self.progress = share

    def _marked(self, attempt: Attempt, search: Generator[int, None, Review]) -> Generator[int, None, Review]:
        """The record keeps the gist of a whole game's review, for the statistics."""
        found = yield from search
        if self.moves == attempt.game.line:
            attempt.mark({"accuracy": found.accuracy, "habits": {h.id: h.count for h in found.habits}})
        return found
