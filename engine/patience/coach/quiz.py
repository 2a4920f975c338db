"""Positions in which the player is to find a good move, on a copy."""

from typing import Any

from ..game import Game
from ..player.plan import Plan
from ..records.choosing import as_copy
from ..records.moves import write_line
from ..review.compare import Comparison, compare
from ..review.mistakes import Mistake
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.phrase import Refusal, joined
from .advice import Advice, Command, button, pointing, quiet_button, saying, thinking
from .context import Context
from .outlook import count_hidden, turns_up_unknown
from .state import Next, State, check_step
from .stepping import Aside


class Quiz(State):
    """The player's gestures are judged until they turn up a card. One that would turn up a "??" is not played."""

    copy: Game

    def __init__(self, context: Context, start: Game) -> None:
        super().__init__(context)
        self.start, self.copy = start, start.copy()
        self.held: Plan = []

    @property
    def tried(self) -> Plan:
        return [*map(self.copy.gesture, range(self.start.cursor, self.copy.cursor)), *self.held]

    def judge(self, moves: list[Move]) -> None:
        """Begin to judge all that has been tried, which may be nothing."""
        raise NotImplementedError

    def play(self, gesture: list[Move]) -> Next:
        if count_hidden(self.copy) < count_hidden(self.start):
            raise Refusal(say.CARD_TURNED_UP())
        self.held = [gesture] if turns_up_unknown(self.copy, gesture) else []
        if not self.held:
            self.copy.make(gesture)
        return self._judged()

    def step(self, by: int) -> Next:
        cursor = self.copy.cursor + (0 if self.held and by < 0 else by)
        check_step(by, cursor >= self.start.cursor and self.copy.go_to(cursor))
        self.held = []
        return self._judged()

    def press(self, command: Command, number: int) -> Next:
        if command != "again":
            return super().press(command, number)
        self.copy.go_to(self.start.cursor)
        self.held = []
        return self._judged()

    def _judged(self) -> Next:
        self.judge([move for gesture in self.tried for move in gesture])
        return self


def answer_to(review: State, start: Game, mistake: Mistake) -> Aside:
    text = joined(mistake.advice, mistake.reason)
    return Aside(review, start, mistake.better_gestures, text, mistake.played_gestures)


class Retrying(Quiz):
    """The position before a mistake of the review."""

    parent: State

    def __init__(self, review: State, start: Game, mistake: Mistake) -> None:
        super().__init__(review.context, start)
        self.parent, self._mistake = review, mistake
        self._judging: Task[Comparison] | None = None
        self._hinted = False

    def judge(self, moves: list[Move]) -> None:
        self._judging = (
            Task(compare(*self.start.so_far(), moves, self.context.study.chances)) if moves else None
        )

    def tasks(self) -> list[Task[Any] | None]:
        return [self._judging]

    def suggestion(self) -> list[Move]:
        tried, better = self.tried, self._mistake.better_gestures
        on_the_way = self._hinted and not self.held and tried == better[: len(tried)] != better
        return better[len(tried)] if on_the_way else []

    def advice(self) -> Advice:
        advice = self._verdict()
        if gesture := self.suggestion() or (self.held and self.held[0]):
            advice["point"] = pointing(self.copy, gesture)
        return advice

    def _verdict(self) -> Advice:
        answer, again = quiet_button("answer", say.SEE_ANSWER), button("again", say.TRY_AGAIN)
        play_on = button("play_on", say.PLAY_ON)
        if not self._judging:
            return saying(
                self._mistake.reason if self._hinted else say.FIND_BETTER(number=self.start.played + 1),
                answer,
            )
        if not (judged := self._judging.result):
            return thinking()
        if judged.cost:
            return saying(judged.reason, again, answer, play_on) | {"tone": "wrong"}
        if not judged.committed:
            return saying(say.NOTHING_LOST_YET(), answer, again, play_on)
        done = button("close", say.BACK_TO_REVIEW)
        return saying(judged.reason, done, play_on) | {"tone": "right", "closable": False}

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "hint":
                self._hinted = True
                return self if self.suggestion() else self.press("again", 0)
            case "answer":
                return answer_to(self.parent, self.start, self._mistake)
            case "play_on":
                line = write_line(self.copy, self.copy.cursor)
                self.context.next_attempt = as_copy(self.attempt.record, line)
                return self
        return super().press(command, number)
