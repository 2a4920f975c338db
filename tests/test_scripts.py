"""The unit tests of the page's scripts, under Node's own test runner."""

import subprocess

import pytest

from patience.site.node import WEB


@pytest.mark.parametrize("path", sorted(WEB.glob("tests/*.test.js")), ids=lambda path: path.name)
def test_scripts(path):
    done = subprocess.run(["node", "--test", path], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
