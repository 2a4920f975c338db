"""The Python that the browser runs: Pyodide cut down to what it needs, and the engine in two parts."""

import io
import json
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from zstandard import ZstdCompressor

from .cache import cached, files_in, fingerprint, write_files
from .node import PACKAGE, WEB, packages, run_tool

LEFT_OUT = (
    "asyncio",
    "traceback",
    "pyodide.webloop",
    "pyodide._package_loader",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "pyodide.code",
    "inspect",
)
NOT_SENT = (
    "site/",
    "web/",
    "command/",
    "study/",
    "__main__.py",
    "py.typed",
    "data/odds.json",
    "data/habits.json",
)

_HERE = Path(__file__).parent


def _zipped(files: dict[str, bytes]) -> bytes:
    """An uncompressed zip, the same bytes every time. The whole of it is compressed afterwards."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, content)
    return buffer.getvalue()


def zstd(data: bytes) -> bytes:
    """A fifth smaller than a static host's gzip. xz is smaller still, but too slow to unpack."""
    return ZstdCompressor(level=22, write_checksum=True).compress(data)


def _recipe() -> list[bytes]:
    own = [_HERE / name for name in ("python.py", "packer.py", "stand_in.py")]
    tools = [WEB / "tools/python.js", WEB / "tools/trim.js"]
    manifests = [packages() / name / "package.json" for name in ("pyodide", "binaryen")]
    return [path.read_bytes() for path in (*own, *tools, *manifests)]


def _library() -> dict[str, bytes]:
    """Pyodide's whole library, with the stand-ins in place and the packer added."""
    stems = [name.replace(".", "/") for name in LEFT_OUT]
    with ZipFile(packages() / "pyodide/python_stdlib.zip") as stock:
        names = (name for name in stock.namelist() if not name.startswith(tuple(f"{s}/" for s in stems)))
        library = {name: stock.read(name) for name in names}
    library |= {f"{stem}.py": (_HERE / "stand_in.py").read_bytes() for stem in stems}
    return library | {"packer.py": (_HERE / "packer.py").read_bytes()}


def _pack(job: Path, library: bytes, bundles: dict[str, list[str]]) -> Path:
    """Run packer.py in Pyodide."""
    orders = json.dumps({"bundles": bundles, "leftOut": LEFT_OUT}).encode()
    write_files(job, {"library.zip": library, "job.json": orders})
    run_tool("python", job)
    return job / "out"


def _make_runtime(folder: Path) -> None:
    print("Packing Python for the browser…", file=sys.stderr)
    run_tool("trim", folder)
    library = _library()
    compiled = files_in(_pack(folder, _zipped(library), {}) / "stdlib")
    files = {
        "pyodide.mjs": (packages() / "pyodide/pyodide.mjs").read_bytes(),
        "pyodide.asm.mjs": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm.zst": zstd((folder / "pyodide.asm.wasm").read_bytes()),
        "python_stdlib.zip.zst": zstd(_zipped(compiled)),
    }
    write_files(folder / "files", files)
    # With these compiled already, Pyodide starts sooner to pack the engine.
    (folder / "library.zip").write_bytes(_zipped(library | compiled))


def runtime() -> dict[str, bytes]:
    """Pyodide. No change to the engine or the page alters these files."""
    return files_in(cached("runtime", _recipe(), _make_runtime) / "files")


def engine() -> dict[str, bytes]:
    """Two zips: "engine" is what the first move needs, and "coach", with the data, is fetched after start-up."""
    source = {
        f"patience/{name}": data for name, data in files_in(PACKAGE).items() if not name.startswith(NOT_SENT)
    }
    source["patience/__init__.py"] = b""  # the page needs none of the names that it brings in
    code = [name for name in source if name.endswith(".py")]
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in code]

    def make(folder: Path) -> None:
        write_files(folder / "source", source)
        library = (cached("runtime", _recipe(), _make_runtime) / "library.zip").read_bytes()
        out = _pack(folder, library, {"engine": ["patience.page.api"], "coach": modules})
        write_files(out / "coach", {name: data for name, data in source.items() if name not in code})
        write_files(
            folder / "files", {part: zstd(_zipped(files_in(out / part))) for part in ("engine", "coach")}
        )
        (folder / "library.zip").unlink()

    return files_in(cached("engine", [*_recipe(), fingerprint(source)], make) / "files")
