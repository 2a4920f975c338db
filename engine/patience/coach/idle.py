"""The coach when nothing has been asked: it may warn of a costly move, offer to finish, or say that no move is left."""

from typing import Any

from ..player.seen import as_seen
from ..rules.table import DRAW, FOUNDATIONS, Move, count_unseen
from ..searching import Task
from ..words import coach as say
from ..words.phrase import joined
from .advice import Advice, Command, button, saying, thinking
from .context import Context
from .ending import Ended
from .proof import answer
from .state import Next, State


def needs_skill(line: list[Move]) -> bool:
    """Whether a line does more than draw and send cards home, so that playing it out counts as help."""
    return any(move != DRAW and move[1] not in FOUNDATIONS for move in line)


def finishing_line(context: Context) -> list[Move]:
    """The rest of the game, if nothing is unseen and a winning line is in hand."""
    game, outlook = context.game, context.outlook
    if not outlook.nothing_unseen or outlook.verdict.result != "won":
        return []
    line = [move for gesture in context.knowledge.line(game.cursor) for move in gesture]
    # In a game dealt all face up, the solver could finish from the first move, so it waits.
    dealt_open = not count_unseen(as_seen(game.positions[0], stock_seen=False))
    late = 2 * game.table.cards_home(game.position) >= 52 * game.rules.decks
    may_help = context.options.coach and (late or not dealt_open)
    return line if may_help or not needs_skill(line) else []


def finish_game(context: Context) -> None:
    if line := finishing_line(context):
        if needs_skill(line):
            context.attempt.used("solver")
        context.play_for_player(line)


def out_of_moves(context: Context) -> Advice:
    """For a position that has no hint. The solver is heard only if it knows no more than the player."""
    outlook, verdict = context.outlook, context.outlook.verdict.result
    if not outlook.stuck.done:
        return thinking()
    if outlook.dead_end:
        text, middle = say.NO_MOVES_LEFT(), button("restart", say.RESTART)
    else:
        text, middle = say.NO_GOOD_MOVE(), button("end", say.END_GAME)
        if outlook.nothing_unseen and verdict and verdict != "won" and context.options.coach:
            text = joined(text, answer(verdict, context.game.rules))
    last = button("review", say.REVIEW) if context.options.coach else button("new", say.NEW_DEAL)
    return saying(text, button("undo", say.TAKE_BACK), middle, last)


class Idle(State):
    _offering = False

    def tasks(self) -> list[Task[Any] | None]:
        outlook = self.context.outlook
        may_finish = outlook.nothing_unseen and not self.game.won
        return [outlook.last_move, outlook.hint, outlook.verdict] if may_finish else [outlook.last_move]

    def settle(self) -> Next:
        context = self.context
        if self.attempt.record["touched"] and not context.outlook.closed:
            if self._warning:
                self.attempt.used("hints")
            elif self.attempt.ended or context.outlook.dead_end:
                return Ended(context)
        if not context.outlook.nothing_unseen:
            context.finish_closed = context.finish_spoken = False
        elif self._offer and not context.finish_spoken:
            context.finish_spoken = self._offering = True
        return self

    def advice(self) -> Advice:
        context, outlook = self.context, self.context.outlook
        if self.game.won or outlook.closed:
            return {}
        if self._warning:
            return saying(self._warning, button("undo", say.TAKE_BACK))
        if line := self._offer:
            text = say.SOLVER_CAN_FINISH() if needs_skill(line) else say.ALL_CAN_GO_HOME()
            return saying(text, button("finish", say.FINISH), spoken=self._offering)
        if outlook.no_hint:
            return out_of_moves(context)
        # In an ending, a long search for the hint is usually the way to a dead end.
        if outlook.nothing_unseen and not outlook.hint.done and context.kept_waiting(outlook.since):
            return thinking() | {"closable": False}
        return {}

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "close" if self._warning:
                self.context.outlook.last_move = None
            case "close" if self._offer:
                self.context.finish_closed = True
            case "close" if self.context.outlook.no_hint:
                self.context.outlook.closed = True
        return self

    @property
    def _warning(self) -> str:
        judging = self.context.outlook.last_move
        judged = judging and judging.result
        return judged.reason if judged and judged.costly else ""

    @property
    def _offer(self) -> list[Move]:
        return [] if self.context.finish_closed else finishing_line(self.context)
