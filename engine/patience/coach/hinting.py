"""A hint, watching the hints play, and asking why another move is not as good."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..review.compare import Comparison, compare
from ..rules.table import Move
from ..words import coach as say
from .advice import Advice, button, pointing, saying, thinking
from .idle import out_of_moves
from .state import State
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach


class Hinting(State):
    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        if not self.game.won:
            self.attempt.used("hints")

    def suggestion(self) -> list[Move]:
        hint = self.coach.outlook.hint.result
        return hint.gesture if hint else []

    def settle(self) -> None:
        if self.game.won:
            self.coach.rest()
            self.coach.state.settle()

    def advice(self) -> Advice:
        outlook = self.coach.outlook
        if not (hint := outlook.hint.result):
            return out_of_moves(outlook, coaching=True) if outlook.stuck.done else thinking()
        advice = saying(hint.reason, button("follow", say.PLAY_IT), button("why_not", say.WHY_NOT))
        return advice | {"point": pointing(self.game, hint.gesture)}

    def on_follow(self) -> None:
        if gesture := self.suggestion():
            self.attempt.play(gesture)
            self.coach.rest()

    def on_why_not(self) -> None:
        self.coach.state = Trying(self.coach)

    def on_close(self) -> None:
        self.coach.outlook.closed = self.coach.outlook.stuck.done
        self.coach.rest()


class Watching(Hinting):
    def settle(self) -> None:
        if self.game.won or self.coach.outlook.stuck.done:
            self.coach.rest()
            self.coach.state.settle()

    def advice(self) -> Advice:
        advice = super().advice() | {"buttons": [button("close", say.STOP)], "closable": False}
        return advice | {"interrupt": "close", "next": "follow" if self.suggestion() else ""}

    def on_follow(self) -> None:
        if gesture := self.suggestion():
            self.attempt.play(gesture)


class Trying(State):
    """The player's next gesture is judged and not played, so that it turns up no card."""

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        self._tried: list[Move] = []
        self._judging: Task[Comparison] | None = None

    def tasks(self) -> list[Task[Any]]:
        return [self._judging] if self._judging else []

    def play(self, gesture: list[Move]) -> None:
        self._tried, self._judging = gesture, Task(compare(*self.game.so_far(), gesture))

    def advice(self) -> Advice:
        if not self._judging:
            return saying(say.MAKE_YOUR_MOVE())
        point = pointing(self.game, self._tried)
        if not (judged := self._judging.result):
            return thinking() | {"point": point}
        buttons = button("keep", say.PLAY_MINE), button("hint", say.SHOW_HINT)
        return saying(judged.reason, *buttons) | {"point": point}

    def on_keep(self) -> None:
        if self._tried:
            self.attempt.play(self._tried)
            self.coach.rest()
