"""Every attempt at a game in brief, so that a hundred thousand fit in memory where their records would not."""

from functools import cache
from sys import intern
from typing import NamedTuple

from .record import COUNTED, GameRecord, ended_at, first_id, is_over
from .results import Figures, figures


class Entry(NamedTuple):
    id: str
    attempt: str  # the id that its versions share
    game: str
    kind: str
    house: dict[str, str]
    figures: Figures
    over: bool
    marked: bool
    order: int  # of its end, or else of its last change
    moved: int  # when the last move was made
    line: int  # a hash of its moves


def entry_of(record: GameRecord) -> Entry:
    return Entry(
        record["id"],
        first_id(record),
        intern(record["game"]),
        intern(record["kind"]),
        _one_copy(**record["house"]),
        figures(record),
        is_over(record),
        bool(record["marks"] and record["marks"]["accuracy"] is not None),
        ended_at(record),
        record["at"],
        hash(record["moves"]),
    )


@cache
def _one_copy(**house: str) -> dict[str, str]:
    return house


def counted(entries: list[Entry], house: dict[str, str]) -> list[Entry]:
    """What statistics count, in the same order: of an attempt's versions, the first win or else the last played."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.kind in COUNTED and entry.house == house:
            other = chosen.get(entry.attempt)
            if not other or (not other.figures.won and (entry.figures.won or entry.moved >= other.moved)):
                chosen[entry.attempt] = entry
    return [entry for entry in entries if chosen.get(entry.attempt) is entry]
