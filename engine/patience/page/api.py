"""The worker's door: one JSON request in, one JSON reply out. docs/architecture.md has the protocol."""

import gc
import json
import sys

from .session import NotYet, Session

session = Session()


def start() -> None:
    """A search makes millions of tuples and no cycles, so automatic collections would only stall it."""
    gc.freeze()
    gc.disable()


def complete(archive: str) -> None:
    """Make the rest of the package importable, from the zip that the worker has now fetched."""
    sys.path.append(archive)
    for name, module in list(sys.modules.items()):
        if type(getattr(module, "__path__", None)) is list:
            module.__path__.append(f"{archive}/{name.replace('.', '/')}")
    session.complete = True


def handle(text: str) -> str:
    request = json.loads(text)
    try:
        reply = session.answer(request)
    except NotYet:
        return ""
    if request["op"] in ("new", "restart") and "view" in reply:
        gc.collect()
    return json.dumps(reply, separators=(",", ":"))
