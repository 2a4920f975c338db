"""The stored form of one attempt at a deal. docs/architecture.md describes it."""

import re
from collections.abc import Callable
from typing import Any, TypedDict, cast

from ..cards import LAST_DEAL
from ..deals import GRADES
from ..game import MOST_MOVES, Game
from ..rules.games import GAMES
from ..rules.notation import parse_move, write_move

FORMAT = 1
WINNABLE = (*GRADES, "daily")
KINDS = ("random", "chosen", "shared", *WINNABLE)
AIDS = ("hints", "undo", "solver", "restart", "link")


class Result(TypedDict):
    at: int
    ms: int
    moves: int
    aids: list[str]


class Record(TypedDict):
    format: int
    id: str
    rev: int
    game: str
    deal: int
    kind: str
    day: str | None
    moves: str
    cursor: int
    ms: int
    aids: list[str]
    touched: bool
    left: bool
    updated: int
    result: Result | None


class LaterFormat(ValueError):
    """A record from a later release, which must be left alone."""


def _whole(value: object) -> bool:
    return type(value) is int and 0 <= value <= LAST_DEAL


def _aids(value: object) -> bool:
    return type(value) is list and all(aid in AIDS for aid in value)


def _text(pattern: str) -> Callable[[object], object]:
    match = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and match(value)


def _result(value: Any) -> bool:
    return type(value) is dict and _aids(value.get("aids")) and all(map(_whole, map(value.get, _NUMBERS)))


_NUMBERS = ("at", "ms", "moves")
_is_day = _text(r"[0-9]{4}-[01][0-9]-[0-3][0-9]")
_CHECKS: dict[str, Callable[[Any], object]] = {
    "format": lambda value: value == FORMAT,
    "id": _text(r"[\w~-]{1,64}"),
    "rev": _whole,
    "game": lambda value: type(value) is str and value in GAMES,
    "deal": lambda value: _whole(value) and value > 0,
    "kind": lambda value: value in KINDS,
    "day": lambda value: value is None or _is_day(value),
    "moves": lambda value: type(value) is str and len(value) <= 12 * MOST_MOVES,
    "cursor": _whole,
    "ms": _whole,
    "aids": _aids,
    "touched": lambda value: type(value) is bool,
    "left": lambda value: type(value) is bool,
    "updated": _whole,
    "result": lambda value: value is None or _result(value),
}


def checked(value: Any) -> Record:
    """The value as a record, or a ValueError. Its moves are checked only by replaying them."""
    if type(value) is not dict:
        raise ValueError("it is not a saved game")
    if _whole(value.get("format")) and value["format"] > FORMAT:
        raise LaterFormat("it comes from a later release")
    for field, check in _CHECKS.items():
        if not check(value.get(field, ...)):
            raise ValueError(f'its "{field}" is missing or wrong')
    return cast(Record, value)


def trimmed(record: Record) -> Record:
    """Without unknown fields. They are not checked, and could hold what the page cannot take, such as NaN."""
    kept: dict[str, Any] = {field: value for field, value in record.items() if field in _CHECKS}
    kept["result"] = kept["result"] and {field: kept["result"][field] for field in (*_NUMBERS, "aids")}
    return cast(Record, kept)


def first_id(record: Record) -> str:
    """Two tabs, or an import, may leave two versions of one attempt. Their ids are the same up to a "~"."""
    return record["id"].partition("~")[0][:40]


def version_id(record: Record, mark: str) -> str:
    return f"{first_id(record)}~{mark}"


def write_line(game: Game, gestures: int) -> str:
    """The first gestures of a game: "." between gestures, "_" between the moves of one."""
    parts = ["_"] * (2 * game.stops[gestures])
    parts[::2] = map(write_move, game.line[: game.stops[gestures]])
    for stop in game.stops[1 : gestures + 1]:
        parts[2 * stop - 1] = "."
    return "".join(parts[:-1])


def replay(game: Game, line: str) -> None:
    """Play a line that write_line wrote."""
    if line.count(".") + line.count("_") >= MOST_MOVES:
        raise ValueError(f"A game holds at most {MOST_MOVES:,} moves.")
    for gesture in line.split(".") if line else ():
        try:
            game.make([parse_move(game.rules, move) for move in gesture.split("_")])
        except ValueError as error:
            raise ValueError(f"Move {game.played + 1} cannot be played. {error}") from None


def count_gestures(line: str) -> int:
    return line.count(".") + 1 if line else 0


def moves_played(record: Record) -> int:
    moves, cursor = record["moves"], record["cursor"]
    undone = max(0, count_gestures(moves) - cursor)
    return cursor and cursor + moves.rsplit(".", undone)[0].count("_")
