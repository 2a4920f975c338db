import re

from playwright.sync_api import expect

from patience.rules.games import GAMES
from tests.projects import ROOT, copy_project, patience_in, published


def test_the_example_in_the_docs_adds_a_playable_game(tmp_path, visit, server):
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Adding a game")[1]
    record, page = re.findall(r"```\w+\n(.*?)```", section, re.S)[:2]
    game, name = re.search(r'id="(.+?)", name="(.+?)"', record).groups()
    assert game not in GAMES
    project = copy_project(tmp_path)
    games = project / "engine/patience/rules/games.py"
    last = "        _FREECELL,\n"
    games.write_text(games.read_text("utf-8").replace(last, f"{last}        {record}"), "utf-8")
    (project / f"web/pages/games/{game}.html").write_text(page, "utf-8")
    server.files = published(project)

    player = visit("", wait=False, service_workers="block")
    player.page.get_by_role("link", name=name, exact=True).click()
    player.ready().press("Hint", "Play it")
    expect(player.page.locator("#moves")).not_to_have_text("0 moves")
    expect(player.page.locator("#about")).to_contain_text("Build down in")
    assert f"de/{game}/index.html" in {path.removeprefix("patience/") for path in server.files}
    assert patience_in(project, "hint", game, 1).returncode == 0
