import doctest
import re
import subprocess
import sys

import pytest

from patience.data import load
from patience.rules.games import GAMES
from tests.projects import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 3
    assert result.failed == 0


def test_links_between_pages_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 5
    assert [link for page, link in links if not (page.parent / link).exists()] == []


MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("command", "shown"), re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.S))
def test_the_manual_measures_a_house_rule_and_a_bot(command, shown, tmp_path):
    (tmp_path / "bot.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], encoding="utf-8")
    words = [word.replace("bot.py", str(tmp_path / "bot.py")) for word in command.split()]
    done = subprocess.run([sys.executable, "-m", *words], capture_output=True, encoding="utf-8")
    assert doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done


def test_the_manual_names_every_game():
    assert [game for game in GAMES if f"`{game}`" not in MANUAL] == []


def test_the_readme_gives_the_stored_win_rates():
    rates = " | ".join(f"{load('odds')[game]['hints']['share']:.1%}" for game in ("czarina", "emperor"))
    assert f"| {rates} |" in (ROOT / "README.md").read_text(encoding="utf-8")
