"""The worker's door: one JSON request in, one JSON reply out. protocol.py has their types."""

import gc
import json
import sys

from .session import Session

session = Session()
_complete = False


def start() -> None:
    """A search makes millions of tuples and no cycles, so automatic collections would only stall it."""
    gc.freeze()
    gc.disable()


def complete(archive: str) -> None:
    """Make the rest of the package importable, from the zip that the worker has now fetched."""
    global _complete
    sys.path.append(archive)
    for name, module in list(sys.modules.items()):
        if type(getattr(module, "__path__", None)) is list:
            module.__path__.append(f"{archive}/{name.replace('.', '/')}")
    _complete = True


def handle(text: str) -> str:
    try:
        reply = session.answer(json.loads(text))
    except ImportError:
        if _complete:
            raise
        reply = {"needsCoach": True}
    if reply.get("motion") == "deal":
        gc.collect()
    return json.dumps(reply, separators=(",", ":"))
