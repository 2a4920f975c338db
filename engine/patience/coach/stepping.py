"""States that play through a line of moves, by themselves or a step at a time."""

from typing import Any

from ..game import Game
from ..player.plan import Plan
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.phrase import Refusal, Words
from .advice import Advice, Button, Command, button, pointing, saying
from .outlook import turns_up_unknown
from .state import Next, State, check_step


def with_line(game: Game, line: Plan) -> Game:
    """A copy of the game at its present move, on which Redo plays the line, as far as its cards have names."""
    copy = game.copy()
    del copy.line[copy.played :], copy.positions[copy.played + 1 :], copy.stops[copy.cursor + 1 :]
    for gesture in line:
        if turns_up_unknown(copy, gesture):
            break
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
            return saying(text, *[button("replay", say.REPLAY)] * (self.shown.cursor > self.first), *more)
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
    """A line from some position, on a copy. An arrow shows its next gesture, and at first a worse one beside it."""

    copy: Game
    parent: State

    def __init__(
        self, parent: State, start: Game, line: Plan, text: Words, worse: Plan | None = None
    ) -> None:
        super().__init__(parent.context)
        self.parent, self.text = parent, text
        self.copy, self.first = with_line(start, line), start.cursor
        self._line, self._worse = line, worse or []

    def tasks(self) -> list[Task[Any] | None]:
        return self.parent.tasks()

    def arrows(self) -> Advice:
        arrows, done = Advice(), self.copy.cursor - self.first
        if done < len(self._line):
            arrows["point"] = pointing(self.copy, self._line[done])
        if self._line[:done] == self._worse[:done] and self._worse[done:][:1] not in (
            [],
            self._line[done:][:1],
        ):
            arrows["instead"] = pointing(self.copy, self._worse[done])
        return arrows

    def advice(self) -> Advice:
        advice, behind = self.controls(self.text) | self.arrows(), self.parent.advice()
        if "review" in behind:
            advice["review"] = behind["review"]
        if "choices" in behind:
            advice["choices"] = behind["choices"]
        return advice | {"spoken": self.text.spoken}
