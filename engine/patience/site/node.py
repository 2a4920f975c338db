"""Node and the npm packages that the build needs."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import cached, files_in, fingerprint, write_files

PACKAGE = Path(__file__).parent.parent
# A wheel carries web/ inside the package; a checkout has it at the top.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent.parent / "web"


class BuildError(OSError):
    """The site could not be built. The message says why."""


def _run(program: str, *args: str | Path, cwd: Path) -> None:
    path = shutil.which(program)
    if not path:
        raise BuildError(f"The build needs {program}. Install Node.js 20 or later, from https://nodejs.org.")
    done = subprocess.run([path, *args], cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise BuildError(f"The build failed in {program}: {done.stderr.strip()[-1200:]}")


def packages() -> Path:
    """node_modules, installed exactly as web/package-lock.json says."""
    manifests = {name: (WEB / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        print("Fetching Pyodide and the card art with npm…", file=sys.stderr)
        write_files(folder, manifests)
        _run("npm", "ci", "--omit=dev", "--legacy-peer-deps", "--ignore-scripts", "--no-audit", cwd=folder)

    return cached("npm", manifests.values(), install) / "node_modules"


def run_tool(name: str, folder: Path, given: Mapping[str, bytes] = {}) -> None:
    """Run web/tools/NAME.js on a folder, in a copy of web/ that has the given files and stands beside the packages."""
    with TemporaryDirectory(dir=packages().parent) as copy:
        write_files(Path(copy), {**files_in(WEB), **given})
        _run("node", f"tools/{name}.js", folder, cwd=Path(copy))


def tool_output(name: str, sources: tuple[str, ...], given: Mapping[str, bytes] = {}) -> dict[str, bytes]:
    """What a tool writes. It runs again only if the files that it is given change, or its sources in web/."""
    read = (*sources, f"tools/{name}.js", "package-lock.json")
    inputs = {path: content for path, content in files_in(WEB).items() if path.startswith(read)}
    return files_in(cached(name, [fingerprint({**inputs, **given})], lambda out: run_tool(name, out, given)))
