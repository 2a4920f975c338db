"""States that play through a line of moves, by themselves or a step at a time."""

from typing import Any

from ..game import Game
from ..player.plan import Plan
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Refusal, Words
from .advice import Advice, Button, Command, button, pointing, saying
from .context import Context
from .state import Next, State, check_step
from .task import Task


def with_line(game: Game, line: Plan) -> Game:
    """A copy of the game at its present move, on which Redo plays the line."""
    copy = game.copy()
    for gesture in line:
        copy.make(gesture)
    copy.go_to(game.cursor)
    return copy


def move_by_move(game: Game, moves: int) -> Game:
    """A copy of the game's first moves, in which each is a gesture of its own."""
    copy = game.copy()
    copy.line, copy.positions = copy.line[:moves], copy.positions[: moves + 1]
    copy.stops, copy.cursor = list(range(moves + 1)), moves
    return copy


class Stepping(State):
    playing = False
    first = 0  # the gesture that the line starts from

    @property
    def shown(self) -> Game:
        return self.copy or self.game

    @property
    def moves_left(self) -> int:
        return len(self.shown.line) - self.shown.played

    def controls(self, text: str, *more: Button) -> Advice:
        """While the line runs, the moves themselves are read out, so the text is not."""
        if not self.moves_left:
            return saying(text, button("replay", say.REPLAY), *more)
        if self.playing:
            advice = saying(text, button("hold", say.PAUSE), *more, spoken=False)
            return advice | {"next": "tick", "interrupt": "hold"}
        return saying(text, button("run", say.PLAY), button("step", say.STEP), *more)

    def go_to(self, cursor: int) -> bool:
        return cursor >= self.first and (self.copy or self.attempt).go_to(cursor)

    def press(self, command: Command, number: int) -> Next:
        if command not in ("run", "hold", "step", "tick", "replay"):
            return super().press(command, number)
        if command != "tick":
            self.playing = command in ("run", "replay")
        if command in ("step", "tick", "replay"):
            self.go_to(self.first if command == "replay" else self.shown.cursor + 1)
        return self

    def play(self, gesture: list[Move]) -> Next:
        if not self.copy:
            return super().play(gesture)
        self.playing = False
        raise Refusal(say.ONLY_A_SHOWING())

    def step(self, by: int) -> Next:
        self.playing = False
        check_step(by, self.go_to(self.shown.cursor + by))
        return self


class Replaying(Stepping):
    """A game from a link, which becomes the player's with their first move."""

    def advice(self) -> Advice:
        text = say.SHARED_GAME(number=self.game.played, total=len(self.game.line))
        return self.controls(text, button("close", say.TAKE_OVER)) | {"closable": False}


class Aside(Stepping):
    """A line on a copy, such as a friend's game, from which the coach goes back to the state that it was in."""

    copy: Game
    parent: State

    def __init__(
        self, context: Context, copy: Game, text: Words, parent: State, playing: bool = False
    ) -> None:
        super().__init__(context)
        self.copy, self.first, self._text = copy, copy.cursor, text
        self.parent, self.playing = parent, playing

    def tasks(self) -> list[Task[Any] | None]:
        return self.parent.tasks()

    def advice(self) -> Advice:
        advice = self.controls(self._text) | {"spoken": self._text.spoken}
        if self.moves_left:
            advice["point"] = pointing(self.copy, self.copy.gesture(self.copy.cursor))
        if sheet := self.parent.advice().get("review"):
            advice["review"] = sheet
        return advice
