import json
import re
import shutil
import subprocess
import sys
import sysconfig
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from zstandard import decompress

from patience.site import python
from patience.site.build import build, site
from patience.site.cache import files_in
from patience.site.node import BuildError
from patience.site.serve import SiteServer, serve
from tests.projects import ROOT, copy_project, patience_in


def test_a_build_from_nothing_gives_the_same_bytes(tmp_path):
    project = copy_project(tmp_path)
    assert patience_in(project, "build", "dist", PATIENCE_CACHE=str(tmp_path / "cache")).returncode == 0
    built = files_in(project / "dist")
    del built[".patience-files"]
    assert built == site()


def test_the_site_has_its_notices_and_no_feedback_link_unless_given_one():
    files = site()
    for notice in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Adrian Kennard",
        "Clark Cooper",
        "Stefan Krah",
        "Red Hat",
        "The Emscripten Authors",
        "Eric Wendelin",
        "model-translated",
    ):
        assert notice.encode() in files["credits/index.html"]
    assert b"Send feedback" not in files["czarina/index.html"]
    assert not any(re.search(rb'(href|src)="/', content) for content in files.values())


@pytest.mark.parametrize(
    "line", ["import asyncio", "def later():\n    from .command.cli import main", "import jinja2"]
)
def test_the_build_fails_if_the_engine_imports_what_is_left_out(tmp_path, line):
    project = copy_project(tmp_path)
    with (project / "engine/patience/deals.py").open("a", encoding="utf-8") as source:
        source.write(f"\n{line}\n")
    done = patience_in(project, "build", "dist")
    assert done.returncode == 2
    assert "imports a module that is left out of the site" in done.stderr


def test_the_search_and_the_drills_are_not_on_the_way_to_the_first_move():
    first, later = (ZipFile(BytesIO(decompress(python.engine()[part]))) for part in ("engine", "coach"))
    assert [name for name in first.namelist() if re.search("/(data|solver|score|player|review)/", name)] == []
    drills = [later.read(f"patience/data/drills-{game}.json") for game in ("czarina", "emperor")]
    assert len(python.zstd(b"".join(drills))) < 100_000


def test_without_node_the_build_says_what_to_install(tmp_path):
    done = patience_in(ROOT, "build", tmp_path / "dist", PATH="", PATIENCE_CACHE=str(tmp_path))
    assert done.returncode == 2
    assert "Install Node.js" in done.stderr


def test_a_build_replaces_only_an_earlier_build(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match="not from an earlier build"):
        build(tmp_path)
    assert files_in(tmp_path) == {"index.html": b"mine"}
    (tmp_path / "index.html").rename(tmp_path / "CNAME")
    build(tmp_path)
    (tmp_path / "old.js").touch()
    with (tmp_path / ".patience-files").open("a", encoding="utf-8") as listing:
        listing.write("\nold.js")
    build(tmp_path)
    assert set(files_in(tmp_path)) == {*site(), "CNAME", ".patience-files"}


def test_an_installed_wheel_builds_and_serves_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    # -S and -E keep the checkout itself off the path.
    paths = [str(tmp_path / "installed"), sysconfig.get_path("purelib")]
    start = f"import sys; sys.path += {paths!r}; from patience.command import cli; "
    start += "assert 'installed' in cli.__file__; cli.main()"
    command = [sys.executable, "-S", "-E", "-c", start]
    subprocess.run([*command, "build", "dist"], cwd=tmp_path, check=True)
    assert (tmp_path / "dist/emperor/index.html").read_bytes() == site()["emperor/index.html"]
    with subprocess.Popen(
        [*command, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert urlopen(f"{address}emperor").read() == site()["emperor/index.html"]
        finally:
            server.terminate()


def tags(page, name):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tag == name and found.append(dict(attributes))
    parser.feed(page.decode())
    return found


def test_every_link_and_file_that_a_page_names_is_there():
    files = site()
    for path in (path for path in files if path.endswith("index.html") and path[:3] not in ("es/", "fr/")):
        for named in re.findall(r'(?:href|src)="([^":#]+)"', files[path].decode()):
            target = urlsplit(urljoin(f"https://host/site/{path}", named)).path
            assert re.sub("/$", "/index.html", target).removeprefix("/site/") in files, (path, named)


def test_an_owners_address_and_name_reach_the_previews_and_the_sitemap():
    top, name = "https://example.org/cards/", 'Oma’s <Karten> & "mehr"'
    files = site(address=" https://example.org/cards ", name=name)
    page = files["fr/emperor/index.html"]
    links = {link.get("hreflang", link["rel"]): link["href"] for link in tags(page, "link")}
    assert links["fr"] == f"{top}fr/emperor/"
    # A phone would share these in place of the deal's address.
    assert ("canonical" in links, b"og:url" in page) == (False, False)
    assert {"rel": "canonical", "href": f"{top}fr/"} in tags(files["fr/index.html"], "link")
    assert {json.loads(data)["id"] for path, data in files.items() if "webmanifest" in path} == {"/cards/"}
    assert links["en"] == links["x-default"] == f"{top}emperor/"
    assert tags(page, "html")[0]["lang"] == "fr"
    preview = {meta.get("property"): meta.get("content") for meta in tags(page, "meta")}
    assert preview["og:site_name"] == json.loads(files["manifest.webmanifest"])["name"] == name
    assert files[preview["og:image"].removeprefix(top)].startswith(b"\x89PNG")
    assert "emperor" in preview["og:image"]
    assert [path for path, data in files.items() if b"<Karten>" in data and path.endswith("html")] == []
    assert [
        path
        for path, data in files.items()
        if b"Imperial Patience" in data and path.endswith("html") and "credits" not in path
    ] == []
    mapped = {url[0].text for url in ElementTree.fromstring(files["sitemap.xml"])}
    assert mapped == {
        top + p.removesuffix("index.html") for p in files if p.endswith("index.html") and "credits" not in p
    }
    assert tags(files["404.html"], "a")[0]["href"] == top


@pytest.mark.parametrize(
    "address", ["example.org", "ftp://example.org/", "https://", "https://example.org/?a=1"]
)
def test_an_address_that_is_not_a_folder_on_the_web_is_refused(address):
    with pytest.raises(ValueError, match="such as https://"):
        site(address=address)


def test_a_port_in_use_is_refused():
    with SiteServer({}) as first, pytest.raises(OSError, match="is in use"):
        serve(first.server_port)
