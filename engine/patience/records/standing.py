"""How a finished game stands among the player's others: their best, and what is worth saying of a win."""

from itertools import takewhile
from typing import NamedTuple

from ..words import library as say
from ..words.phrase import Words
from . import days
from .ledger import Entry, counted
from .record import COUNTED, GameRecord, ended_at, first_id
from .results import Figures, figures
from .shelf import Shelf


class Standing(NamedTuple):
    best: Figures | None  # of the games that ended before it, under the same rules
    news: list[Words]  # the most striking first


def standing(shelf: Shelf, record: GameRecord) -> Standing:
    streak = days.streak_earned(shelf, record)
    daily = [say.STREAK_OF(n=streak)] * (streak > 1)
    if record["kind"] not in COUNTED:
        return Standing(None, daily)
    ended = [entry for entry in counted(shelf.ledger(record["game"]), record["house"]) if entry.over]
    before = [entry for entry in ended if entry.id != record["id"] and entry.order <= ended_at(record)]
    own = [entry.figures for entry in before if "link" not in entry.figures.aids]
    best, ours = max(own, key=lambda other: other.rank, default=None), figures(record)
    if not ours.won or any(entry.attempt == first_id(record) for entry in before):
        return Standing(best, [])  # a second win of one attempt counts for nothing
    bests = [] if "link" in ours.aids else _bests(ours, [other for other in own if other.won])
    return Standing(best, [*_run(before), *daily, *bests])


def _run(before: list[Entry]) -> list[Words]:
    if not any(entry.figures.won for entry in before):
        return [say.FIRST_WIN()]
    in_a_row = 1 + len(list(takewhile(lambda entry: entry.figures.won, reversed(before))))
    return [say.IN_A_ROW(n=in_a_row)] * (in_a_row > 1)


def _bests(ours: Figures, wins: list[Figures]) -> list[Words]:
    if not wins:
        return []
    fastest = all((ours.ms or 0) // 1000 < (win.ms or 0) // 1000 for win in wins)
    shortest = all(ours.moves < win.moves for win in wins)
    unaided = not ours.aids and all(win.aids for win in wins)
    return [say.FIRST_UNAIDED()] * unaided + [say.NEW_FASTEST()] * fastest + [say.NEW_SHORTEST()] * shortest
