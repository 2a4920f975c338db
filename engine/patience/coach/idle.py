"""The coach when nothing has been asked: it may warn of a costly move, offer to finish, or say that no move is left."""

from typing import Any

from ..game import Game
from ..player.seen import as_seen, count_unseen
from ..review.compare import Comparison, compare
from ..rules.table import DRAW, FOUNDATION, Move
from ..words import coach as say
from .advice import Advice, button, saying
from .ending import Ended
from .outlook import Outlook
from .state import State
from .task import Task


def needs_skill(line: list[Move]) -> bool:
    """Whether a line does more than draw and send cards home, so that playing it out counts as help."""
    return any(move != DRAW and move[1] < FOUNDATION for move in line)


def out_of_moves(outlook: Outlook, coaching: bool) -> Advice:
    """For a position that has no hint."""
    if outlook.dead_end:
        text, middle = say.NO_MOVES_LEFT(), button("restart", say.START_OVER)
    else:
        text, middle = say.NO_GOOD_MOVE(), button("end", say.END_GAME)
    review = [button("review", say.REVIEW)] * coaching
    return saying(text, button("undo", say.GO_BACK), middle, button("new", say.NEW_DEAL), *review)


class Idle(State):
    _judging: Task[Comparison] | None = None
    _offering = False

    def judge(self, before: Game, gesture: list[Move]) -> None:
        self._judging = Task(compare(*before.so_far(), gesture))

    def tasks(self) -> list[Task[Any]]:
        outlook = self.coach.outlook
        tasks: list[Task[Any]] = [self._judging] if self._judging else []
        if outlook.nothing_unseen and not (self.game.won or self.coach.finish_closed):
            tasks += [outlook.hint, outlook.verdict]
        return tasks

    def settle(self) -> None:
        coach = self.coach
        if self.attempt.record["touched"] and not coach.outlook.closed:
            if self._warning:
                self.attempt.used("hints")
            elif self.game.won or coach.outlook.dead_end:
                coach.state = Ended(coach)
                return
        if not coach.outlook.nothing_unseen:
            coach.finish_closed = coach.finish_spoken = False
        elif self._finish() and not coach.finish_spoken:
            coach.finish_spoken = self._offering = True

    def advice(self) -> Advice:
        outlook = self.coach.outlook
        if self.game.won or outlook.closed:
            return {}
        if self._warning:
            return saying(self._warning, button("undo", say.TAKE_BACK))
        if line := self._finish():
            text = say.SOLVER_CAN_FINISH() if needs_skill(line) else say.ALL_CAN_GO_HOME()
            return saying(text, button("finish", say.FINISH), spoken=self._offering)
        return out_of_moves(outlook, self.coach.options.coach) if outlook.stuck.done else {}

    def on_close(self) -> None:
        if self._warning:
            self._judging = None
        elif self._finish():
            self.coach.finish_closed = True
        elif self.coach.outlook.stuck.done:
            self.coach.outlook.closed = True

    def on_finish(self) -> None:
        if line := self._finish():
            if needs_skill(line):
                self.attempt.used("solver")
            self.attempt.play(line)

    @property
    def _warning(self) -> str:
        judged = self._judging and self._judging.result
        return judged.reason if judged and judged.costly else ""

    def _finish(self) -> list[Move]:
        """The rest of the game, if nothing is unseen and a winning line is in hand."""
        coach = self.coach
        if coach.finish_closed or not (
            coach.outlook.nothing_unseen and coach.outlook.verdict.result == "won"
        ):
            return []
        line = [move for gesture in coach.knowledge.line(self.game.cursor) for move in gesture]
        return line if not needs_skill(line) or self._may_help_finish else []

    @property
    def _may_help_finish(self) -> bool:
        """In a game dealt all face up, the solver could finish from the first move, so it waits."""
        game = self.game
        dealt_open = not count_unseen(as_seen(game.positions[0], stock_seen=False))
        late = 2 * game.table.cards_home(game.position) >= 52 * game.rules.decks
        return self.coach.options.coach and (late or not dealt_open)
