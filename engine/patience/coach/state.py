"""What every state of the coach can do. Whatever happens to a state, it returns the one that follows."""

from __future__ import annotations

from typing import Any

from ..game import Game
from ..review.compare import compare
from ..rules.table import Move
from ..searching import Task
from ..words.phrase import Refusal
from ..words.session import NOTHING_TO_REDO, NOTHING_TO_UNDO
from .advice import Advice, Command
from .context import Context


class State:
    copy: Game | None = None  # on the table in place of the player's own game, which stays where it was
    parent: State | None = None  # that it goes back to, and whose buttons stay in use meanwhile
    title = ""  # for the heading, in place of the deal's name

    def __init__(self, context: Context) -> None:
        self.context, self.attempt, self.game = context, context.attempt, context.game

    def tasks(self) -> list[Task[Any] | None]:
        """The thinking that this state needs, the most urgent first."""
        return []

    @property
    def gives_hints(self) -> bool:
        """Whether Hint is its own to answer."""
        return bool(self.copy)

    def advice(self) -> Advice:
        raise NotImplementedError

    def suggestion(self) -> list[Move]:
        """The gesture that the player is being advised to make, if any."""
        return []

    def settle(self) -> Next:
        """Act on whatever has been thought of, or played, since the last request."""
        return self

    def press(self, command: Command, number: int) -> Next:
        """A button that neither it nor its parent has was on the screen too long, and does nothing."""
        if command == "close":
            return self.parent
        following = self.parent.press(command, number) if self.parent else self
        return self if following is self.parent and command not in ("scrub", "choose") else following

    def play(self, gesture: list[Move]) -> Next:
        """The player has made a gesture on the table."""
        before, options = self.game.so_far(), self.context.options
        self.context.play(gesture)
        if options.warn:
            self.context.outlook.last_move = Task(compare(*before, gesture))
        return REST

    def step(self, by: int) -> Next:
        """The player has pressed Undo (-1) or Redo (1)."""
        check_step(by, self.attempt.go_to(self.game.cursor + by))
        return REST


Next = State | None
REST = None  # the coach goes back to saying only what needs no question


def check_step(by: int, moved: bool) -> None:
    if not moved:
        raise Refusal(NOTHING_TO_UNDO() if by < 0 else NOTHING_TO_REDO())
