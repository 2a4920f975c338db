"""Where the generated data lives."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "engine" / "patience"
CACHE = ROOT / ".tuning_cache"


def read(name: str) -> Any:
    path = PACKAGE / "data" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def update(name: str, key: str, value: object) -> None:
    """Replace one entry of a data file, which holds one entry a line."""
    entries = sorted((read(name) | {key: value}).items())
    lines = [f"{json.dumps(key)}:{json.dumps(value, separators=(',', ':'))}" for key, value in entries]
    CACHE.mkdir(exist_ok=True)
    draft = CACHE / f"{name}.json"
    draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    draft.replace(PACKAGE / "data" / draft.name)


def gaps(deals: Iterable[int]) -> list[int]:
    """Deals as they are stored: the gaps between them, in order."""
    return [later - earlier for earlier, later in pairwise([0, *sorted(deals)])]
