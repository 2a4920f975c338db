"""The requests that look at all the stored games and not at the table: statistics, the list, export and import."""

from ..play.speech import counted
from ..records import archive, stats
from ..records.record import Record
from ..records.shelf import Shelf
from ..rules.notation import parse_game
from .reply import Message


def _stats(request: Message, shelf: Shelf, current: Record) -> Message:
    records = shelf.find(game=parse_game(request.get("game", current["game"])).id)
    return {"data": stats.statistics(records) | {"daily": stats.daily(records, request["today"])}}


def _games(_: Message, shelf: Shelf, current: Record) -> Message:
    others = [r for r in shelf.find(game=current["game"]) if r["touched"] and r["id"] != current["id"]]
    return {"data": stats.to_return_to(others)}


def _export(request: Message, shelf: Shelf, _: Record) -> Message:
    return {"data": {"text": archive.export(shelf, request["aside"], request["settings"])}}


def _import(request: Message, shelf: Shelf, _: Record) -> Message:
    ours = shelf.find()  # first, so that the file is not read twice
    try:
        records, settings = archive.read(request["text"], request["size"])
    except ValueError as error:
        return {"data": {"text": f"Nothing was imported. {error}"}}
    saves = archive.merge(ours, records)
    text = f"Imported {counted(len(saves), 'game')}; {len(records) - len(saves):,} already here."
    return {"saves": saves, "data": {"text": text, "settings": settings}}


REQUESTS = {"stats": _stats, "games": _games, "export": _export, "import": _import}
