"""Records of earlier formats, in today's. The result is checked afterwards, like any other record."""

from typing import Any
from zlib import crc32

from ..rules.games import GAMES
from .moves import count_gestures

FORMAT_1_WRITER = "1.0-"  # format 1 does not say who wrote a record, so its moves name it


def from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    win, left, updated = old.get("result", ...), old.get("left"), old.get("updated")
    given_up = {"at": updated, "order": updated, "stuck": False}
    return old | {
        "format": 2,
        "writers": {f"{FORMAT_1_WRITER}{crc32(ascii(old.get('moves')).encode()):x}": 1},
        "house": {},
        "layout": "",
        "late": False,
        "lesson": "",
        "at": updated,
        "result": win | {"order": win.get("at")} if type(win) is dict else win,
        "loss": given_up if left is True else None if left is False else left,
        "rival": None,
        "marks": None,
    }


def from_format_2(old: dict[str, Any]) -> dict[str, Any]:
    """Its marks were on another scale, so they are kept apart, and the game is marked again."""
    line, cursor, aids, loss = (old.get(field, ...) for field in ("moves", "cursor", "aids", "loss"))
    new = old | {
        "format": 3,
        "hinted": "",
        "played": 0,
        "home": 0,
        "marks": None,
        "old_marks": old.get("marks"),
    }
    if type(line) is not str or type(cursor) is not int or type(aids) is not list:
        return new
    if old.get("kind") == "practice":
        new["kind"] = "copy"
    win = old.get("result")
    before_the_end = win.get("aids") if type(win) is dict else aids
    if type(before_the_end) is list and any(aid in before_the_end for aid in ("hints", "solver", "link")):
        new["hinted"] = "1" * count_gestures(line)  # it does not say which moves had help
    if type(loss) is dict:
        cursor = count_gestures(line) if loss.get("stuck") else cursor
        new["loss"] = loss | {"cursor": cursor, "aids": aids}
    return new | _figures(str(old.get("game")), ".".join(line.split(".")[:cursor]))


def _figures(game: str, line: str) -> dict[str, int]:
    """Replaying every old game would be too slow, so this reads the notation: "-f" sends a card home, and any
    other "f" takes one back. It misses the cards that a layout starts with, until that game is opened."""
    sent = line.count("-f")
    taken_back = line.count("f") - sent
    dealt = game in GAMES and GAMES[game].base == "dealt"
    return {"played": count_gestures(line) + line.count("_"), "home": max(0, dealt + sent - taken_back)}
