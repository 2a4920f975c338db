"""The solver's answers, with every card known: whether the game can be won, from where, and how."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..review.hint import line_reason
from ..words import coach as say
from ..words.layouts import NEEDS_EVERY_CARD
from ..words.phrase import Refusal, joined
from . import outlook
from .advice import Advice, button, pointing, saying, thinking
from .proof import last_winnable
from .state import State
from .stepping import Stepping, with_line
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach

WAITED_FOR = 25  # times the usual budget, for a verdict that the player has asked for
LONGER = 4  # each "Think longer" multiplies the budget


class Solving(State):
    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        if self.game.unknown:
            raise Refusal(NEEDS_EVERY_CARD())
        if not self.game.won:
            self.attempt.used("solver")


class Deciding(Solving):
    def __init__(self, coach: Coach, went_back: int = 0) -> None:
        super().__init__(coach)
        self._went_back = went_back
        self._start(WAITED_FOR * outlook.BUDGET)

    def _start(self, budget: int) -> None:
        knowledge, stop = self.coach.knowledge, self.game.cursor
        self._budget, self._deciding = budget, Task(knowledge.decide(stop, budget))
        self._shortening = Task(knowledge.shorten(stop))

    def tasks(self) -> list[Task[Any]]:
        return [self._deciding, self._shortening]

    def advice(self) -> Advice:
        verdict = self._deciding.result
        if not verdict:
            return thinking(self._deciding.searched / self._budget)
        if self.game.won:
            return saying(say.YOU_HAVE_WON())
        peeks = "" if self.coach.outlook.nothing_unseen else say.PEEKS()
        if verdict == "won":
            text = say.WENT_BACK(n=self._went_back) if self._went_back else joined(say.CAN_WIN(), peeks)
            return saying(text, button("show", say.SHOW_ME))
        if verdict == "lost":
            buttons = button("rewind", say.REWIND), button("review", say.REVIEW)
            return saying(joined(say.CANNOT_WIN(), peeks), *buttons)
        buttons = button("longer", say.THINK_LONGER), button("rewind", say.REWIND)
        return saying(joined(say.NOT_SURE(), peeks), *buttons)

    def on_longer(self) -> None:
        self._start(LONGER * self._budget)

    def on_show(self) -> None:
        if self._deciding.result == "won" and not self.game.won:
            self.coach.state = Showing(
                self.coach, with_line(self.game, self.coach.knowledge.line(self.game.cursor))
            )


class Rewinding(Solving):
    """Goes back by itself only over moves that are proved lost. Over any others, it asks first."""

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        self._start(outlook.BUDGET)

    def _start(self, budget: int) -> None:
        self._budget = budget
        self._finding = Task(last_winnable(self.coach.knowledge, self.game.cursor, budget))

    def tasks(self) -> list[Task[Any]]:
        return [self._finding]

    def settle(self) -> None:
        stop = self._finding.result
        if stop is None or stop < 0:
            return
        if stop == self.game.cursor or self.coach.knowledge.verdict(stop + 1) == "lost":
            self.on_go_back()

    def advice(self) -> Advice:
        stop, longer = self._finding.result, button("longer", say.THINK_LONGER)
        if stop is None:
            return thinking()
        if stop >= 0:
            text = say.WINNABLE_EARLIER(n=self.game.played - self.game.stops[stop])
            return saying(text, button("go_back", say.GO_BACK), longer)
        if self.coach.knowledge.verdict(0) == "lost":
            return saying(say.NEVER_WINNABLE(), button("new", say.NEW_DEAL))
        return saying(say.NONE_KNOWN_WINNABLE(), longer)

    def on_longer(self) -> None:
        self._start(LONGER * self._budget)

    def on_go_back(self) -> None:
        if (stop := self._finding.result) is not None and stop >= 0:
            moves = self.game.played - self.game.stops[stop]
            if moves:
                self.attempt.go_to(stop)
            self.coach.state = Deciding(self.coach, went_back=moves)


class Showing(Stepping):
    """A winning line, on a copy until the player takes it over."""

    copy: Game

    def __init__(self, coach: Coach, copy: Game) -> None:
        super().__init__(coach)
        self.copy, self.playing = copy, True

    def advice(self) -> Advice:
        copy, take_over = self.copy, button("keep", say.TAKE_OVER)
        if not self.moves_left:
            return self.controls(say.HOW_IT_IS_WON(), take_over) | {"clockStopped": True}
        line = [copy.gesture(index) for index in range(copy.cursor, len(copy.stops) - 1)]
        text = joined(line_reason(copy.table, copy.position, line), say.TO_GO(n=self.moves_left))
        skip = [button("skip", say.NEXT_CARD)] if outlook.count_hidden(self.copy) else []
        return self.controls(text, *skip, take_over) | {
            "point": pointing(copy, line[0]),
            "clockStopped": True,
        }

    def step(self, by: int) -> bool:
        self.playing = False
        if self.copy.cursor + by < self.game.cursor:
            self.coach.rest()
            return True
        return self.copy.go_to(self.copy.cursor + by)

    def on_skip(self) -> None:
        """On to the next card turned up."""
        unseen = outlook.count_hidden(self.copy)
        while unseen and outlook.count_hidden(self.copy) == unseen:
            self.copy.redo()

    def on_keep(self) -> None:
        for index in range(self.game.cursor, self.copy.cursor):
            self.attempt.play(self.copy.gesture(index))
        self.coach.rest()
