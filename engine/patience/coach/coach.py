"""What the player has asked of the coach, and the thinking that this needs."""

from collections.abc import Callable, Generator
from copy import copy
from typing import Any, Generic, Literal, TypeVar

from ..game import Game
from ..records.attempt import Attempt
from ..records.record import WINNABLE
from ..review.hint import Hint
from ..rules.safe import all_face_up
from ..rules.table import DRAW, FOUNDATION, STOCK, Move
from ..solver.stuck import stuck
from .knowledge import Knowledge, Verdict
from .review import hint_at, last_winnable, review

T = TypeVar("T")
Topic = Literal["", "hint", "watch", "verdict", "rewind", "show", "review", "replay"]

BUDGET = 60_000  # positions for a first answer
LONGER = 4  # each "think longer" multiplies it


class Task(Generic[T]):
    """A search that is run a step at a time."""

    def __init__(self, search: Generator[int, None, T]) -> None:
        self._search = search
        self.done = False
        self.result: T | None = None

    def step(self) -> None:
        try:
            next(self._search)
        except StopIteration as end:
            self.done, self.result = True, end.value


def needs_skill(line: list[Move]) -> bool:
    """Whether a line does more than draw and send cards home, so that playing it out counts as help."""
    return any(move != DRAW and move[1] < FOUNDATION for move in line)


class Coach:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self.game = attempt, attempt.game
        self.knowledge = Knowledge(self.game, attempt.record["kind"] in WINNABLE)
        untouched_link = attempt.record["kind"] == "shared" and not attempt.record["touched"]
        self.topic: Topic = "replay" if untouched_link else ""
        self.playing = False  # a line or a replay is stepping by itself
        self.live = False
        self.demo: Game | None = None  # "Show me" plays on a copy, so that the player's history stays
        self._about: object = None
        self.keep_up()

    def keep_up(self) -> None:
        """Follow the attempt. If the position has changed, every answer about the old one goes."""
        if self.live and self.attempt.record["touched"]:
            self.attempt.used("solver")
        if self._about is self.game.position:
            return
        self._about = self.game.position
        self.dismissed = False  # whether the player has closed what was said unasked
        if self.topic != "review":
            self.budget = BUDGET
        self.hint: Task[Hint | None] = Task(hint_at(self.game, self.game.cursor))
        self.stuck: Task[bool] = Task(stuck(self.game.table, self.game.position))
        self.verdict = self._verdict()
        self.nothing_unseen = self._nothing_unseen()

    def ask(self, topic: Topic) -> None:
        self.topic, self.demo, self.playing, self.dismissed = topic, None, False, False
        if topic in ("hint", "watch"):
            self.attempt.used("hints")
        elif topic in ("verdict", "rewind", "show", "review"):
            self.attempt.used("solver")
        if topic == "verdict" and self.verdict.result == "unknown":
            self.verdict = self._verdict()  # a review may have proved more since
        elif topic == "rewind":
            self.rewind = Task(last_winnable(self.knowledge, self.game.cursor, self.budget))
        elif topic == "review":
            self.review = Task(review(self.knowledge, self.budget))
        elif topic == "show":
            self._show()

    def close(self) -> None:
        unasked = not self.topic or (self.topic in ("hint", "watch") and self.stuck.done)
        self.ask("")
        self.dismissed = unasked

    def think_longer(self) -> None:
        self.budget *= LONGER
        self.verdict = self._verdict()
        self.ask(self.topic or "verdict")

    def think(self, more_time: Callable[[], bool]) -> None:
        while (task := self.next_task()) and more_time():
            task.step()
        if self.topic == "rewind" and self.rewind.result not in (None, -1):
            self.attempt.go_to(self.rewind.result or 0)
            self.ask("verdict")

    def next_task(self) -> Task[Any] | None:
        """What was asked for comes first. The hint is worked out ahead, and tells when the game is over."""
        tasks: list[Task[Any]] = []
        if self.topic == "verdict" or (self.nothing_unseen and not self.topic and not self.game.won):
            tasks.append(self.verdict)
        elif self.topic in ("review", "rewind"):
            tasks.append(getattr(self, self.topic))
        if not self.game.won and self.topic not in ("review", "show"):
            tasks.append(self.stuck if self.hint.done and not self.hint.result else self.hint)
            if self.live or self.nothing_unseen:
                tasks.append(self.verdict)
        return next((task for task in tasks if not task.done), None)

    def finish(self) -> list[Move]:
        """The rest of the game, if nothing is unseen and a winning line is in hand."""
        if not (self.nothing_unseen and self.verdict.result == "won"):
            return []
        return [move for gesture in self.knowledge.line(self.game.cursor) for move in gesture]

    def play_out(self) -> None:
        line = self.finish()
        if needs_skill(line):
            self.attempt.used("solver")
        if line:
            self.attempt.play(line)

    def take_over(self) -> None:
        """Make the moves shown so far the player's own."""
        if self.demo:
            for index in range(self.game.cursor, self.demo.cursor):
                self.attempt.play(self.demo.gesture(index))
            self.ask("")

    def _verdict(self) -> Task[Verdict]:
        return Task(self.knowledge.decide(self.game.cursor, self.budget))

    def _nothing_unseen(self) -> bool:
        so_far = self.game.positions[: self.game.played + 1]
        return all_face_up(so_far[-1]) and not all(position[STOCK] for position in reversed(so_far))

    def _show(self) -> None:
        game = self.game
        if self.knowledge.verdict(game.cursor) != "won":
            self.topic = "verdict"
            return
        demo = copy(game)
        demo.line, demo.positions, demo.stops = game.line[:], game.positions[:], game.stops[:]
        for gesture in self.knowledge.line(game.cursor):
            demo.make(gesture)
        demo.go_to(game.cursor)
        self.demo, self.playing = demo, True
