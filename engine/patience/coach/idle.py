"""The coach when nothing has been asked: it may warn of a costly move, offer to finish, or say that no move is left."""

from typing import Any

from ..player.seen import as_seen, count_unseen
from ..rules.table import DRAW, FOUNDATION, Move
from ..words import coach as say
from .advice import Advice, Command, button, saying
from .ending import Ended
from .outlook import Outlook
from .state import Next, State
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
    _offering = False

    def tasks(self) -> list[Task[Any] | None]:
        outlook = self.context.outlook
        may_finish = outlook.nothing_unseen and not (self.game.won or self.context.finish_closed)
        return [outlook.last_move, outlook.hint, outlook.verdict] if may_finish else [outlook.last_move]

    def settle(self) -> Next:
        context = self.context
        if self.attempt.record["touched"] and not context.outlook.closed:
            if self._warning:
                self.attempt.used("hints")
            elif self.game.won or context.outlook.dead_end:
                return Ended(context)
        if not context.outlook.nothing_unseen:
            context.finish_closed = context.finish_spoken = False
        elif self._finish() and not context.finish_spoken:
            context.finish_spoken = self._offering = True
        return self

    def advice(self) -> Advice:
        outlook = self.context.outlook
        if self.game.won or outlook.closed:
            return {}
        if self._warning:
            return saying(self._warning, button("undo", say.TAKE_BACK))
        if line := self._finish():
            text = say.SOLVER_CAN_FINISH() if needs_skill(line) else say.ALL_CAN_GO_HOME()
            return saying(text, button("finish", say.FINISH), spoken=self._offering)
        return out_of_moves(outlook, self.context.options.coach) if outlook.stuck.done else {}

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "close" if self._warning:
                self.context.outlook.last_move = None
            case "close" if self._finish():
                self.context.finish_closed = True
            case "close" if self.context.outlook.stuck.done:
                self.context.outlook.closed = True
            case "finish" if line := self._finish():
                if needs_skill(line):
                    self.attempt.used("solver")
                self.attempt.play(line)
        return self

    @property
    def _warning(self) -> str:
        judging = self.context.outlook.last_move
        judged = judging and judging.result
        return judged.reason if judged and judged.costly else ""

    def _finish(self) -> list[Move]:
        """The rest of the game, if nothing is unseen and a winning line is in hand."""
        context, outlook = self.context, self.context.outlook
        if context.finish_closed or not outlook.nothing_unseen or outlook.verdict.result != "won":
            return []
        line = [move for gesture in context.knowledge.line(self.game.cursor) for move in gesture]
        return line if not needs_skill(line) or self._may_help_finish else []

    @property
    def _may_help_finish(self) -> bool:
        """In a game dealt all face up, the solver could finish from the first move, so it waits."""
        game = self.game
        dealt_open = not count_unseen(as_seen(game.positions[0], stock_seen=False))
        late = 2 * game.table.cards_home(game.position) >= 52 * game.rules.decks
        return self.context.options.coach and (late or not dealt_open)
