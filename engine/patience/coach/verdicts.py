"""The solver's answers, with every card known: whether the game can be won, from where, and how."""

from typing import Any

from ..game import Game
from ..player.plan import Plan
from ..review.hint import line_reason
from ..searching import Search, Task
from ..words import coach as say
from ..words.layouts import NEEDS_EVERY_CARD
from ..words.phrase import Refusal, joined
from . import outlook
from .advice import Advice, Command, button, in_steps, pointing, saying, thinking
from .context import Context
from .idle import finishing_line
from .knowledge import Knowledge, Verdict
from .proof import answer, last_winnable
from .state import REST, Next, State
from .stepping import Stepping, with_line

WAITED_FOR = 25  # times the usual budget, for a verdict that the player has asked for
LONGER = 4  # each "Think longer" multiplies the budget


class Solving(State):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if self.game.unknown:
            raise Refusal(NEEDS_EVERY_CARD())
        if not self.game.won:
            self.attempt.used("solver")


def _decide(knowledge: Knowledge, stop: int, budget: int) -> Search[Verdict]:
    """After a brief search, find somewhere to go back to. Only then take long."""
    if (yield from knowledge.decide(stop, outlook.BUDGET)) == "unknown":
        yield from last_winnable(knowledge, stop, outlook.BUDGET // 4)
    return (yield from knowledge.decide(stop, budget))


class Deciding(Solving):
    def __init__(self, context: Context, went_back: int = 0, patience: int = WAITED_FOR) -> None:
        super().__init__(context)
        self._went_back, self._patience, self._since = went_back, patience, context.now
        self._deciding = Task(_decide(context.knowledge, self.game.cursor, patience * outlook.BUDGET))
        self._shortening = Task(context.knowledge.shorten(self.game.cursor))

    def tasks(self) -> list[Task[Any] | None]:
        ending = self.context.outlook.verdict if self.context.outlook.nothing_unseen else None
        return [self._deciding, ending, self._shortening]

    def advice(self) -> Advice:
        if self.game.won:
            return saying(say.YOU_HAVE_WON())
        verdict = self._deciding.result
        if verdict not in ("won", "lost"):
            return self._undecided()
        peeks = "" if self.context.outlook.nothing_unseen else say.PEEKS()
        text = joined(answer(verdict, self.game.rules), peeks)
        if verdict == "lost":
            return saying(text, button("rewind", say.REWIND), button("review", say.REVIEW))
        finish = [button("finish", say.FINISH)] if finishing_line(self.context) else []
        text = say.WENT_BACK(n=self._went_back) if self._went_back else text
        return saying(text, button("show", say.SHOW_ME), *finish)

    def _undecided(self) -> Advice:
        game, task = self.game, self._deciding
        progress = in_steps(task.searched / (self._patience * outlook.BUDGET))
        if not (task.done or self.context.kept_waiting(self._since)):
            return thinking(progress)
        text, back = answer("unknown", game.rules), [button("rewind", say.REWIND)] * bool(game.cursor)
        if (stop := self._winnable_stop) == game.cursor:
            text, back = say.KNOWN_WINNABLE(), []
        elif stop >= 0:
            text = joined(text, say.WINNABLE_EARLIER(n=game.played - game.stops[stop]))
            back = [button("go_back", say.GO_BACK)]
        if task.done:
            return saying(text, *back, button("longer", say.THINK_LONGER))
        # The way back changes as the search goes on, so it is spoken only at the end.
        heard = text if stop == game.cursor else answer("unknown", game.rules)
        advice = saying(joined(text, say.THINKING()), *back)
        return advice | {"progress": progress or 0.02, "spoken": heard.spoken}

    @property
    def _winnable_stop(self) -> int:
        return self.context.knowledge.last_known_winnable(self.game.cursor)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "longer":
                return Deciding(self.context, patience=LONGER * self._patience)
            case "go_back" if self._winnable_stop >= 0:
                return gone_back(self.context, self._winnable_stop)
            case "show" if self._deciding.result == "won" and not self.game.won:
                return Showing(self.context, self.context.knowledge.line(self.game.cursor))
        return super().press(command, number)


def gone_back(context: Context, stop: int) -> Deciding:
    """Rewind the player's game to a stop that is known to be winnable."""
    moves = context.game.played - context.game.stops[stop]
    if moves:
        context.attempt.go_to(stop)
    return Deciding(context, went_back=moves)


class Rewinding(Solving):
    """Goes back by itself only over moves that are proved lost. Over any others, it asks first."""

    def __init__(self, context: Context, patience: int = 1) -> None:
        super().__init__(context)
        self._patience = patience
        self._finding = Task(last_winnable(context.knowledge, self.game.cursor, patience * outlook.BUDGET))

    def tasks(self) -> list[Task[Any] | None]:
        return [self._finding]

    def settle(self) -> Next:
        stop = self._finding.result
        if stop is not None and (
            stop == self.game.cursor or self.context.knowledge.verdict(stop + 1) == "lost"
        ):
            return self.press("go_back", 0)
        return self

    def advice(self) -> Advice:
        stop, longer = self._finding.result, button("longer", say.THINK_LONGER)
        if stop is None:
            return thinking()
        if stop >= 0:
            text = joined(say.WINNABLE_EARLIER(n=self.game.played - self.game.stops[stop]), say.MAYBE_SINCE())
            return saying(text, button("go_back", say.GO_BACK), longer)
        if self.context.knowledge.verdict(0) == "lost":
            return saying(say.NEVER_WINNABLE(), button("new", say.NEW_DEAL))
        return saying(say.NONE_KNOWN_WINNABLE(), longer)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "longer":
                return Rewinding(self.context, LONGER * self._patience)
            case "go_back" if (stop := self._finding.result) is not None and stop >= 0:
                return gone_back(self.context, stop)
        return super().press(command, number)


class Showing(Stepping):
    """A winning line, on a copy until the player takes it over."""

    copy: Game

    def __init__(self, context: Context, line: Plan) -> None:
        super().__init__(context)
        self.copy, self.first, self.playing = with_line(self.game, line), self.game.cursor, True

    def advice(self) -> Advice:
        copy, take_over = self.copy, button("keep", say.TAKE_OVER)
        if not self.moves_left:
            return self.controls(say.HOW_IT_IS_WON(), take_over)
        line = [copy.gesture(index) for index in range(copy.cursor, len(copy.stops) - 1)]
        text = joined(line_reason(copy.table, copy.position, line), say.TO_GO(n=self.moves_left))
        skip = [button("skip", say.NEXT_CARD)] if outlook.count_hidden(self.copy) else []
        return self.controls(text, *skip, take_over) | {"point": pointing(copy, line[0])}

    def step(self, by: int) -> Next:
        return REST if self.copy.cursor + by < self.first else super().step(by)

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "skip":  # to the next card turned up
                unseen = outlook.count_hidden(self.copy)
                while unseen and outlook.count_hidden(self.copy) == unseen:
                    self.copy.redo()
            case "keep":
                for index in range(self.first, self.copy.cursor):
                    self.context.play_for_player(self.copy.gesture(index))
                return REST
        return super().press(command, number)
