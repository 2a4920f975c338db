"""The coach of one attempt: its one state, and the thinking that goes on in every state."""

from collections.abc import Callable
from typing import Any, get_args

from ..game import Game
from ..records.attempt import Attempt
from ..records.shelf import Shelf
from ..review.calibration import calibrated
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal
from .advice import Advice, Button, Command
from .context import Context
from .ending import given_up
from .hinting import Hinting, Watching
from .idle import finish_game
from .marking import Marker
from .options import Options
from .practising import Explaining, Picking, Practising, Run
from .quiz import Quiz
from .reviewing import Reviewing
from .state import REST, Next, State
from .stepping import Replaying
from .teaching import resting_state
from .verdicts import Deciding, Rewinding

QUESTIONS: dict[Command, Callable[[Context], State]] = {
    "hint": Hinting,
    "watch": Watching,
    "verdict": Deciding,
    "rewind": Rewinding,
    "review": Reviewing,
}


class Coach:
    def __init__(self, attempt: Attempt, options: Options, now: int) -> None:
        self._asked = 0
        self.context, record = Context(attempt, options, now), attempt.record
        self.marker = Marker(self.context)
        self._resting = resting_state(attempt)
        from_link = record["moves"] and "link" in record["aids"] and not record["touched"]
        self._enter(Replaying(self.context) if from_link else REST)

    def _enter(self, following: Next) -> None:
        self.state: State = following or self._resting(self.context)

    @property
    def shown(self) -> Game:
        return self.state.copy or self.context.game

    @property
    def practised(self) -> str | None:
        if not isinstance(self.state, Picking | Practising | Explaining):
            return None
        return self.state.run.habit.id if self.state.run.habit else ""

    @property
    def busy(self) -> bool:
        return bool(self.context.errands or self.next_task() or self.marker.busy)

    def press(self, command: Command, value: int | str | None = None) -> None:
        if command not in get_args(Command):
            raise KeyError(f"The coach has no command called {command!r}.")
        if command in (*QUESTIONS, "practice") and not self.context.options.coach:
            raise Refusal(say.COACH_IS_OFF())
        if (
            command in (*QUESTIONS, "finish", "end")
            and command != "hint"
            and isinstance(self.state, Quiz | Explaining)
        ):
            raise Refusal(say.NOT_YOUR_GAME())
        self._asked += command in QUESTIONS
        if command == "end":
            self._enter(given_up(self.context))
        elif command == "finish":
            finish_game(self.context)
            self._enter(REST)
        elif command == "practice":
            self._enter(Picking(Run(self.context, str(value or ""))))
        elif command in QUESTIONS and not (command == "hint" and self.state.gives_hints):
            self._enter(QUESTIONS[command](self.context))
        else:
            self._enter(self.state.press(command, value if isinstance(value, int) else 0))

    def play(self, gesture: list[Move]) -> None:
        self._enter(self.state.play(gesture))

    def step(self, by: int) -> None:
        self._enter(self.state.step(by))

    def keep_up(self) -> None:
        """Follow the attempt, and whatever has been thought of."""
        attempt = self.context.attempt
        if attempt.record["touched"] and not attempt.ended:
            if self._shows_verdict:
                attempt.used("solver")
            if self._shows_chance:
                attempt.used("hints")
        if self.context.outlook.dead_end:
            attempt.reach_dead_end()
        while (following := self.state.settle()) is not self.state:
            self._enter(following)

    def think(self, shelf: Shelf, more_time: Callable[[], bool]) -> None:
        if errands := self.context.errands:
            errands[0](shelf)
            del errands[0]
        elif not self.next_task():
            self.marker.think(shelf, more_time)
        while (task := self.next_task()) and more_time():
            task.step()

    def next_task(self) -> Task[Any] | None:
        """What was asked for comes first. The hint is worked out ahead, and tells when the game is over."""
        tasks, outlook = self.state.tasks(), self.context.outlook
        if not self.context.game.won:
            tasks.append(outlook.stuck if outlook.no_hint else outlook.hint)
            tasks += [outlook.chance] * self._shows_chance + [outlook.verdict] * self._shows_verdict
        return next((task for task in tasks if task and not task.done), None)

    def advice(self) -> Advice:
        advice = self.state.advice()
        if advice.get("spoken"):
            advice["asked"] = self._asked
        if self.state.copy:
            advice["clockStopped"] = True
        elif not self.context.game.won and (live := self._live()):
            advice["live"] = live
        return advice

    @property
    def _shows_verdict(self) -> bool:
        return self.context.options.live and not self.context.game.unknown

    @property
    def _shows_chance(self) -> bool:
        return self.context.options.chance and calibrated(self.context.game.rules)

    def _live(self) -> Button | None:
        parts, outlook = [], self.context.outlook
        if self._shows_chance:
            chance = outlook.chance.result
            parts.append(say.WAITING() if chance is None else say.CHANCE(percent=percent(chance)))
        if self._shows_verdict:
            verdict = self.context.knowledge.verdict(self.context.game.cursor)
            parts.append(say.LIVE[verdict]() if outlook.verdict.done else say.WAITING())
        do: Command = "verdict" if self._shows_verdict else "review"
        return {"label": " · ".join(parts), "do": do} if parts else None
