"""Take the README's picture: `python -m benchmarks.screenshot`."""

from pathlib import Path

from patience import Game, winnable_deals

from .page import browser_and_site, open_game, open_stored
from .samples import record_of


def _builds(moves: list[str]) -> bool:
    return len(moves) == 1 and "-t" in moves[0]


if __name__ == "__main__":
    game = Game("emperor", winnable_deals("emperor", "easy")[0])
    while (hint := game.hint()) and not (
        game.played > 45 and len(game.piles()["w"]) > 5 and _builds(hint.moves)
    ):
        game.play(*hint.moves)
    record = record_of(game)
    record["ms"] = game.played * 4_000
    with browser_and_site() as (browser, address):
        page = open_game(browser, f"{address}emperor/", viewport={"width": 1280, "height": 720})
        open_stored(page, address, record, 0)
        page.keyboard.press("h")
        page.get_by_role("button", name="Play it").wait_for()
        page.wait_for_timeout(600)
        page.screenshot(path=Path(__file__).parent.parent / "docs/screenshot.png")
