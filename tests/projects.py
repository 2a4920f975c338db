"""Copies of the project, for tests that change its source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from patience.site.cache import files_in

ROOT = Path(__file__).parent.parent


def copy_project(folder):
    for part in ("engine", "web"):
        shutil.copytree(
            ROOT / part, folder / part, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    return folder


def python_in(project, *args, **env):
    env = {**os.environ, "PYTHONPATH": str(project / "engine"), "PYTHONIOENCODING": "utf-8", **env}
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="utf-8")


def patience_in(project, *args, **env):
    return python_in(project, "-m", "patience", *args, **env)


def published(project):
    """A copy's built site, under the sub-path that the browser tests use."""
    done = patience_in(project, "build", "dist")
    assert done.returncode == 0, done.stderr
    return {f"patience/{path}": data for path, data in files_in(project / "dist").items()}
