"""Assembling the static site."""

import base64
import hashlib
import json
from contextlib import suppress
from pathlib import Path

from . import python
from .cache import cached, digest, files_in, fingerprint, write_files
from .node import PACKAGE, WEB, BuildError, packages, run_tool
from .pages import pages

LISTING = ".patience-files"  # what the last build wrote, so that the next replaces nothing else

_LICENSED = {
    "The npm package of the court cards": "@heruka_urgyen/react-playing-cards/LICENSE",
    "canvas-confetti": "canvas-confetti/LICENSE",
    "idb": "idb/LICENSE",
    "zstddec and Zstandard": "zstddec/LICENSE",
}


def _integrity(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _tool_output(tool: str, sources: tuple[str, ...]) -> dict[str, bytes]:
    read = (*sources, f"tools/{tool}.js", "package-lock.json")
    inputs = {name: content for name, content in files_in(WEB).items() if name.startswith(read)}
    return files_in(cached(tool, [fingerprint(inputs)], lambda folder: run_tool(tool, folder)))


def _assemble(feedback: str) -> dict[str, bytes]:
    runtime, engine = python.runtime(), python.engine()
    bundled = _tool_output("bundle", ("src/", "styles/"))
    offline, early = bundled.pop("service-worker.js"), bundled.pop("early.js")
    named = {
        **bundled,
        **_tool_output("art", ("icon.svg",)),
        **{f"{n}.zip.zst": z for n, z in engine.items()},
    }

    assets = {name: f"runtime-{fingerprint(runtime)}/{name}" for name in runtime}
    assets |= {name: "assets/" + name.replace(".", f"-{digest(data)}.", 1) for name, data in named.items()}
    contents = runtime | named
    files = {path: contents[name] for name, path in assets.items()}

    licences = {name.removesuffix(".txt"): text.decode() for name, text in files_in(WEB / "notices").items()}
    licences |= {name: (packages() / path).read_text("utf-8") for name, path in _LICENSED.items()}
    sizes = {name: len(data) for name, data in contents.items() if name.endswith(".zst")}
    files |= pages(
        feedback,
        assets=assets,
        sizes=sizes,
        licences=licences,
        early=early.decode(),
        early_hash=_integrity(early),
    )

    hashes = {path: _integrity(data) for path, data in files.items()}
    files["service-worker.js"] = f"const RELEASE={json.dumps(hashes)};\n".encode() + offline
    return files | {".nojekyll": b""}


def site(feedback: str = "") -> dict[str, bytes]:
    """The site's files by path."""
    if feedback and not feedback.startswith(("https://", "http://", "mailto:")):
        raise ValueError("The feedback address must start with https://, http:// or mailto:.")
    inputs = [fingerprint(files_in(PACKAGE)), fingerprint(files_in(WEB)), feedback]
    return files_in(cached("site", inputs, lambda folder: write_files(folder, _assemble(feedback))))


def build(folder: Path, feedback: str = "") -> list[str]:
    """Write the site into a folder, in place of an earlier build and of nothing else."""
    if folder.is_file():
        raise BuildError(f"{folder} is a file, not a folder.")
    files = site(feedback)
    listing = folder / LISTING
    ours = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    for name in files.keys() - ours:
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise BuildError(f"{folder / name} is not from an earlier build. Move it, or use another folder.")
    for stale in (folder / name for name in ours - files.keys()):
        if stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink(missing_ok=True)
            with suppress(OSError):
                stale.parent.rmdir()
    write_files(folder, {LISTING: "\n".join(files).encode(), **files})
    return list(files)
