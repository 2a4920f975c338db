"""Build steps that run once for the same inputs."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_KEPT = 16  # results of each step


def digest(*parts: bytes | str) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:12]


def files_in(folder: Path) -> dict[str, bytes]:
    """Every file below a folder by relative path, without what tools leave there."""
    found = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in ("node_modules", "__pycache__")]
        for path in (Path(parent, name) for name in names):
            found[path.relative_to(folder).as_posix()] = path.read_bytes()
    return dict(sorted(found.items()))


def fingerprint(files: dict[str, bytes]) -> str:
    return digest(*files, *files.values())


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def cached(step: str, inputs: Iterable[bytes | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs."""
    root = Path(os.environ.get("PATIENCE_CACHE") or user_cache_path("imperial-patience")).resolve() / step
    root.mkdir(parents=True, exist_ok=True)
    folder = root / digest(*inputs)
    with FileLock(root.with_suffix(".lock")):
        if not folder.exists():
            partial = root / "partial"
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            make(partial)
            partial.rename(folder)
        os.utime(folder)
        for old in sorted(root.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
            shutil.rmtree(old)
    return folder
