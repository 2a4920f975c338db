"""The stored form of one attempt at a deal, and reading it. docs/storage.md describes it."""

import re
from collections.abc import Callable
from typing import Any, NotRequired, TypedDict, cast

from ..cards import LAST_DEAL
from ..deals import GRADES
from ..game import MOST_MOVES
from ..rules.games import GAMES
from ..rules.house import HOUSE_RULES
from ..words import session as say
from ..words.phrase import Refusal
from .migration import from_format_1, from_format_2
from .moves import count_gestures

FORMAT = 3
WINNABLE = (*GRADES, "daily", "puzzle")
COUNTED = ("random", "chosen", "shared", "challenge", *GRADES, "daily")  # the kinds that statistics count
KINDS = (*COUNTED, "puzzle", "layout", "lesson", "copy")
PRACTICE = "practice"
AIDS = ("hints", "undo", "solver", "restart", "link")


class Win(TypedDict):
    at: int  # by the device's clock
    order: int  # its place among the results, whatever the clock says
    ms: int
    moves: int
    aids: list[str]


class Loss(TypedDict):
    at: int
    order: int
    stuck: bool  # a dead end; otherwise the game was given up
    cursor: int  # the gestures that had been played
    aids: list[str]


class Rival(TypedDict):
    """A friend's game of the same deal, from a challenge."""

    moves: str
    ms: int
    aided: bool


class ReviewMarks(TypedDict):
    """How well a finished game was played."""

    accuracy: int | None  # None if there was too little to decide
    habits: dict[str, float]  # the points that each one cost


class GameRecord(TypedDict):
    format: int
    id: str
    rev: int
    writers: dict[str, int]
    game: str
    house: dict[str, str]
    deal: int | None
    layout: str
    kind: str
    day: str | None
    late: bool
    lesson: str
    moves: str
    cursor: int
    hinted: str  # a digit for each gesture: 1 if it followed a hint
    played: int  # moves, where the game was lost or else where it stands
    home: int  # cards on the foundations, likewise
    ms: int
    aids: list[str]
    touched: bool
    updated: int
    at: int
    result: Win | None
    loss: Loss | None
    rival: Rival | None
    marks: ReviewMarks | None
    old_marks: NotRequired[ReviewMarks]  # from format 2, on another scale


class PracticeRecord(TypedDict):
    """One game's progress in practice. It is stored among the games, and read by `practice.py`."""

    format: int
    id: str
    rev: int
    game: str  # always PRACTICE, so that no query for a game's attempts finds it
    updated: int
    progress: Any


class FromLaterRelease(Refusal):
    """A record that only a later release can read. It is not damaged, and must be left alone."""


Check = Callable[[Any], object]


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value <= LAST_DEAL


def _time(value: object) -> bool:
    """A clock may be set before 1970."""
    return type(value) is int and abs(value) <= LAST_DEAL


