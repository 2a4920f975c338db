"""Marking finished games while there is nothing else to think about, and keeping their mistakes for practice."""

from collections.abc import Callable
from itertools import chain

from ..habits.habits import habits_of
from ..player.seen import as_seen
from ..records.attempt import Attempt
from ..records.marks import unmarked
from ..records.record import COUNTED, GameRecord, is_over
from ..records.shelf import Shelf
from ..review.review import Review
from ..rules.table import count_unseen
from ..teaching.progress import Progress, with_mistake
from .context import Context
from .study import Study

REVIEWED = 3  # of the games that wait, the latest few are also searched for mistakes
MISTAKES_KEPT = 2  # from each


class Marker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._waiting: list[GameRecord] | None = None  # other games, the latest first, once looked up
        self._other: tuple[Attempt, Study] | None = None
        self._reviews_left = REVIEWED
        self.marked: list[Attempt] = []  # for the session to store

    @property
    def busy(self) -> bool:
        return self._own_is_due or self._waiting != [] or bool(self._other)

    @property
    def _own_is_due(self) -> bool:
        record = self._context.attempt.record
        return record["touched"] and record["kind"] in COUNTED and is_over(record) and not record["marks"]

    def think(self, shelf: Shelf, more_time: Callable[[], bool]) -> None:
        own = self._context.attempt
        if self._own_is_due:
            self._work_on(own, self._context.study, shelf, more_time)
        elif self._waiting is None:
            self._waiting = [r for r in unmarked(shelf, own.record["game"]) if r["id"] != own.record["id"]]
        elif self._other:
            if self._work_on(*self._other, shelf, more_time):
                self._other = None
        elif self._waiting:
            stored = shelf.named(self._waiting[0]["id"])
            if stored and is_over(stored) and not stored["marks"] and (attempt := shelf.open_first([stored])):
                self._other = attempt, Study(attempt)
            del self._waiting[0]

    def _work_on(self, attempt: Attempt, study: Study, shelf: Shelf, more_time: Callable[[], bool]) -> bool:
        """True once there is no more to do for this game."""
        record, is_own = attempt.record, attempt is self._context.attempt
        for_practice = habits_of(attempt.game.rules) and (is_own or self._reviews_left > 0)
        task = study.review if for_practice or study.review.done else study.mark
        while not task.done and more_time():
            task.step()
        if not (found := task.result):
            return False
        if not (is_own or ((stored := shelf.named(record["id"])) and stored["rev"] == attempt.stored)):
            return True  # it has been deleted, or played on in another tab
        if for_practice and isinstance(found, Review):
            progress = _with_mistakes(shelf.progress(record["game"]), study, found, record["at"])
            shelf.keep_progress(record["game"], progress)
            self._reviews_left -= 1
        mark = found.mark if isinstance(found, Review) else found
        attempt.mark({"accuracy": mark.accuracy, "habits": mark.habits})
        self.marked += [] if is_own else [attempt]
        return True


def _with_mistakes(progress: Progress, study: Study, review: Review, played_at: int) -> Progress:
    """Only those make drills that a person could have seen, while there were cards still unseen."""
    table, kept = study.game.table, 0
    for mistake in review.mistakes:
        view = as_seen(study.game.positions[mistake.at], stock_seen=False)
        if kept < MISTAKES_KEPT and mistake.easy and count_unseen(view):
            better, played = list(chain(*mistake.better_gestures)), list(chain(*mistake.played_gestures))
            progress = with_mistake(progress, table, view, better, played, mistake.habit, max(0, played_at))
            kept += 1
    return progress
