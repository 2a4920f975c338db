"""The result of a game, won or lost, beside the player's best, the hints' and a friend's."""

from collections.abc import Generator
from typing import Any

from ..game import Game
from ..player.hints import plan_in_force
from ..records.attempt import Start
from ..records.lines import replay
from ..records.record import COUNTED, GameRecord, first_id
from ..records.results import Score, best_of, score_of, score_of_game
from ..records.titles import duration, title
from ..words import coach as say
from ..words.formats import MOVES, decimal
from ..words.phrase import Refusal, Words, joined
from .advice import Advice, Button, Command, button
from .context import Context
from .state import Next, State
from .stepping import Aside
from .task import Task


def _by_hints(game: Game) -> Generator[int, None, Score]:
    while plan := (yield from plan_in_force(*game.so_far()))[1]:
        for gesture in plan:
            game.make(gesture)
        yield 0
    return score_of_game(game)


class Ended(State):
    needs_records = True
    _best: Score | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        record = self.attempt.record
        start, rival = Start.of(record), record["rival"]
        self._hints = (
            Task(_by_hints(start.dealt())) if context.options.coach and not self.game.unknown else None
        )
        self._friend = replay(start.dealt(), rival["moves"]) if rival else None

    def learn_of(self, records: list[GameRecord]) -> None:
        ours = self.attempt.record
        self._best = best_of([other for other in records if first_id(other) != first_id(ours)], ours["house"])
        self.needs_records = False

    def tasks(self) -> list[Task[Any] | None]:
        """The review is made meanwhile, so that it opens at once and the statistics have its figures."""
        return [self._hints, self.context.study.review if self._hints else None]

    def advice(self) -> Advice:
        record, won = self.attempt.record, self.game.won
        ours = score_of(record) if won and record["result"] else score_of_game(self.game, record["ms"])
        heading = (
            say.YOU_WON()
            if won
            else say.NO_MOVES_LEFT()
            if self.context.outlook.dead_end
            else say.GAME_OVER()
        )
        compared = self._against_friend(ours)
        outcome = say.OUTCOME(n=ours.home, moves=MOVES(n=ours.moves), time=duration(ours.ms or 0))
        return {
            "spoken": joined(heading, outcome, compared).spoken,
            "clockStopped": True,
            "result": {
                "won": won,
                "title": heading,
                "detail": compared or (say.WON_LATE() if won and record["late"] else title(record)),
                "rows": [_row(who, score) for who, score in self._scores(ours)],
                "buttons": self._buttons(),
            },
        }

    def _scores(self, ours: Score) -> list[tuple[str, Score | None]]:
        record = self.attempt.record
        scores: list[tuple[str, Score | None]] = [(say.YOU(), ours)]
        if self._friend and record["rival"]:
            who = say.FRIEND_HELPED() if record["rival"]["aided"] else say.FRIEND()
            scores.append((who, score_of_game(self._friend, record["rival"]["ms"])))
        if record["kind"] in COUNTED:
            scores.append((say.YOUR_BEST(), self._best))
        if self._hints:
            scores.append((say.THE_HINTS(), self._hints.result))
        return scores

    def _against_friend(self, ours: Score) -> Words:
        if not self._friend:
            return Words()
        ahead, behind = ours.rank, score_of_game(self._friend).rank
        return (say.BEAT_FRIEND if ahead > behind else say.FRIEND_AHEAD if ahead < behind else say.TIED)()

    def _buttons(self) -> list[Button]:
        buttons = [button("new", say.PLAY_AGAIN if self.game.won else say.NEW_DEAL)]
        buttons += [button("review", say.REVIEW)] * self.context.options.coach
        if not self.game.won:
            buttons += [button("undo", say.GO_BACK), button("restart", say.START_OVER)]
        if self._friend:
            buttons.append(button("friend", say.WATCH_FRIEND))
        share = [button("challenge", say.SHARE_RESULT)] * (self.attempt.record["kind"] != "practice")
        return [*buttons, *share, button("statistics", say.STATISTICS)]

    def press(self, command: Command, number: int) -> Next:
        if command == "friend" and self._friend:
            if not self.game.won:
                self.attempt.used("link")
            game = self._friend.copy()
            game.go_to(0)
            return Aside(self.context, game, say.FRIENDS_GAME(), self, playing=True)
        self.context.outlook.closed |= command == "close"
        return super().press(command, number)


def given_up(context: Context) -> Ended:
    if not context.attempt.record["touched"]:
        raise Refusal(say.NOT_BEGUN())
    context.attempt.give_up()
    return Ended(context)


def _row(who: str, score: Score | None) -> list[str]:
    if not score:
        return [who, "–", "–", "–"]
    return [who, str(score.home), decimal(score.moves, 0), "–" if score.ms is None else duration(score.ms)]
