"""What the marks of recent games say of the player: a level, its trend, and the habits that cost most."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .record import COUNTED, GameRecord, ended_at, is_over
from .shelf import Shelf

LEVEL_GAMES = 10  # the marks that make a level, and as many again for its trend
_FEWEST_FOR_TREND = 3  # on each side
_LATEST = 100  # records, among which the recent games are looked for


class Level(NamedTuple):
    mark: int
    games: int
    change: int | None  # since the games before those
    games_before: int


def level(marks: list[int]) -> Level:
    """From one or more marks, the earliest first. A newcomer's are halved, so that a trend shows early."""
    games = len(marks) if len(marks) < 2 * _FEWEST_FOR_TREND else min(LEVEL_GAMES, (len(marks) + 1) // 2)
    now, before = marks[-games:], marks[-2 * games : -games]
    return Level(_mean(now), games, _mean(now) - _mean(before) if before else None, len(before))


def _mean(marks: list[int]) -> int:
    return round(sum(marks) / len(marks))


def costs_of(records: Iterable[GameRecord]) -> dict[str, float]:
    """The points of the mark that each habit has cost in an average game, the costliest first."""
    marked = [marks for record in records if (marks := record["marks"]) and marks["accuracy"] is not None]
    totals: Counter[str] = Counter()
    for marks in marked:
        totals.update(marks["habits"])
    return {habit: total / len(marked) for habit, total in totals.most_common()}


def habit_costs(shelf: Shelf, game: str) -> dict[str, float]:
    return costs_of(_recently_ended(shelf, game))


def unmarked(shelf: Shelf, game: str) -> list[GameRecord]:
    """The recent games that still need a mark, the latest first."""
    return [record for record in _recently_ended(shelf, game) if not record["marks"]]


def _recently_ended(shelf: Shelf, game: str) -> list[GameRecord]:
    ended = (
        r for r in shelf.find(_LATEST, game=game) if r["touched"] and r["kind"] in COUNTED and is_over(r)
    )
    return sorted(ended, key=ended_at, reverse=True)[: 3 * LEVEL_GAMES]
