"""Running a command on a copy of the engine compiled by mypyc: the same results in about half the time."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from hashlib import sha256

from .files import CACHE, PACKAGE

HOT = [
    "cards.py",
    *(f"rules/{name}.py" for name in ("safe", "shift", "table", "draws")),
    *(f"score/{name}.py" for name in ("crowding", "order", "pieces", "relations", "score")),
    *(
        f"solver/{name}.py"
        for name in ("beam", "easier", "layers", "frontier", "steps", "suit_steps", "tidy")
    ),
    *(f"player/{name}.py" for name in ("fallible", "lookahead", "plan", "seen")),
]
QUICK_BUILD = {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0"}


def run(arguments: list[str], module: str = "tuning") -> int:
    """Run `python -m MODULE` with these arguments, and return its exit status."""
    folder = (
        CACHE / f"compiled-{sha256(b''.join((PACKAGE / name).read_bytes() for name in HOT)).hexdigest()[:12]}"
    )
    copy = folder / "patience"
    shutil.copytree(
        PACKAGE, copy, ignore=shutil.ignore_patterns("data", "site", "__pycache__"), dirs_exist_ok=True
    )
    if not (folder / "built").exists():
        (copy / "data").unlink(missing_ok=True)
        (copy / "data").symlink_to(PACKAGE / "data")
        (folder / "mypy.ini").write_text("[mypy]\nfollow_imports = silent\n", encoding="utf-8")
        command = [sys.executable, "-m", "mypyc", *(f"patience/{name}" for name in HOT)]
        subprocess.run(
            command, cwd=folder, check=True, stdout=subprocess.DEVNULL, env=os.environ | QUICK_BUILD
        )
        (folder / "built").touch()
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.run([sys.executable, "-m", module, *arguments], env=environment, check=False).returncode