def _points(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 100


def _flag(value: object) -> bool:
    return type(value) is bool


def _name(value: object) -> bool:
    return type(value) is str and len(value) <= 400


def _names(value: object) -> bool:
    return type(value) is list and all(map(_name, value))


def _line(value: object) -> bool:
    return type(value) is str and len(value) <= 12 * MOST_MOVES


def _text(pattern: str) -> Check:
    match = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and match(value)


def _day(value: object) -> bool:
    """Checked without `datetime`, which the page does not have at start-up."""
    parts = type(value) is str and re.fullmatch(r"([1-9][0-9]{3})-(0[1-9]|1[0-2])-([0-3][0-9])", value)
    if not parts:
        return False
    year, month, day = map(int, parts.groups())
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 1 <= day <= (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def _table_of(check: Check) -> Check:
    return lambda value: type(value) is dict and all(map(check, value.values()))


def _maybe(check: Check) -> Check:
    return lambda value: value is None or check(value)


_FIELDS: dict[str, Check] = {
    "format": lambda value: value == FORMAT,
    "id": _text(r"[\w~-]{1,64}"),
    "rev": _count,
    "writers": _table_of(_count),
    "game": _name,
    "house": _table_of(_name),
    "deal": _maybe(lambda value: _count(value) and value > 0),
    "layout": _text(r".{0,2000}"),
    "kind": _name,
    "day": _maybe(_day),
    "late": _flag,
    "lesson": _name,
    "moves": _line,
    "cursor": _count,
    "hinted": _text(f"[01]{{0,{MOST_MOVES + 1}}}"),
    "played": _count,
    "home": _count,
    "ms": _count,
    "aids": _names,
    "touched": _flag,
    "updated": _time,
    "at": _time,
}
# The fields that hold null, or else fields of their own.
_PARTS: dict[str, dict[str, Check]] = {
    "result": {"at": _time, "order": _time, "ms": _count, "moves": _count, "aids": _names},
    "loss": {"at": _time, "order": _time, "stuck": _flag, "cursor": _count, "aids": _names},
    "rival": {"moves": _line, "ms": _count, "aided": _flag},
    "marks": {"accuracy": _maybe(_points), "habits": _table_of(_points)},
}
_OLD_MARKS: dict[str, Check] = {"accuracy": _maybe(_count), "habits": _table_of(_count)}


def _known_fields(value: Any, checks: dict[str, Check], part: str = "") -> dict[str, Any]:
    """Unknown fields are dropped: they are not checked, and could hold what the page cannot take."""
    for field, check in checks.items():
        if type(value) is not dict or not check(value.get(field, ...)):
            raise Refusal(say.BAD_FIELD(field=part or field))
    return {field: value[field] for field in checks}


def check_release(value: Any) -> None:
    """Refuse what is no record of any kind, or one of a later format."""
    if type(value) is not dict:
        raise Refusal(say.NOT_A_SAVED_GAME())
    if _count(value.get("format")) and value["format"] > FORMAT:
        raise FromLaterRelease(say.FROM_LATER_RELEASE())


def read_record(value: Any) -> GameRecord:
    """A stored value as a record of today's format, or a Refusal. Only replaying checks its moves."""
    check_release(value)
    if value.get("format") == 1:
        value = from_format_1(value)
    if value.get("format") == 2:
        value = from_format_2(value)
    fields = _known_fields(value, _FIELDS)
    for part, checks in _PARTS.items():
        held = value.get(part, ...)
        fields[part] = None if held is None else _known_fields(held, checks, part)
    if old_marks := value.get("old_marks"):
        fields["old_marks"] = _known_fields(old_marks, _OLD_MARKS, "marks")
    record = cast(GameRecord, fields)
    if not _is_known(record):
        raise FromLaterRelease(say.FROM_LATER_RELEASE())
    if wrong := _contradiction(record):
        raise Refusal(say.BAD_FIELD(field=wrong))
    return record


def _is_known(record: GameRecord) -> bool:
    return (
        record["game"] in GAMES
        and record["kind"] in KINDS
        and all(aid in AIDS for aid in record["aids"])
        and all(rule in HOUSE_RULES for rule in record["house"])
    )


def _contradiction(record: GameRecord) -> str:
    """The field that cannot be true beside the others, if there is one."""
    if (record["deal"] is None) != bool(record["layout"]) or (record["layout"] and record["kind"] in COUNTED):
        return "deal"
    if is_practice(record["id"]):
        return "id"
    win, loss, gestures = record["result"], record["loss"], count_gestures(record["moves"])
    if record["cursor"] > gestures:
        return "cursor"
    if loss and (loss["cursor"] > gestures or not set(loss["aids"]) <= set(AIDS)):
        return "loss"
    if win and not (record["touched"] and record["moves"] and set(win["aids"]) <= set(AIDS)):
        return "result"
    return ""


def is_practice(name: object) -> bool:
    return type(name) is str and name.startswith(f"{PRACTICE}-")


def is_over(record: GameRecord) -> bool:
    return bool(record["result"] or record["loss"])


def in_play(record: GameRecord) -> bool:
    return record["touched"] and not is_over(record)


def ended_at(record: GameRecord) -> int:
    """Its place in the order of results."""
    end = record["result"] or record["loss"]
    return end["order"] if end else record["updated"]


def first_id(record: GameRecord) -> str:
    """An attempt may have several versions. Their ids are the same up to a "~"."""
    return record["id"].partition("~")[0][:40]
