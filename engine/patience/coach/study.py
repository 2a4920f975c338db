"""The review of a game's moves, while it is being worked out."""

from ..game import Game
from ..records.attempt import Attempt
from ..records.record import is_over
from ..review.chance import chances
from ..review.review import Review, review
from ..searching import Search, Task


class Study:
    def __init__(self, attempt: Attempt) -> None:
        self.game = _to_review(attempt)
        history = self.game.so_far()
        self.progress = [0.0]  # the shares done, as the search reports them
        self.graph = Task(chances(*history))  # comes first, as it is quick
        self.review = Task(_marked(attempt, review(*history, self.progress.append)))

    def is_of(self, attempt: Attempt) -> bool:
        return self.game.so_far()[2] == _to_review(attempt).so_far()[2]


def _to_review(attempt: Attempt) -> Game:
    """A game that is over is reviewed whole, whatever has been undone since."""
    return attempt.as_ended() if is_over(attempt.record) else attempt.game.copy()


def _marked(attempt: Attempt, search: Search[Review]) -> Search[Review]:
    """The record keeps the gist of a whole game's review, for the statistics."""
    whole = is_over(attempt.record)
    found = yield from search
    if whole:
        attempt.mark({"accuracy": found.accuracy, "habits": {h.id: h.count for h in found.habits}})
    return found
