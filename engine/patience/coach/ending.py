"""The result of a game, won or lost, beside the player's best, the hints' and a friend's."""

from typing import Any

from ..game import Game
from ..player.hints import plan_in_force
from ..records.attempt import Start
from ..records.moves import replay
from ..records.record import COUNTED
from ..records.results import Figures, figures, figures_of_game, help_used, in_words
from ..records.shelf import Shelf
from ..records.standing import Standing, standing
from ..records.titles import duration, title
from ..searching import Search, Task
from ..words import coach as say
from ..words.formats import decimal
from ..words.phrase import Refusal, Words, joined
from ..words.review import MARK
from .advice import Advice, Button, Command, button
from .context import Context
from .state import Next, State
from .stepping import Aside

MOST_NEWS = 3


def _by_hints(game: Game) -> Search[Figures]:
    while plan := (yield from plan_in_force(*game.so_far()))[1]:
        for gesture in plan:
            game.make(gesture)
        yield 0
    return figures_of_game(game)


class Ended(State):
    _standing: Standing | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        record = self.attempt.record
        start, rival = Start.of(record), record["rival"]
        self._ours, self._is_puzzle = figures(record), record["kind"] == "puzzle"
        compared = context.options.coach and not (self.game.unknown or self._is_puzzle)
        self._hints = Task(_by_hints(start.dealt())) if compared else None
        self._friend = replay(start.dealt(), rival["moves"]) if rival else None
        context.errands.append(self._look_up)

    def _look_up(self, shelf: Shelf) -> None:
        self._standing = standing(shelf, self.attempt.record)

    def tasks(self) -> list[Task[Any] | None]:
        return [self._hints]

    def advice(self) -> Advice:
        ours, record = self._ours, self.attempt.record
        if ours.won:
            heading = say.SOLVED() if self._is_puzzle else say.YOU_WON()
        else:
            heading = say.NO_MOVES_LEFT() if record["loss"] and record["loss"]["stuck"] else say.GAME_OVER()
        news, rows = self._news(), self._rows()
        late = say.WON_LATE() if ours.won and record["late"] else ""
        notes = joined(help_used(ours.aids), late)
        accuracy = record["marks"]["accuracy"] if record["marks"] else None
        mark = "" if accuracy is None else MARK(mark=accuracy)
        spoken = joined(heading, in_words(ours), *news, notes).spoken
        return {
            "spoken": spoken if self._standing else "",
            "clockStopped": True,
            "result": {
                "won": ours.won,
                "title": heading,
                "news": [*(news + self._against_hints())[:MOST_NEWS]],
                "detail": joined(
                    title(record), joined("" if rows else in_words(ours), notes, mark), by=" · "
                ),
                "rows": [_row(say.YOU(), ours), *rows] if rows else [],
                "buttons": self._buttons(),
            },
        }

    def _news(self) -> list[Words]:
        if not self._standing:
            return []
        ours, (best, news) = self._ours, self._standing
        if self._friend:
            ahead, behind = ours.rank, figures_of_game(self._friend).rank
            compared = say.BEAT_FRIEND if ahead > behind else say.FRIEND_AHEAD if ahead < behind else say.TIED
            return [compared(), *news]
        if ours.won:
            return news
        if best and ours.home > best.home:
            return [say.FURTHEST_YET()]
        return [say.SOMETHING_TO_LEARN() if self.context.options.coach else say.NEXT_TIME()]

    def _against_hints(self) -> list[Words]:
        ours, hints = self._ours, self._hints and self._hints.result
        if not (hints and ours.won) or {"solver", "link"} & {*ours.aids}:
            return []
        if not hints.won:
            return [say.HINTS_LOSE_IT()]
        return [say.FEWER_THAN_HINTS(n=hints.moves - ours.moves)] if ours.moves < hints.moves else []

    def _rows(self) -> list[list[str]]:
        """The games that there are to compare with."""
        rows, rival = [], self.attempt.record["rival"]
        if self._friend and rival:
            who = say.FRIEND_HELPED() if rival["aided"] else say.FRIEND()
            rows.append(_row(who, figures_of_game(self._friend, rival["ms"])))
        best = self._standing.best if self._standing else None
        if best and (best.won or not self._ours.won):
            rows.append(_row(say.YOUR_BEST(), best))
        if self._hints:
            hints = self._hints.result
            rows.append(_row(say.THE_HINTS(), hints) if hints else [say.THE_HINTS(), say.STILL_PLAYING()])
        return rows

    def _buttons(self) -> list[Button]:
        new = button("new", say.NEW_DEAL)
        review = [button("review", say.REVIEW)] * self.context.options.coach
        others = [button("friend", say.WATCH_FRIEND)] * bool(self._friend)
        others += [button("challenge", say.SHARE_RESULT)] * (self.attempt.record["kind"] != "copy")
        if not self._ours.won:
            return [*review, new, button("undo", say.TAKE_BACK), button("restart", say.RESTART), *others]
        counted = self.attempt.record["kind"] in COUNTED
        return [new, *review, *others, *[button("statistics", say.STATISTICS)] * counted]

    def press(self, command: Command, number: int) -> Next:
        if command == "friend" and (friend := self._friend):
            if not self.game.won:
                self.attempt.used("link")
            line = list(map(friend.gesture, range(friend.cursor)))
            aside = Aside(self, Start.of(self.attempt.record).dealt(), line, say.FRIENDS_GAME())
            return aside.press("run", 0)
        self.context.outlook.closed |= command == "close"
        return super().press(command, number)


def given_up(context: Context) -> Ended:
    """A game that is already over goes back to where it ended."""
    if not context.attempt.record["touched"]:
        raise Refusal(say.NOT_BEGUN())
    context.attempt.give_up()
    context.attempt.go_to_end()
    return Ended(context)


def _row(who: str, game: Figures) -> list[str]:
    return [who, str(game.home), decimal(game.moves, 0), "" if game.ms is None else duration(game.ms)]
