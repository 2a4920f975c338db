"""The review of a game's moves, while it is being worked out."""

from ..game import Game
from ..records.attempt import Attempt
from ..records.record import is_over
from ..review.account import chances
from ..review.mark import mark
from ..review.review import review
from ..searching import Task


class Study:
    def __init__(self, attempt: Attempt) -> None:
        self.game, self.helped = _to_review(attempt)
        history = self.game.so_far()
        self.progress = [0.0]  # the shares done, as the search reports them
        self.review = Task(review(*history, self.progress.append, self.helped))
        # Two parts of the review, which come sooner by themselves.
        self.graph = Task(chances(*history))
        self.mark = Task(mark(*history, self.helped))

    @property
    def chances(self) -> list[float]:
        """The review's own, for whatever quotes a chance beside its graph. Empty until it is done."""
        return self.review.result.chances if self.review.result else []

    def is_of(self, attempt: Attempt) -> bool:
        game, helped = _to_review(attempt)
        return (game.so_far(), helped) == (self.game.so_far(), self.helped)


def _to_review(attempt: Attempt) -> tuple[Game, set[int]]:
    """The game, and its moves that followed a hint. One that is over is reviewed whole, whatever was undone since."""
    game = attempt.as_ended() if is_over(attempt.record) else attempt.game.copy()
    return game, {move for move in attempt.hinted_moves() if move < game.played}
