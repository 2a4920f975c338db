"""Whether the moves made in a drill answer it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import accumulate, chain
from typing import Literal

from ..habits.gestures import same_for_equal_places
from ..player.seen import Seen, count_unseen, seen_after, turned_up
from ..review.compare import compare
from ..rules.table import Move
from .drills import Drill

Judgement = Literal["right", "wrong", "open"]  # open: nothing is lost yet, and the choice is still to be made


def judge(drill: Drill, tried: Sequence[Move]) -> Generator[int, None, Judgement]:
    """Judge legal moves from the drill's position. Any that are as good as the answer are right."""
    table = drill.table

    def passed(moves: Sequence[Move]) -> list[object]:
        views = accumulate(moves, lambda view, move: seen_after(table, view, move), initial=drill.view)
        return [same_for_equal_places(table, view) for view in views]

    answer, tempting = (passed(list(chain(*way))) for way in (drill.answer_gestures, drill.tempting_gestures))
    way = passed(tried)
    if answer[-1] in way:
        return "right"
    if way[-1] in answer:
        return "open"
    if way[-1] == tempting[-1]:
        return "wrong"
    comparison = yield from compare(*drill.start().so_far(), tried)
    if comparison.cost:
        return "wrong"
    after: Seen = seen_after(table, drill.view, *tried)
    return "right" if turned_up(after) is not None or not count_unseen(after) else "open"
