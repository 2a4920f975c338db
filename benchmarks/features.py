"""Every feature on the page, at the usual size and ten times it: `python -m benchmarks.features`."""

import argparse
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from patience.habits.habits import habits_of
from patience.rules.games import GAMES

from .page import browser_and_site, open_game, open_stored, store, timed
from .samples import casual_game, long_game, record_of

SIZES = ((300, 1_000), (3_000, 10_000))  # moves in the game, and games on the shelf

Timings = Iterator[tuple[str, float]]


def at_the_table(page: Page) -> Timings:
    for feature, key in ("undo", "u"), ("move", "r"):
        yield feature, sorted(timed(page, key, "moved") for _ in range(5))[2]
    yield "hint", timed(page, "hint", "hinted")
    yield "choices", timed(page, "choices", "ranked")
    page.evaluate("press('done')")
    yield "verdict", timed(page, "verdict", "answered")
    for feature, action, done in (
        ("statistics", "statistics", "counted"),
        ("your games", "games", "listed"),
        ("calendar", "calendar", "dated"),
        ("result", "end", "compared"),
        ("new game", "new", "dealt"),
    ):
        yield feature, timed(page, action, done)


def in_review(page: Page) -> Timings:
    graph = timed(page, "review", "drawn")
    yield "review: the graph", graph
    yield "review: the rest", graph + timed(page, "", "reviewed")


def backing_up(page: Page) -> Timings:
    timed(page, "statistics", "counted")
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        with page.expect_download() as download:
            page.click("#export")
        download.value.save_as(f"{folder}/backup.json")
        yield "export", 1e3 * (time.perf_counter() - began)
        store(page, [])
        began = time.perf_counter()
        page.set_input_files("#import-file", f"{folder}/backup.json")
        page.get_by_text("already here").wait_for(timeout=0)
        yield "import, all new", 1e3 * (time.perf_counter() - began)


def timings(page: Page, address: str, name: str, moves: int, games: int) -> Timings:
    yield "open a saved game", open_stored(page, address, record_of(long_game(name, moves)), games)
    yield from at_the_table(page)
    open_stored(page, address, record_of(casual_game(name, moves)), games)
    yield from in_review(page)
    yield from backing_up(page)
    if habits_of(GAMES[name]):
        page.keyboard.press("Escape")
        yield "first drill", timed(page, "practice", "dealt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["czarina", "emperor"])
    names = parser.parse_args().games
    with browser_and_site() as (browser, address):
        page = open_game(browser, f"{address}czarina/")
        columns = [dict(timings(page, address, name, *size)) for name in names for size in SIZES]
    print(f"| ms | {' | '.join(f'{name} | ten times' for name in names)} |\n|{'---|' * (len(columns) + 1)}")
    for feature in columns[0]:
        print(f"| {feature} | {' | '.join(f'{column[feature]:,.0f}' for column in columns)} |")


if __name__ == "__main__":
    main()
