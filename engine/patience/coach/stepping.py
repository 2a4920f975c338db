"""States that play through a line of moves, by themselves or a step at a time."""

from ..game import Game
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Refusal
from .advice import Advice, Button, button, saying
from .state import State


def with_line(game: Game, line: list[list[Move]]) -> Game:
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

    @property
    def moves_left(self) -> int:
        return len(self.coach.shown.line) - self.coach.shown.played

    def controls(self, text: str, *more: Button) -> Advice:
        """While the line runs, the moves themselves are read out, so the text is not."""
        if not self.moves_left:
            return saying(text, *more)
        if self.playing:
            advice = saying(text, button("hold", say.PAUSE), *more, spoken=False)
            return advice | {"next": "tick", "interrupt": "hold"}
        return saying(text, button("run", say.PLAY), button("step", say.STEP), *more)

    def play(self, gesture: list[Move]) -> None:
        self.playing = False
        raise Refusal(say.ONLY_A_SHOWING())

    def on_tick(self) -> None:
        self.coach.shown.redo()

    def on_hold(self) -> None:
        self.playing = False

    def on_run(self) -> None:
        self.playing = True

    def on_step(self) -> None:
        self.on_hold()
        self.on_tick()
