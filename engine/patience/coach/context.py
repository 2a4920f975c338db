"""What outlasts the coach's states: the attempt, the settings, and all that has been worked out."""

from ..records.attempt import Attempt
from ..records.record import WINNABLE
from .knowledge import Knowledge
from .options import Options
from .outlook import Outlook
from .study import Study


class Context:
    def __init__(self, attempt: Attempt, options: Options) -> None:
        self.attempt, self.game, self.options = attempt, attempt.game, options
        self.knowledge = Knowledge(self.game, attempt.record["kind"] in WINNABLE)
        self.next_attempt: Attempt | None = None  # for the session to put on the table
        self.finish_closed = self.finish_spoken = False  # the offer to finish is made once, not at every move
        self._outlook = Outlook(self.game, self.knowledge)
        self._study: Study | None = None

    @property
    def outlook(self) -> Outlook:
        """When the position changes, every answer about the old one goes."""
        if self._outlook.position is not self.game.position:
            self._outlook = Outlook(self.game, self.knowledge)
        return self._outlook

    @property
    def study(self) -> Study:
        """The review of the moves played, which is kept for as long as they stay the same."""
        if not self._study or self._study.moves != self.game.line[: self.game.played]:
            self._study = Study(self.attempt)
        return self._study
