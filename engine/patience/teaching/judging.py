"""Whether the moves made in a drill answer it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Literal

from ..habits.gestures import same_for_equal_places
from ..player.seen import seen_after
from ..review.compare import compare
from ..rules.table import Move, Position
from ..searching import Search
from .drills import Drill

Judgement = Literal["right", "wrong", "open"]  # open: nothing is lost yet, and the choice is still to be made


def judge(drill: Drill, tried: Sequence[Move]) -> Search[Judgement]:
    """Judge legal moves from the drill's position. Any that are as good as the answer are right."""
    answer, tempting = (list(chain(*way)) for way in (drill.answer_gestures, drill.tempting_gestures))
    right, way = _passed(drill, answer), _passed(drill, tried)
    if right[-1] in way:
        return "right"
    if way[-1] in right:
        return "open"
    if way[-1] == _passed(drill, tempting)[-1]:
        return "wrong"
    history = drill.start().so_far()
    comparison = yield from compare(*history, tried)
    # The hints may know a longer way that is better even than the answer.
    if comparison.cost and comparison.cost > (yield from compare(*history, answer)).cost:
        return "wrong"
    return "right" if comparison.committed else "open"


def _passed(drill: Drill, moves: Sequence[Move]) -> list[Position]:
    views = accumulate(moves, lambda view, move: seen_after(drill.table, view, move), initial=drill.view)
    return [same_for_equal_places(drill.table, view) for view in views]
