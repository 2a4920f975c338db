"""The coach at rest in a lesson or a puzzle, where it speaks after every move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..records.attempt import Attempt
from ..rules.shift import carry
from ..rules.table import Move
from ..searching import finish
from ..teaching.guide import guide, start
from ..teaching.lessons import LESSONS, lessons_of
from ..words import coach as say
from .advice import Advice, button, pointing, saying
from .ending import Ended
from .idle import Idle, needs_skill
from .state import State
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach


def resting_state(attempt: Attempt) -> type[State]:
    """A stored lesson that has changed since, or gone, is played as any other position."""
    record = attempt.record
    lesson = LESSONS.get(record["lesson"])
    if lesson and lesson.game == record["game"] and start(lesson).position == attempt.game.positions[0]:
        return InLesson
    return InPuzzle if record["kind"] == "puzzle" else Idle


class InLesson(State):
    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        self._lesson = LESSONS[self.attempt.record["lesson"]]
        self._asked = False  # an exercise points at the way on only when Hint is pressed
        self._at = -1
        self.settle()

    def settle(self) -> None:
        if self._at != self.game.cursor:
            self._at, self._guidance = self.game.cursor, finish(guide(self._lesson, self.game))

    def suggestion(self) -> list[Move]:
        move = self._guidance.move
        shown = move and (self._guidance.pointed or self._asked)
        return carry(self.game.table, self.game.position, move) if move and shown else []

    def advice(self) -> Advice:
        if self._guidance.state == "wrong":
            buttons = [button("undo", say.TAKE_BACK), button("restart", say.START_OVER)]
        elif self._guidance.state == "done":
            names = [lesson.id for lesson in lessons_of(self.game.rules.id)]
            following = names[names.index(self._lesson.id) + 1 :][:1]
            buttons = [
                button("leave", say.PLAY_A_GAME),
                *(button("lesson", say.NEXT_LESSON, n) for n in following),
            ]
        else:
            buttons = [button("leave", say.SKIP)]
        advice = saying(self._guidance.text, *buttons) | {"closable": False, "clockStopped": True}
        return advice | {"point": pointing(self.game, gesture)} if (gesture := self.suggestion()) else advice

    def on_hint(self) -> None:
        self._asked = True


class InPuzzle(Idle):
    """The solver follows every move, which is part of the puzzle and does not count as help."""

    def tasks(self) -> list[Task[Any]]:
        return [] if self.game.won else [self.coach.outlook.verdict]

    def settle(self) -> None:
        if self.game.won and not self.coach.outlook.closed:
            self.coach.state = Ended(self.coach)

    def advice(self) -> Advice:
        verdict = self.coach.outlook.verdict.result
        if self.game.won:
            return {}
        if not self.game.played:
            advice = saying(say.PUZZLE())
        elif verdict == "lost":
            advice = saying(
                say.PUZZLE_WRONG(), button("undo", say.TAKE_BACK), button("restart", say.START_OVER)
            )
        elif self._rest_is_easy():
            advice = saying(say.PUZZLE_CRACKED(), button("finish", say.FINISH))
        else:
            advice = saying(
                {None: say.THINKING, "won": say.PUZZLE_ALIVE}.get(verdict, say.NOT_SURE)(), spoken=False
            )
        return advice | {"closable": False}

    def on_close(self) -> None:
        """There is nothing to close."""

    def _rest_is_easy(self) -> bool:
        line = self._finish()
        return bool(line) and not needs_skill(line)
