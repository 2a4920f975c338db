"""Assembling the static site."""

from contextlib import suppress
from pathlib import Path

from . import offline, pictures, python
from .cache import cached, digest, files_in, fingerprint, write_files
from .languages import engine_catalogue
from .node import PACKAGE, WEB, BuildError, packages, tool_output
from .pages import Edition, Pages
from .settings import Settings, checked

LISTING = ".patience-files"  # what the last build wrote, so that the next replaces nothing else

_LICENSED = {
    "The npm package of the court cards": "@heruka_urgyen/react-playing-cards/LICENSE",
    "Fraunces": "@fontsource/fraunces/LICENSE",
    "Roboto Slab": "@fontsource/roboto-slab/LICENSE",
    "idb": "idb/LICENSE",
    "zstddec and Zstandard": "zstddec/LICENSE",
}


def _asset_path(name: str, data: bytes) -> str:
    return "assets/" + name.replace(".", f"-{digest(data)}.", 1)


def _licences() -> dict[str, str]:
    notices = {name.removesuffix(".txt"): text.decode() for name, text in files_in(WEB / "notices").items()}
    return notices | {name: (packages() / path).read_text("utf-8") for name, path in _LICENSED.items()}


def _edition_files(
    edition: Edition, pages: Pages, paths: dict[str, str], sizes: dict[str, int]
) -> dict[str, bytes]:
    """Everything that only the readers of one language need."""
    files = {}
    if edition.folder:
        name, catalogue = "language.json.zst", python.zstd(engine_catalogue(edition.code))
        paths = {**paths, name: edition.folder + _asset_path(name, catalogue)}
        sizes = {**sizes, name: len(catalogue)}
        files[paths[name]] = catalogue
    files |= pages.of_edition(edition, paths, sizes)
    pack = offline.packed({path: data for path, data in files.items() if path.endswith(".html")})
    return files | {edition.folder + _asset_path("pages.json", pack): pack}


def _assemble(settings: Settings) -> dict[str, bytes]:
    runtime = python.runtime()
    made = tool_output("bundle", ("src/", "styles/"))
    worker, early = made.pop("service-worker.js"), made.pop("early.js")
    # The bundler has put a hash in each font's name already.
    fonts = {f"assets/{name}": made.pop(name) for name in list(made) if name.endswith(".woff2")}
    made |= tool_output(
        "art",
        ("icon.svg", "styles/colours.css", "tools/colours.js", "tools/courts.js", "src/table/deck/shapes.js"),
    )
    made |= {f"{name}.zip.zst": data for name, data in python.engine().items()}

    paths = {name: f"runtime-{fingerprint(runtime)}/{name}" for name in runtime}
    paths |= {name: _asset_path(name, data) for name, data in made.items()}
    contents = runtime | made
    shared = {path: contents[name] for name, path in paths.items()} | fonts
    sizes = {name: len(data) for name, data in contents.items() if name.endswith(".zst")}

    previews = pictures.previews(made["courts.svg"])
    pages = Pages(
        settings,
        licences=_licences(),
        early=early.decode(),
        integrity=lambda text: offline.integrity(str(text).encode()),
        previews=previews,
        pictures=pictures.pictures(),
    )
    by_language = {edition.tag: _edition_files(edition, pages, paths, sizes) for edition in pages.editions}
    return {
        **shared,
        **{path: data for files in by_language.values() for path, data in files.items()},
        **{f"previews/{name}": data for name, data in previews.items()},
        **pages.for_finding(),
        "service-worker.js": offline.service_worker(worker, shared, by_language),
        ".nojekyll": b"",
    }


def site(feedback: str = "", address: str = "", name: str = "") -> dict[str, bytes]:
    """The site's files by path."""
    settings = checked(feedback, address, name)
    inputs = [fingerprint(files_in(PACKAGE)), fingerprint(files_in(WEB)), *settings]
    return files_in(cached("site", inputs, lambda folder: write_files(folder, _assemble(settings))))


def build(folder: Path, feedback: str = "", address: str = "", name: str = "") -> list[str]:
    """Write the site into a folder, in place of an earlier build and of nothing else."""
    if folder.is_file():
        raise BuildError(f"{folder} is a file, not a folder.")
    files = site(feedback, address, name)
    listing = folder / LISTING
    ours = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    for path in files.keys() - ours:
        if (folder / path).exists() and (folder / path).read_bytes() != files[path]:
            raise BuildError(f"{folder / path} is not from an earlier build. Move it, or use another folder.")
    for stale in (folder / path for path in ours - files.keys()):
        if stale.resolve().is_relative_to(folder.resolve()):
            stale.unlink(missing_ok=True)
            with suppress(OSError):
                stale.parent.rmdir()
    write_files(folder, {LISTING: "\n".join(files).encode(), **files})
    return list(files)
