"""Every attempt at a game in brief, so that a hundred thousand fit in memory where their records would not."""

from collections.abc import Iterable
from sys import intern
from typing import NamedTuple

from .record import COUNTED, GameRecord, ended_at, first_id, is_over
from .results import Figures, figures


class Entry(NamedTuple):
    id: str
    attempt: str  # the id that its versions share
    kind: str
    house: dict[str, str]
    figures: Figures
    over: bool
    marked: bool
    order: int  # of its end, or else of its last change
    moved: int  # when the last move was made
    line: int  # a hash of its moves


class Ledger:
    """It is given the records a page at a time."""

    def __init__(self) -> None:
        self._games: dict[str, dict[str, Entry]] = {}
        self._houses: dict[str, dict[str, str]] = {}  # one copy of each

    def add(self, records: Iterable[GameRecord]) -> None:
        for record in records:
            if record["touched"] and record["kind"] != "lesson":
                self._games.setdefault(record["game"], {})[record["id"]] = Entry(
                    record["id"],
                    first_id(record),
                    intern(record["kind"]),
                    self._houses.setdefault(repr(record["house"]), record["house"]),
                    figures(record),
                    is_over(record),
                    bool(record["marks"] and record["marks"]["accuracy"] is not None),
                    ended_at(record),
                    record["at"],
                    hash(record["moves"]),
                )

    def of(self, game: str) -> list[Entry]:
        """The earliest first."""
        return sorted(self._games.get(game, {}).values(), key=lambda entry: entry.order)


def counted(entries: list[Entry], house: dict[str, str]) -> list[Entry]:
    """What statistics count, in the same order: of an attempt's versions, the first win or else the last played."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.kind in COUNTED and entry.house == house:
            other = chosen.get(entry.attempt)
            if not other or (not other.figures.won and (entry.figures.won or entry.moved >= other.moved)):
                chosen[entry.attempt] = entry
    return [entry for entry in entries if chosen.get(entry.attempt) is entry]
