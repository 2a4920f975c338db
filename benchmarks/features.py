"""Every feature through every interface, at the usual size and ten times it: `python -m benchmarks.features`."""

import argparse
import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page
from tqdm import tqdm

from patience import Game
from patience.rules.games import GAMES
from patience.site.build import site

from . import feel
from .browser import mark
from .desk import Desk
from .page import browser_and_site, open_game, store, timed
from .samples import long_game, record_of, shelf_of

SIZES = ((200, 1_000), (2_000, 10_000))  # moves in the game, and games on the shelf

Timings = Iterator[tuple[str, float]]


def ms(work: Callable[[], object], times: int = 1) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1e3

    return median(once() for _ in range(times))


def peak_mb(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def command(*args: object, **env: str) -> float:
    line = [sys.executable, "-m", "patience", *map(str, args)]
    return ms(lambda: subprocess.run(line, check=True, capture_output=True, env=os.environ | env))


def in_python(game: Game, shelf: dict[str, Any]) -> Timings:
    name, last, record = game.rules.id, game.moves[-1], record_of(game)
    yield "deal", ms(lambda: Game(name, 77), 9)
    undos, moves = zip(*((ms(game.undo), ms(lambda: game.play(last))) for _ in range(9)), strict=True)
    yield "move", median(moves)
    yield "undo", median(undos)
    yield "hint", ms(game.hint, 3)
    yield "verdict", ms(game.solve)
    yield "load a save", ms(lambda: Desk(name, stored={record["id"]: record}), 3)
    yield "load a save, MB", peak_mb(lambda: Desk(name, stored={record["id"]: record}))
    desk = Desk(name, stored={record["id"]: record})
    yield "review", ms(lambda: desk.ask("review"))
    desk.stored |= shelf
    yield "statistics", ms(lambda: desk.send("stats"))
    yield "statistics, MB", peak_mb(lambda: desk.send("stats"))


def at_the_command_line(game: Game) -> Timings:
    where = game.rules.id, game.deal
    yield "deal", command("show", *where)
    for feature, name in (("move", "show"), ("hint", "hint"), ("verdict", "solve")):
        yield feature, command(name, *where, *game.moves)


def on_the_page(page: Page, address: str, game: Game, shelf: dict[str, Any]) -> Timings:
    record = record_of(game)
    page.goto(f"{address}credits/")
    store(page, [*shelf.items(), (record["id"], record)])
    page.goto(f"{address}{game.rules.id}/?deal={game.deal}")
    yield "load a save", mark(page, "engine-ready")
    mark(page, "offline-ready")
    undos, moves = zip(
        *((timed(page, "u", "moved"), timed(page, "r", "moved")) for _ in range(7)), strict=True
    )
    yield "move", median(moves)
    yield "undo", median(undos)
    yield "hint", timed(page, "hint", "answered")
    yield "verdict", timed(page, "verdict", "answered")
    timed(page, "u", "moved")
    timed(page, "r", "moved")
    yield "review", timed(page, "review", "answered")
    yield "statistics", timed(page, "statistics", "counted")
    yield "deal", timed(page, "new", "dealt")


def builds() -> None:
    site()
    with TemporaryDirectory() as folder:
        cold = command("build", f"{folder}/site", PATIENCE_CACHE=f"{folder}/cache")
        warm = command("build", f"{folder}/site", PATIENCE_CACHE=f"{folder}/cache")
    print(
        f"\nBuild: {cold / 1e3:.1f} s from nothing, {warm / 1e3:.2f} s unchanged, {ms(site):.0f} ms in Python."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--each", action="store_true", help="also print each game's own figures")
    parser.add_argument("--quick", action="store_true", help="leave out benchmarks.feel")
    args = parser.parse_args()
    results: dict[tuple[str, str], list[dict[str, float]]] = {}
    with browser_and_site() as (browser, address):
        page = open_game(browser, f"{address}czarina/")
        for name in tqdm(args.games, disable=None):
            for size, (moves, games) in enumerate(SIZES):
                game, shelf = long_game(name, moves), shelf_of(long_game(name, 150), games)
                for interface, timings in (
                    ("Python", in_python(game, shelf)),
                    ("command", at_the_command_line(game)),
                    ("page", on_the_page(page, address, game, shelf)),
                ):
                    for feature, value in timings:
                        results.setdefault((feature, interface), [{}, {}])[size][name] = value
                        if args.each:
                            print(name, moves, interface, feature, f"{value:.2f}")
        page.close()

        print(
            "| feature (ms) | through | usual: median | worst | ten times: median | worst |\n|---|---|---|---|---|---|"
        )
        for (feature, interface), sizes in sorted(results.items()):
            figures = [pick(list(each.values())) for each in sizes for pick in (median, max)]
            cells = [f"{figure:,.0f}" if figure >= 10 else f"{figure:.2g}" for figure in figures]
            print(f"| {feature} | {interface} | {' | '.join(cells)} |")
        builds()
        if not args.quick:
            feel.report(browser, address, args.games)


if __name__ == "__main__":
    main()
