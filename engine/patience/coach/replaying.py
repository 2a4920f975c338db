"""Watching moves that are not the player's own game: a shared link, a friend's game, a line from the review."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Words
from .advice import Advice, button, pointing
from .state import State
from .stepping import Stepping
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach


class Replaying(Stepping):
    """A game from a link, which becomes the player's with their first move."""

    def advice(self) -> Advice:
        again = [] if self.moves_left else [button("replay", say.REPLAY)]
        text = say.SHARED_GAME(number=self.game.played, total=len(self.game.line))
        return self.controls(text, *again, button("close", say.TAKE_OVER)) | {"closable": False}

    def play(self, gesture: list[Move]) -> None:
        self.coach.play(gesture)

    def step(self, by: int) -> bool:
        self.playing = False
        return self.attempt.go_to(self.game.cursor + by)

    def on_tick(self) -> None:
        self.attempt.go_to(self.game.cursor + 1)

    def on_replay(self) -> None:
        self.attempt.go_to(0)
        self.playing = True


class Aside(Stepping):
    """A line on a copy, from which the coach goes back to the state that it was in."""

    copy: Game
    parent: State

    def __init__(self, coach: Coach, copy: Game, text: Words, parent: State) -> None:
        super().__init__(coach)
        self.copy, self._first, self._text, self.parent = copy, copy.cursor, text, parent

    def tasks(self) -> list[Task[Any]]:
        return self.parent.tasks()

    def advice(self) -> Advice:
        again = [] if self.moves_left else [button("replay", say.REPLAY)]
        advice = self.controls(self._text, *again) | {"spoken": self._text.spoken, "clockStopped": True}
        if self.moves_left:
            advice["point"] = pointing(self.copy, self.copy.gesture(self.copy.cursor))
        if sheet := self.parent.advice().get("review"):
            advice["review"] = sheet
        return advice

    def step(self, by: int) -> bool:
        self.playing = False
        return self.copy.cursor + by >= self._first and self.copy.go_to(self.copy.cursor + by)

    def on_replay(self) -> None:
        self.copy.go_to(self._first)
        self.playing = True
