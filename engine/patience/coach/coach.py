"""The coach of one attempt: its one state, and the thinking that goes on in every state."""

from collections.abc import Callable
from typing import Any, get_args

from ..game import Game
from ..records.attempt import Attempt
from ..review.chance import calibrated
from ..rules.table import Move
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal
from .advice import Advice, Button, Command
from .context import Context
from .ending import given_up
from .hinting import Hinting, Watching
from .options import Options
from .reviewing import Reviewing
from .state import Next, State
from .stepping import Replaying
from .task import Task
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
    def __init__(self, attempt: Attempt, options: Options) -> None:
        self.context, record = Context(attempt, options), attempt.record
        self._resting = resting_state(attempt)
        from_link = record["moves"] and "link" in record["aids"] and not record["touched"]
        self._enter(Replaying(self.context) if from_link else None)

    def _enter(self, following: Next) -> None:
        self.state: State = following or self._resting(self.context)

    @property
    def shown(self) -> Game:
        return self.state.copy or self.context.game

    @property
    def next_attempt(self) -> Attempt | None:
        return self.context.next_attempt

    def press(self, command: Command, value: int | None = None) -> None:
        if command not in get_args(Command):
            raise KeyError(f"The coach has no command called {command!r}.")
        if command in QUESTIONS and not self.context.options.coach:
            raise Refusal(say.COACH_IS_OFF())
        if command == "end":
            self._enter(given_up(self.context))
        elif command in QUESTIONS and not (command == "hint" and self.state.gives_hints):
            self._enter(QUESTIONS[command](self.context))
        else:
            self._enter(self.state.press(command, value or 0))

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

    def think(self, more_time: Callable[[], bool]) -> None:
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
