"""The coach at rest in a lesson or a puzzle, where it speaks after every move."""

from typing import Any

from ..habits.habits import habits_of
from ..records.attempt import Attempt
from ..rules.shift import carry
from ..rules.table import Move
from ..searching import Task, finish
from ..teaching.guide import guide, start
from ..teaching.lessons import LESSONS, lessons_of
from ..teaching.puzzles import routine_finish
from ..words import coach as say
from .advice import Advice, Button, Command, button, pointing, quiet_button, saying
from .context import Context
from .ending import Ended
from .idle import Idle
from .state import REST, Next, State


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
        self._lesson = lesson = LESSONS[self.attempt.record["lesson"]]
        self._asked = False  # a problem points at the way on only when Hint is pressed
        self._guidance = guidance = finish(guide(lesson, self.game))
        self.title = lesson.title()
        if guidance.steps > 1:
            self.title = say.LESSON_STEP(name=self.title, step=guidance.step, steps=guidance.steps)

    def suggestion(self) -> list[Move]:
        move = self._guidance.move
        shown = move and (self._guidance.pointed or self._asked)
        return carry(self.game.table, self.game.position, move) if move and shown else []

    def advice(self) -> Advice:
        advice = saying(self._guidance.text, *self._buttons()) | {"closable": False, "clockStopped": True}
        return advice | {"point": pointing(self.game, gesture)} if (gesture := self.suggestion()) else advice

    def _buttons(self) -> list[Button]:
        if self._guidance.state == "wrong":
            return [button("undo", say.TAKE_BACK), button("restart", say.RESTART)]
        if self._guidance.state == "playing":
            way_on = button("follow", say.PLAY_IT) if self.suggestion() else button("hint", say.SHOW_ME)
            return [way_on, quiet_button("leave", say.LEAVE_LESSON)]
        names = [lesson.id for lesson in lessons_of(self.game.rules.id)]
        following = names[names.index(self._lesson.id) + 1 :][:1]
        taught = [habit.id for habit in habits_of(self.game.rules) if habit.lesson == self._lesson.id]
        return [
            *(button("lesson", say.NEXT_LESSON, name) for name in following),
            *(button("practice", say.PRACTISE, name) for name in taught),
            button("leave", say.PLAY_A_GAME),
        ]

    def press(self, command: Command, number: int) -> Next:
        if command == "follow" and (gesture := self.suggestion()):
            self.context.play(gesture)
            return REST
        self._asked |= command == "hint"
        return self


class InPuzzle(State):
    """The solver follows every move, which is part of the puzzle and does not count as help."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = self.game
        self._routine = routine_finish(game.table, game.position) if game.played and not game.won else None

    def tasks(self) -> list[Task[Any] | None]:
        return [] if self.game.won or self._routine else [self.context.outlook.verdict]

    def settle(self) -> Next:
        return Ended(self.context) if self.game.won and not self.context.outlook.closed else self

    def advice(self) -> Advice:
        verdict = self.context.outlook.verdict.result
        if self.game.won:
            return {}
        if not self.game.played:
            advice = saying(say.PUZZLE())
        elif self._routine:
            advice = saying(say.PUZZLE_CRACKED(), button("follow", say.FINISH))
            if not self.attempt.record["result"]:  # or Undo could never get back past this point
                advice["next"] = "follow"
        elif verdict == "lost":
            buttons = button("undo", say.TAKE_BACK), button("restart", say.RESTART)
            advice = saying(say.PUZZLE_WRONG(), *buttons)
        elif verdict == "unknown":
            advice = saying(say.NO_WIN_FOUND(), button("undo", say.TAKE_BACK))
        else:
            advice = saying(say.PUZZLE_ALIVE() if verdict else say.THINKING(), spoken=False)
        return advice | {"closable": False}

    def press(self, command: Command, number: int) -> Next:
        if command == "follow" and self._routine:
            self.attempt.play(self._routine)
            return REST
        return self
