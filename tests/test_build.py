import re
import shutil
import subprocess
import sys
import sysconfig
from urllib.request import urlopen

import pytest

from patience.site.build import build, site
from patience.site.cache import files_in
from patience.site.node import BuildError
from tests.projects import ROOT, copy_project, patience_in


def test_a_build_from_nothing_gives_the_same_bytes(tmp_path):
    project = copy_project(tmp_path)
    assert patience_in(project, "build", "dist", PATIENCE_CACHE=str(tmp_path / "cache")).returncode == 0
    built = files_in(project / "dist")
    del built[".patience-files"]
    assert built == site()


def test_the_site_has_its_notices_and_no_feedback_link_unless_given_one():
    files = site()
    for notice in (b"Mozilla Public License", b"PYTHON SOFTWARE FOUNDATION LICENSE", b"Adrian Kennard"):
        assert notice in files["credits/index.html"]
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
    # -S keeps the checkout's own editable install off the path.
    paths = [str(tmp_path / "installed"), sysconfig.get_path("purelib")]
    start = f"import sys; sys.path += {paths!r}; from patience.command import cli; "
    start += "assert 'installed' in cli.__file__; cli.main()"
    command = [sys.executable, "-S", "-c", start]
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
