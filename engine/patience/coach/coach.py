"""The coach of one attempt: its one state, and the thinking that goes on in every state."""

from collections.abc import Callable
from typing import Any

from ..game import Game
from ..records.attempt import Attempt
from ..records.record import WINNABLE
from ..review.chance import calibrated
from ..rules.table import Move
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal
from .advice import Advice, Button
from .ending import Ended
from .hinting import Hinting, Watching
from .idle import Idle
from .knowledge import Knowledge
from .options import Options
from .outlook import Outlook
from .replaying import Replaying
from .reviewing import Reviewing
from .state import State
from .study import Study
from .task import Task
from .teaching import resting_state
from .verdicts import Deciding, Rewinding

# What the player may ask for in any state.
QUESTIONS: dict[str, type[State]] = {
    "hint": Hinting,
    "watch": Watching,
    "verdict": Deciding,
    "rewind": Rewinding,
    "review": Reviewing,
}


class Coach:
    def __init__(self, attempt: Attempt, options: Options) -> None:
        self.attempt, self.game, self.options = attempt, attempt.game, options
        self.knowledge = Knowledge(self.game, attempt.record["kind"] in WINNABLE)
        self.outlook = Outlook(self.game, self.knowledge)
        self.next_attempt: Attempt | None = None  # for the session to put on the table
        self.finish_closed = self.finish_spoken = False  # the offer to finish is made once, not at every move
        self._study: Study | None = None
        self._resting = resting_state(attempt)
        self.state: State
        self.rest()
        if attempt.record["moves"] and "link" in attempt.record["aids"] and not attempt.record["touched"]:
            self.state = Replaying(self)

    @property
    def shown(self) -> Game:
        return self.state.copy or self.game

    @property
    def study(self) -> Study:
        """The review of the moves played, which is kept for as long as they stay the same."""
        if not self._study or self._study.moves != self.game.line[: self.game.played]:
            self._study = Study(self.attempt)
        return self._study

    def rest(self) -> None:
        """Go back to saying only what needs no question."""
        self.state = self._resting(self)

    def press(self, name: str, value: int | None = None) -> None:
        """A button that the present state does not have was on the screen too long, and does nothing."""
        states = filter(None, (self.state, self.state.parent))
        if action := next(filter(None, (getattr(state, f"on_{name}", None) for state in states)), None):
            action(*([] if value is None else [value]))
        elif name in QUESTIONS:
            if not self.options.coach:
                raise Refusal(say.COACH_IS_OFF())
            self.state = QUESTIONS[name](self)
        elif name == "end":
            self.end()

    def end(self) -> None:
        """Give up, and see the result."""
        if not self.attempt.record["touched"]:
            raise Refusal(say.NOT_BEGUN())
        self.attempt.give_up()
        self.state = Ended(self)

    def play(self, gesture: list[Move]) -> None:
        """Make a gesture of the player's own in their game."""
        before = self.game.copy()
        self.attempt.play(gesture, self.options.auto and self._resting is Idle)
        self.rest()
        if self.options.warn and isinstance(self.state, Idle):
            self.state.judge(before, gesture)

    def keep_up(self) -> None:
        """Follow the attempt. If the position has changed, every answer about the old one goes."""
        if self.outlook.position is not self.game.position:
            self.outlook = Outlook(self.game, self.knowledge)
        if self.attempt.record["touched"] and not self.attempt.ended:
            if self._shows_verdict:
                self.attempt.used("solver")
            if self._shows_chance:
                self.attempt.used("hints")
        if self.outlook.dead_end:
            self.attempt.reach_dead_end()
        self.state.settle()

    def think(self, more_time: Callable[[], bool]) -> None:
        while (task := self.next_task()) and more_time():
            task.step()

    def next_task(self) -> Task[Any] | None:
        """What was asked for comes first. The hint is worked out ahead, and tells when the game is over."""
        tasks, outlook = self.state.tasks(), self.outlook
        if not self.game.won:
            tasks.append(outlook.stuck if outlook.no_hint else outlook.hint)
            tasks += [outlook.chance] * self._shows_chance + [outlook.verdict] * self._shows_verdict
        return next((task for task in tasks if not task.done), None)

    def advice(self) -> Advice:
        advice = self.state.advice()
        if not (self.game.won or self.state.copy) and (live := self._live()):
            advice["live"] = live
        return advice

    @property
    def _shows_verdict(self) -> bool:
        return self.options.live and not self.game.unknown

    @property
    def _shows_chance(self) -> bool:
        return self.options.chance and calibrated(self.game.rules)

    def _live(self) -> Button | None:
        parts, chance = [], self.outlook.chance.result
        if self._shows_chance:
            parts.append(say.WAITING() if chance is None else say.CHANCE(percent=percent(chance)))
        if self._shows_verdict:
            verdict = self.knowledge.verdict(self.game.cursor)
            parts.append(say.LIVE[verdict]() if self.outlook.verdict.done else say.WAITING())
        do = "verdict" if self._shows_verdict else "review"
        return {"label": " · ".join(parts), "do": do} if parts else None
