"""One attempt on the table, and the player's hands on it. The coach joins once its code has arrived."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..cards import code
from ..coach.options import Options
from ..game import Game
from ..play.gestures import dropped, tapped
from ..records.attempt import Attempt, Moment
from ..rules.notation import parse_pile
from ..rules.safe import collect_refusal, safe_moves
from ..rules.shift import carried
from ..rules.table import STOCK, Move
from ..words import session as say
from ..words.phrase import Refusal

if TYPE_CHECKING:
    from ..coach.advice import Advice, Command
    from ..coach.coach import Coach
    from ..records.shelf import Shelf
    from .protocol import Gesture


class Seat:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.options = Options()
        self.coach: Coach | None = None
        self.moment = Moment(0, "", 0)  # of the request that is being answered

    @property
    def game(self) -> Game:
        """The game on the table: the player's own, or a copy that the coach is showing."""
        return self.coach.shown if self.coach else self.attempt.game

    def coached(self) -> Coach:
        from ..coach.coach import Coach

        self.coach = self.coach or Coach(self.attempt, self.options, self.moment.now)
        return self.coach

    def follow(self, options: Options) -> None:
        self.options = options
        if self.coach:
            self.coach.context.options, self.coach.context.now = options, self.moment.now

    @property
    def title(self) -> str:
        """What the heading says in place of the deal's name, if anything."""
        return self.coach.state.title if self.coach else ""

    @property
    def practised(self) -> str | None:
        """The id of the habit that is being practised, "" for all of them, or None outside practice."""
        return self.coach.practised if self.coach else None

    @property
    def busy(self) -> bool:
        """Whether there is more to think about."""
        return not self.coach or self.coach.busy

    def press(self, command: Command, value: int | str | None = None) -> None:
        self.coached().press(command, value)

    def think(self, shelf: Shelf, more_time: Callable[[], bool]) -> None:
        self.coached().think(shelf, more_time)

    def keep_up(self) -> Attempt | None:
        """Let the coach follow the attempt. It may hand over another, to be put on the table."""
        if not self.coach:
            return None
        self.coach.keep_up()
        return self.coach.context.next_attempt

    def take_marked(self) -> list[Attempt]:
        """Other attempts that have been marked meanwhile, for the session to store."""
        if not self.coach:
            return []
        marked, self.coach.marker.marked = self.coach.marker.marked, []
        return marked

    def advice(self) -> Advice:
        return self.coach.advice() if self.coach else {}

    def move(self, intent: Gesture) -> None:
        """A tap or a drop, unless the card that the player took hold of is no longer there."""
        game = self.game
        source, count = parse_pile(game.rules, intent["pile"]), None
        if intent.get("deal") not in (None, game.deal):
            return
        if source != STOCK and "index" in intent:
            cards = game.table.cards(game.position, source)[intent["index"] :]
            if not cards or code(cards[0]) != intent.get("card"):
                return
            count = len(cards)
        self._refuse_if_won()
        if "target" in intent:
            self._play(
                dropped(game.table, game.position, source, count, parse_pile(game.rules, intent["target"]))
            )
        else:
            self._play(self._tapped(source, count or 1))

    def collect(self) -> None:
        self._refuse_if_won()
        if self.coach:
            self.coach.context.finish_closed = False
        table, position = self.game.table, self.game.position
        if not (moves := safe_moves(table, position)):
            raise Refusal(collect_refusal(table, position))
        self._play(moves)

    def step(self, by: int) -> None:
        """Undo (-1) or redo (1)."""
        if self.coach:
            self.coach.step(by)
        elif not self.attempt.go_to(self.game.cursor + by):
            raise Refusal(say.NOTHING_TO_UNDO() if by < 0 else say.NOTHING_TO_REDO())

    def _tapped(self, source: int, count: int) -> list[Move]:
        """A card that the coach points at goes where it points."""
        table, position = self.game.table, self.game.position
        pointed = self.coach.state.suggestion() if self.coach else []
        if pointed and carried(table, position, pointed)[::2] == (source, count):
            return pointed
        return tapped(table, position, source, count)

    def _play(self, gesture: list[Move]) -> None:
        if self.coach:
            self.coach.play(gesture)
        else:
            self.attempt.play(gesture, self.options.auto)

    def _refuse_if_won(self) -> None:
        if self.game.won:
            raise Refusal(say.ALREADY_WON())
