"""The solver's answers, with every card known: whether the game can be won, from where, and how."""

from typing import Any

from ..game import Game
from ..player.plan import Plan
from ..review.hint import line_reason
from ..words import coach as say
from ..words.layouts import NEEDS_EVERY_CARD
from ..words.phrase import Refusal, joined
from . import outlook
from .advice import Advice, Command, button, pointing, saying, thinking
from .context import Context
from .proof import last_winnable
from .state import REST, Next, State
from .stepping import Stepping, with_line
from .task import Task

WAITED_FOR = 25  # times the usual budget, for a verdict that the player has asked for
LONGER = 4  # each "Think longer" multiplies the budget


class Solving(State):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if self.game.unknown:
            raise Refusal(NEEDS_EVERY_CARD())
        if not self.game.won:
            self.attempt.used("solver")


class Deciding(Solving):
    def __init__(self, context: Context, went_back: int = 0, patience: int = WAITED_FOR) -> None:
        super().__init__(context)
        self._went_back, self._patience = went_back, patience
        self._deciding = Task(context.knowledge.decide(self.game.cursor, patience * outlook.BUDGET))
        self._shortening = Task(context.knowledge.shorten(self.game.cursor))

    def tasks(self) -> list[Task[Any] | None]:
        return [self._deciding, self._shortening]

    def advice(self) -> Advice:
        verdict = self._deciding.result
        if not verdict:
            return thinking(self._deciding.searched / (self._patience * outlook.BUDGET))
        if self.game.won:
            return saying(say.YOU_HAVE_WON())
        peeks = "" if self.context.outlook.nothing_unseen else say.PEEKS()
        if verdict == "won":
            text = say.WENT_BACK(n=self._went_back) if self._went_back else joined(say.CAN_WIN(), peeks)
            return saying(text, button("show", say.SHOW_ME))
        if verdict == "lost":
            buttons = button("rewind", say.REWIND), button("review", say.REVIEW)
            return saying(joined(say.CANNOT_WIN(), peeks), *buttons)
        buttons = button("longer", say.THINK_LONGER), button("rewind", say.REWIND)
        return saying(joined(say.NOT_SURE(), peeks), *buttons)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "longer":
                return Deciding(self.context, patience=LONGER * self._patience)
            case "show" if self._deciding.result == "won" and not self.game.won:
                return Showing(self.context, self.context.knowledge.line(self.game.cursor))
        return super().press(command, number)


def gone_back(context: Context, stop: int) -> Deciding:
    """Rewind the player's game to a stop that is known to be winnable."""
    moves = context.game.played - context.game.stops[stop]
    if moves:
        context.attempt.go_to(stop)
    return Deciding(context, went_back=moves)


class Rewinding(Solving):
    """Goes back by itself only over moves that are proved lost. Over any others, it asks first."""

    def __init__(self, context: Context, patience: int = 1) -> None:
        super().__init__(context)
        self._patience = patience
        self._finding = Task(last_winnable(context.knowledge, self.game.cursor, patience * outlook.BUDGET))

    def tasks(self) -> list[Task[Any] | None]:
        return [self._finding]

    def settle(self) -> Next:
        stop = self._finding.result
        if stop is not None and (
            stop == self.game.cursor or self.context.knowledge.verdict(stop + 1) == "lost"
        ):
            return self.press("go_back", 0)
        return self

    def advice(self) -> Advice:
        stop, longer = self._finding.result, button("longer", say.THINK_LONGER)
        if stop is None:
            return thinking()
        if stop >= 0:
            text = say.WINNABLE_EARLIER(n=self.game.played - self.game.stops[stop])
            return saying(text, button("go_back", say.GO_BACK), longer)
        if self.context.knowledge.verdict(0) == "lost":
            return saying(say.NEVER_WINNABLE(), button("new", say.NEW_DEAL))
        return saying(say.NONE_KNOWN_WINNABLE(), longer)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "longer":
                return Rewinding(self.context, LONGER * self._patience)
            case "go_back" if (stop := self._finding.result) is not None and stop >= 0:
                return gone_back(self.context, stop)
        return super().press(command, number)


class Showing(Stepping):
    """A winning line, on a copy until the player takes it over."""

    copy: Game

    def __init__(self, context: Context, line: Plan) -> None:
        super().__init__(context)
        self.copy, self.first, self.playing = with_line(self.game, line), self.game.cursor, True

    def advice(self) -> Advice:
        copy, take_over = self.copy, button("keep", say.TAKE_OVER)
        if not self.moves_left:
            return self.controls(say.HOW_IT_IS_WON(), take_over)
        line = [copy.gesture(index) for index in range(copy.cursor, len(copy.stops) - 1)]
        text = joined(line_reason(copy.table, copy.position, line), say.TO_GO(n=self.moves_left))
        skip = [button("skip", say.NEXT_CARD)] if outlook.count_hidden(self.copy) else []
        return self.controls(text, *skip, take_over) | {"point": pointing(copy, line[0])}

    def step(self, by: int) -> Next:
        return REST if self.copy.cursor + by < self.first else super().step(by)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "skip":  # to the next card turned up
                unseen = outlook.count_hidden(self.copy)
                while unseen and outlook.count_hidden(self.copy) == unseen:
                    self.copy.redo()
            case "keep":
                for index in range(self.first, self.copy.cursor):
                    self.attempt.play(self.copy.gesture(index))
                return REST
        return super().press(command, number)
