"""The coach at rest in a lesson or a puzzle, where it speaks after every move."""

from typing import Any

from ..records.attempt import Attempt
from ..rules.shift import carry
from ..rules.table import Move
from ..searching import finish
from ..teaching.guide import guide, start
from ..teaching.lessons import LESSONS, lessons_of
from ..words import coach as say
from .advice import Advice, Command, button, pointing, saying
from .context import Context
from .ending import Ended
from .idle import Idle, needs_skill
from .state import Next, State
from .task import Task


def resting_state(attempt: Attempt) -> type[State]:
    """A stored lesson that has changed since, or gone, is played as any other position."""
    record = attempt.record
    lesson = LESSONS.get(record["lesson"])
    if lesson and lesson.game == record["game"] and start(lesson).position == attempt.game.positions[0]:
        return InLesson
    return InPuzzle if record["kind"] == "puzzle" else Idle


class InLesson(State):
    gives_hints = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lesson = LESSONS[self.attempt.record["lesson"]]
        self._asked = False  # an exercise points at the way on only when Hint is pressed
        self._guidance = finish(guide(self._lesson, self.game))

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

    def press(self, command: Command, number: int) -> Next:
        self._asked |= command == "hint"
        return self


class InPuzzle(Idle):
    """The solver follows every move, which is part of the puzzle and does not count as help."""

    def tasks(self) -> list[Task[Any] | None]:
        return [] if self.game.won else [self.context.outlook.verdict]

    def settle(self) -> Next:
        return Ended(self.context) if self.game.won and not self.context.outlook.closed else self

    def advice(self) -> Advice:
        verdict = self.context.outlook.verdict.result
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

    def press(self, command: Command, number: int) -> Next:
        return self if command == "close" else super().press(command, number)

    def _rest_is_easy(self) -> bool:
        line = self._finish()
        return bool(line) and not needs_skill(line)
