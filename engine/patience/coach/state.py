"""What every state of the coach can do. A button named "x" calls the present state's `on_x`, if it has one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..records.record import GameRecord
from ..rules.table import Move
from .advice import Advice
from .task import Task

if TYPE_CHECKING:
    from .coach import Coach


class State:
    copy: Game | None = None  # on the table in place of the player's own game, which stays where it was
    parent: State | None = None  # that it goes back to, and whose buttons stay in use meanwhile
    needs_records = False  # whether it is waiting for `learn_of`

    def __init__(self, coach: Coach) -> None:
        self.coach, self.attempt, self.game = coach, coach.attempt, coach.attempt.game

    def tasks(self) -> list[Task[Any]]:
        """The thinking that this state needs, the most urgent first."""
        return []

    def learn_of(self, records: list[GameRecord]) -> None:
        """Take what is needed from the stored attempts at this game."""

    def settle(self) -> None:
        """Act on whatever has been thought of, or played, since the last request."""

    def advice(self) -> Advice:
        raise NotImplementedError

    def suggestion(self) -> list[Move]:
        """The gesture that the player is being advised to make, if any."""
        return []

    def play(self, gesture: list[Move]) -> None:
        """The player has made a gesture on the table."""
        self.coach.play(gesture)

    def step(self, by: int) -> bool:
        """The player has pressed Undo (-1) or Redo (1). False if there is nothing to do."""
        self.coach.rest()
        return self.attempt.go_to(self.game.cursor + by)

    def on_close(self) -> None:
        if self.parent:
            self.coach.state = self.parent
        else:
            self.coach.rest()
