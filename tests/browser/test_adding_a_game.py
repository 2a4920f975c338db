import re

from playwright.sync_api import expect

from patience.site.cache import files_in
from tests.projects import ROOT, copy_project, patience_in


def test_the_example_in_the_docs_adds_a_playable_game(tmp_path, visit, server):
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Adding a game")[1]
    record, page = re.findall(r"```\w+\n(.*?)```", section, re.S)[:2]
    project = copy_project(tmp_path)
    games = project / "engine/patience/rules/games.py"
    games.write_text(
        games.read_text("utf-8").replace("        _KLONDIKE,\n", f"        _KLONDIKE,\n        {record}"),
        "utf-8",
    )
    (project / "web/pages/games/streets.html").write_text(page, "utf-8")
    assert patience_in(project, "build", "dist").returncode == 0
    server.files = {f"patience/{path}": data for path, data in files_in(project / "dist").items()}

    player = visit("", wait=False)
    player.page.get_by_role("link", name="Streets").click()
    player.ready().press("Hint", "Play it")
    expect(player.page.locator("#moves")).not_to_have_text("0 moves")
    assert "??" not in player.piles()["t1"]
    expect(player.page.locator("#about")).to_contain_text("Build down in alternating colours")
    assert patience_in(project, "solve", "streets", 1, "--seconds", 30).stdout.startswith("won")
