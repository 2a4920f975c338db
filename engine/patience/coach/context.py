"""What outlasts the coach's states: the attempt, the settings, and all that has been worked out."""

from collections.abc import Callable

from ..records.attempt import Attempt
from ..records.record import WINNABLE
from ..records.shelf import Shelf
from ..rules.table import Move
from .knowledge import Knowledge
from .options import Options
from .outlook import Outlook, turns_up_unknown
from .study import Study

MANY_MOVES = 10  # undone ones, which are too many for the player's next move to erase
LONG_WAIT = 1_200  # milliseconds


class Context:
    def __init__(self, attempt: Attempt, options: Options, now: int) -> None:
        self.attempt, self.game, self.options = attempt, attempt.game, options
        self.now = now  # the time of the request that is being answered
        self.knowledge = Knowledge(self.game, attempt.record["kind"] in WINNABLE)
        self.next_attempt: Attempt | None = None  # for the session to put on the table
        # Work with what is stored. Reading may make the page ask again, so each reads before it changes anything.
        self.errands: list[Callable[[Shelf], None]] = []
        self.finish_closed = self.finish_spoken = False  # the offer to finish is made once, not at every move
        self._outlook = Outlook(self.game, self.knowledge, now)
        self._study: Study | None = None

    @property
    def outlook(self) -> Outlook:
        """When the position changes, every answer about the old one goes."""
        if self._outlook.position is not self.game.position:
            self._outlook = Outlook(self.game, self.knowledge, self.now)
        return self._outlook

    @property
    def study(self) -> Study:
        """The review, which is kept for as long as its moves stay the same."""
        if not self._study or not self._study.is_of(self.attempt):
            self._study = Study(self.attempt)
        return self._study

    def kept_waiting(self, since: int) -> bool:
        return self.now - since >= LONG_WAIT

    def play(self, gesture: list[Move]) -> None:
        """Make the player's gesture, with the safe moves that follow if they want those."""
        teaches = self.attempt.record["kind"] in ("lesson", "puzzle")
        self._make(gesture, self.options.auto and not teaches, keep=MANY_MOVES)

    def play_for_player(self, gesture: list[Move], automatic: bool = False) -> None:
        """Make a gesture that the coach has chosen. It erases no move of the player's."""
        self._make(gesture, automatic, keep=1, hinted=True)

    def _make(self, gesture: list[Move], automatic: bool, keep: int, hinted: bool = False) -> None:
        """If it would erase `keep` undone moves or more, their line first becomes a game of its own."""
        game, attempt = self.game, self.attempt
        undone = len(game.line) - game.played
        if undone >= keep and attempt.record["touched"]:
            if gesture == game.gesture(game.cursor):
                attempt.go_to(game.cursor + 1)
                return
            if attempt.turned_up or not turns_up_unknown(game, gesture):
                attempt.branch()
        if hinted:
            attempt.note_hint()
        attempt.play(gesture, automatic)
