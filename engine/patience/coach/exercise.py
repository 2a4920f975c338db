"""Trying a mistake again."""

from typing import Any

from ..game import Game
from ..records.choosing import for_practice
from ..records.lines import write_line
from ..review.compare import Comparison, compare
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Refusal
from . import outlook
from .advice import Advice, Command, button, saying, thinking
from .context import Context
from .state import Next, State, check_step
from .stepping import move_by_move
from .task import Task


class Exercise(State):
    """The position before a mistake, on a copy. The player's moves are judged until they turn up a card."""

    copy: Game
    parent: State

    def __init__(self, context: Context, review: State, index: int, at: int) -> None:
        super().__init__(context)
        self.parent, self._index = review, index
        self._start = move_by_move(self.game, at)
        self.copy = self._start.copy()
        self._judging: Task[Comparison] | None = None

    def tasks(self) -> list[Task[Any] | None]:
        return [self._judging]

    def advice(self) -> Advice:
        answer = button("answer", say.SEE_ANSWER)
        if not self._judging:
            return saying(say.FIND_BETTER(number=self._start.played + 1), answer)
        if not (judged := self._judging.result):
            return thinking()
        text = judged.reason if judged.cost or judged.settled else say.NOTHING_LOST_YET()
        return saying(text, button("again", say.TRY_AGAIN), answer, button("play_on", say.PLAY_ON))

    def play(self, gesture: list[Move]) -> Next:
        if outlook.count_hidden(self.copy) < outlook.count_hidden(self._start):
            raise Refusal(say.CARD_TURNED_UP())
        self.copy.make(gesture)
        return self._judged()

    def step(self, by: int) -> Next:
        check_step(by, self.copy.cursor + by >= self._start.cursor and self.copy.go_to(self.copy.cursor + by))
        return self._judged()

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "again":
                self.copy.go_to(self._start.cursor)
                return self._judged()
            case "answer":
                return self.parent.press("better", self._index)
            case "play_on":
                line = write_line(self.copy, self.copy.cursor)
                self.context.next_attempt = for_practice(self.attempt.record, line)
        return super().press(command, number)

    def _judged(self) -> Next:
        tried = self.copy.line[self._start.played : self.copy.played]
        self._judging = Task(compare(*self._start.so_far(), tried)) if tried else None
        return self
