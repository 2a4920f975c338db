"""The review of a game's moves, while it is being worked out."""

from collections.abc import Generator

from ..records.attempt import Attempt
from ..review.chance import chances
from ..review.review import Review, review
from .task import Task


class Study:
    def __init__(self, attempt: Attempt) -> None:
        _, _, self.moves = history = attempt.game.so_far()
        self.progress = [0.0]  # the shares done, as the search reports them
        self.graph = Task(chances(*history))  # comes first, as it is quick
        self.review = Task(_marked(attempt, review(*history, self.progress.append)))


def _marked(attempt: Attempt, search: Generator[int, None, Review]) -> Generator[int, None, Review]:
    """The record keeps the gist of a whole game's review, for the statistics."""
    whole = attempt.game.played == len(attempt.game.line)
    found = yield from search
    if whole:
        attempt.mark({"accuracy": found.accuracy, "habits": {h.id: h.count for h in found.habits}})
    return found
