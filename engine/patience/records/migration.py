"""Records of earlier formats, in today's. The result is checked afterwards, like any other record."""

from typing import Any
from zlib import crc32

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
