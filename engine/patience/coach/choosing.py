"""The few different ways on, ranked: from the player's own position, or from any move of the review."""

from typing import Any

from ..game import Game
from ..review.choices import Choice, choices
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.phrase import Refusal, Words, joined
from .advice import Advice, ChoiceSheet, Command, button, pointing
from .context import Context
from .state import REST, Next, State
from .stepping import Aside


class Choosing(State):
    gives_hints = True

    def __init__(self, context: Context, review: State | None = None) -> None:
        super().__init__(context)
        self.parent, self.copy = review, review.copy if review else None
        self._start: Game = self.copy or self.game
        self._ranking = Task(choices(*self._start.so_far(), context.study.chances if review else ()))
        self._chosen = 0
        self._spoken = False  # once the list has been used, its own buttons speak
        if self._start.position is self.game.position and not self.attempt.ended:
            self.attempt.note_hint()

    def tasks(self) -> list[Task[Any] | None]:
        return [self._ranking]

    def suggestion(self) -> list[Move]:
        ranked = self._ranking.result
        return ranked[self._chosen].gestures[0] if ranked else []

    def advice(self) -> Advice:
        ranked = self._ranking.result
        sheet: ChoiceSheet = {"note": "", "ways": [], "chosen": self._chosen, "buttons": []}
        if not ranked:
            sheet["note"] = say.NO_GOOD_MOVE() if self._ranking.done else say.THINKING()
            return {"choices": sheet, "spoken": sheet["note"] if self._ranking.done else ""}
        sheet["ways"] = [
            {
                "name": way.name,
                "reason": way.reason,
                "spoken": _in_words(way).spoken,
                "costly": bool(way.cost),
            }
            for way in ranked
        ]
        sheet["buttons"] = [button("follow", say.PLAY_IT)] * (not self.copy) + [button("show", say.SHOW_ME)]
        spoken = "" if self._spoken else joined(say.WAYS_ON(n=len(ranked)), _in_words(ranked[0])).spoken
        return {"choices": sheet, "spoken": spoken, "point": pointing(self._start, self.suggestion())}

    def play(self, gesture: list[Move]) -> Next:
        if self.copy:
            raise Refusal(say.ONLY_A_REVIEW())
        return super().play(gesture)

    def step(self, by: int) -> Next:
        return self.parent.step(by) if self.parent else super().step(by)

    def press(self, command: Command, number: int) -> Next:
        ranked = self._ranking.result or []
        self._spoken = bool(ranked) and command != "hint"
        match command:
            case "hint":
                return self
            case "done":
                return self.parent
            case "choose" if 0 <= number < len(ranked):
                self._chosen = number
                return self
            case "follow" if ranked and not self.copy:
                self.context.play(self.suggestion())
                return REST
            case "show" if ranked:
                way = ranked[self._chosen]
                return Aside(self, self._start, way.gestures, way.reason).press("run", 0)
        return super().press(command, number)


def _in_words(way: Choice) -> Words:
    return say.WAY_ON(moves=way.name, reason=way.reason)
