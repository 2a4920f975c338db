"""Exporting everything to one file, and merging such a file in."""

import json
import zlib
from typing import Any

from ..rules.games import GAMES
from ..rules.notation import parse_move
from .record import FORMAT, Record, checked, trimmed, version_id
from .shelf import Shelf

APP = "imperial-patience"
MOST_BYTES = 20_000_000


def export(shelf: Shelf, aside: list[Any], settings: dict[str, Any]) -> str:
    games = shelf.find()
    others = [value for key, value in shelf.entries if not (type(key) is str and key in shelf.records)]
    whole = {"app": APP, "format": FORMAT, "settings": settings, "games": games, "setAside": aside + others}
    return json.dumps(whole, separators=(",", ":"))


def read(text: str, size: int) -> tuple[list[Record], dict[str, Any]]:
    """The records and settings in an exported file."""
    if max(size, len(text)) > MOST_BYTES:
        raise ValueError(f"The file is over the limit of {MOST_BYTES // 10**6} MB.")
    try:
        whole = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError("The file is not an export, or is cut short: it is not JSON.") from None
    if type(whole) is not dict or whole.get("app") != APP:
        raise ValueError("The file is not an export from Imperial Patience.")
    if type(whole.get("format")) is int and whole["format"] > FORMAT:
        raise ValueError("The file comes from a later release. Reload the page to update, and try again.")
    if whole.get("format") != FORMAT or type(whole.get("games")) is not list:
        raise ValueError("The file has no list of games.")
    records = []
    known: dict[str, set[str]] = {game: {""} for game in GAMES}
    for number, value in enumerate(whole["games"], 1):
        try:
            record = trimmed(checked(value))
            for move in set(record["moves"].replace("_", ".").split(".")) - known[record["game"]]:
                parse_move(GAMES[record["game"]], move)
                known[record["game"]].add(move)
        except ValueError as error:
            raise ValueError(f"Game {number} in the file cannot be read: {str(error).rstrip('.')}.") from None
        records.append(record)
    settings = whole.get("settings")
    choices = settings.items() if type(settings) is dict else ()
    return records, {name: value for name, value in choices if type(value) in (str, bool)}


def merge(stored: list[Record], incoming: list[Record]) -> list[dict[str, Any]]:
    """The saves that add these records. Where both sides played on differently, both games are kept."""
    saves, by_id = [], {record["id"]: record for record in stored}
    for record in incoming:
        ours = by_id.get(record["id"])
        if ours and not _holds(record, ours) and not _holds(ours, record):
            play = json.dumps([record["game"], record["deal"], record["moves"], record["result"]])
            record["id"] = version_id(record, f"{zlib.crc32(play.encode()):x}")
            if record["id"] in by_id:
                continue
            ours = None
        if ours:
            if not _holds(record, ours) or (record["rev"] <= ours["rev"] and _holds(ours, record)):
                continue
            record["rev"] = max(record["rev"], ours["rev"] + 1)
            record["aids"] = list(dict.fromkeys(ours["aids"] + record["aids"]))
            record["ms"] = max(record["ms"], ours["ms"])
        saves.append({"record": record, "base": ours["rev"] if ours else None})
        by_id[record["id"]] = record
    return saves


def _holds(one: Record, other: Record) -> bool:
    """Whether `one` has all the play and the result that `other` has."""
    if (one["game"], one["deal"]) != (other["game"], other["deal"]):
        return False
    if other["result"]:
        return one["result"] == other["result"]
    return not other["moves"] or f"{one['moves']}.".startswith(f"{other['moves']}.")
