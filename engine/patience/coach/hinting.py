"""A hint, watching the hints play, and asking why another move is not as good."""

from typing import Any

from ..review.compare import Comparison, compare
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from .advice import Advice, Command, button, pointing, saying, thinking
from .choosing import Choosing
from .idle import finishing_line, out_of_moves
from .outlook import turns_up_unknown
from .state import REST, Next, State


class Hinting(State):
    def tasks(self) -> list[Task[Any] | None]:
        outlook = self.context.outlook
        return [outlook.hint, outlook.verdict if outlook.nothing_unseen else None]

    def suggestion(self) -> list[Move]:
        hint = self.context.outlook.hint.result
        return hint.gesture if hint else []

    def settle(self) -> Next:
        if self.game.won:
            return REST
        self.attempt.used("hints")
        if self.suggestion():
            self.attempt.note_hint()
        return self

    def advice(self) -> Advice:
        context = self.context
        if not (hint := context.outlook.hint.result):
            return out_of_moves(context)
        last = button("finish", say.FINISH) if finishing_line(context) else button("why_not", say.WHY_NOT)
        advice = saying(hint.reason, button("follow", say.PLAY_IT), button("choices", say.CHOICES), last)
        return advice | {"point": pointing(self.game, hint.gesture)}

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "follow" if gesture := self.suggestion():
                self.context.play(gesture)
                return REST
            case "choices" if self.suggestion():
                return Choosing(self.context)
            case "why_not":
                return Trying(self.context)
            case "close":
                self.context.outlook.closed = self.context.outlook.stuck.done
        return super().press(command, number)


class Watching(Hinting):
    def tasks(self) -> list[Task[Any] | None]:
        return []

    def settle(self) -> Next:
        return REST if self.context.outlook.stuck.done else super().settle()

    def advice(self) -> Advice:
        advice = super().advice() | {"buttons": [button("close", say.STOP)], "closable": False}
        advice["interrupt"] = "close"
        if (gesture := self.suggestion()) and turns_up_unknown(self.game, gesture):
            advice["buttons"].insert(0, button("follow", say.PLAY_IT))  # the player has to name the card
        elif gesture:
            advice["next"] = "follow"
        return advice

    def press(self, command: Command, number: int) -> Next:
        if command == "follow" and (gesture := self.suggestion()):
            self.context.play_for_player(gesture, self.context.options.auto)
            return self
        return super().press(command, number)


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
            self.context.play(self._tried)
            return REST
        return super().press(command, number)
