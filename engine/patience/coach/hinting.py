"""A hint, watching the hints play, and asking why another move is not as good."""

from typing import Any

from ..review.compare import Comparison, compare
from ..rules.table import Move
from ..words import coach as say
from .advice import Advice, Command, button, pointing, saying, thinking
from .idle import out_of_moves
from .state import REST, Next, State
from .task import Task


class Hinting(State):
    def suggestion(self) -> list[Move]:
        hint = self.context.outlook.hint.result
        return hint.gesture if hint else []

    def settle(self) -> Next:
        if self.game.won:
            return REST
        self.attempt.used("hints")
        return self

    def advice(self) -> Advice:
        outlook = self.context.outlook
        if not (hint := outlook.hint.result):
            return out_of_moves(outlook, coaching=True) if outlook.stuck.done else thinking()
        advice = saying(hint.reason, button("follow", say.PLAY_IT), button("why_not", say.WHY_NOT))
        return advice | {"point": pointing(self.game, hint.gesture)}

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "follow" if gesture := self.suggestion():
                self.play_own(gesture)
                return REST
            case "why_not":
                return Trying(self.context)
            case "close":
                self.context.outlook.closed = self.context.outlook.stuck.done
        return super().press(command, number)


class Watching(Hinting):
    def settle(self) -> Next:
        return REST if self.context.outlook.stuck.done else super().settle()

    def advice(self) -> Advice:
        advice = super().advice() | {"buttons": [button("close", say.STOP)], "closable": False}
        advice["interrupt"] = "close"
        return advice | {"next": "follow"} if self.suggestion() else advice

    def press(self, command: Command, number: int) -> Next:
        following = super().press(command, number)
        return self if command == "follow" else following


class Trying(State):
    """The player's next gesture is judged and not played, so that it turns up no card."""

    _tried: list[Move]
    _judging: Task[Comparison] | None = None

    def tasks(self) -> list[Task[Any] | None]:
        return [self._judging]

    def play(self, gesture: list[Move]) -> Next:
        self._tried, self._judging = gesture, Task(compare(*self.game.so_far(), gesture))
        return self

    def advice(self) -> Advice:
        if not self._judging:
            return saying(say.MAKE_YOUR_MOVE())
        judged, buttons = self._judging.result, (button("keep", say.PLAY_MINE), button("hint", say.SHOW_HINT))
        advice = saying(judged.reason, *buttons) if judged else thinking()
        return advice | {"point": pointing(self.game, self._tried)}

    def press(self, command: Command, number: int) -> Next:
        if command == "keep" and self._judging:
            self.play_own(self._tried)
            return REST
        return super().press(command, number)
