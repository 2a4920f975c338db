"""Trying a mistake again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..records.choosing import for_practice
from ..records.lines import write_line
from ..review.compare import Comparison, compare
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Refusal
from . import outlook
from .advice import Advice, button, saying, thinking
from .state import State
from .stepping import move_by_move
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach
    from .reviewing import Reviewing


class Exercise(State):
    """The position before a mistake, on a copy. The player's moves are judged until they turn up a card."""

    copy: Game
    parent: Reviewing

    def __init__(self, coach: Coach, review: Reviewing, index: int) -> None:
        super().__init__(coach)
        self.parent, self._index = review, index
        self._start = move_by_move(self.game, review.copy.played)
        self.copy = self._start.copy()
        self._judging: Task[Comparison] | None = None

    def tasks(self) -> list[Task[Any]]:
        return [self._judging] if self._judging else []

    def advice(self) -> Advice:
        answer = button("answer", say.SEE_ANSWER)
        if not self._judging:
            advice = saying(say.FIND_BETTER(number=self._start.played + 1), answer)
        elif judged := self._judging.result:
            again = button("again", say.TRY_AGAIN)
            text = judged.reason if judged.cost or judged.settled else say.NOTHING_LOST_YET()
            advice = saying(text, again, answer, button("play_on", say.PLAY_ON))
        else:
            advice = thinking()
        return advice | {"clockStopped": True}

    def play(self, gesture: list[Move]) -> None:
        if outlook.count_hidden(self.copy) < outlook.count_hidden(self._start):
            raise Refusal(say.CARD_TURNED_UP())
        self.copy.make(gesture)
        self._judge()

    def step(self, by: int) -> bool:
        moved = self.copy.cursor + by >= self._start.cursor and self.copy.go_to(self.copy.cursor + by)
        if moved:
            self._judge()
        return moved

    def _judge(self) -> None:
        tried = self.copy.line[self._start.played : self.copy.played]
        self._judging = Task(compare(*self._start.so_far(), tried)) if tried else None

    def on_again(self) -> None:
        self.copy.go_to(self._start.cursor)
        self._judge()

    def on_answer(self) -> None:
        self.parent.on_better(self._index)

    def on_play_on(self) -> None:
        self.coach.next_attempt = for_practice(self.attempt.record, write_line(self.copy, self.copy.cursor))
