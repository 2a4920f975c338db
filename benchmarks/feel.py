"""How the page feels: hints, moves during a search, drags and memory. `python -m benchmarks.feel`."""

import subprocess
import sys
from statistics import quantiles

from playwright.sync_api import Browser, Page

from patience.game import MOST_MOVES
from patience.rules.games import GAMES
from patience.words.coach import WAITING

from .page import browser_and_site, open_game, open_stored, timed
from .samples import FIRST_DEAL, long_game, record_of

MOST_GAMES = 100_000  # about as many as one exported file holds

_FRAMES = """() => { window.gaps = []; let last;
    const tick = now => { if (last) gaps.push(now - last); last = now; requestAnimationFrame(tick) };
    requestAnimationFrame(tick) }"""


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def hint_times(browser: Browser, address: str, name: str) -> list[float]:
    """Each hint is asked for the instant that the last move shows, so none is worked out ahead."""
    page = open_game(browser, f"{address}{name}/?deal={FIRST_DEAL}")
    times: list[float] = []
    while len(times) < 100:
        times.append(timed(page, "hint", "answered"))
        if page.evaluate("document.querySelector('#bar-buttons button')?.textContent") == "Play it":
            page.evaluate(
                "window.usual = press; press = () => document.querySelector('#bar-buttons button').click(); 0"
            )
            timed(page, "follow", "moved")
            page.evaluate("press = usual; 0")
        if page.evaluate("[...document.querySelectorAll('[data-pile^=t]')].every(p => !p.dataset.cards)") or (
            page.locator("#result").is_visible()
        ):
            timed(page, "new", "dealt")
    page.close()
    return times


def moves_during_a_search(browser: Browser, address: str, name: str) -> list[float]:
    page = open_game(browser, f"{address}{name}/?deal={FIRST_DEAL}", {"live": True})
    times: list[float] = []
    for turn in range(300):
        if turn % 4 == 3:
            timed(page, "new", "dealt")
        page.wait_for_timeout(turn * 37 % 120)
        searching = page.text_content("#live") == WAITING()
        taken = timed(page, "d", "moved")
        times += [taken] * searching
        if len(times) == 30:
            break
    page.close()
    return times


def drag_rate(browser: Browser, address: str) -> tuple[float, float]:
    """Frames a second, and the 95th percentile of the gaps, on a phone with its CPU slowed four times."""
    phone = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}
    page = open_game(browser, f"{address}forty-thieves/?deal={FIRST_DEAL}", {}, **phone)
    page.wait_for_timeout(1500)
    cdp = page.context.new_cdp_session(page)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    box = page.locator("[data-pile=t1]").bounding_box()
    assert box
    cdp.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]},
    )
    for step in range(200):
        if step == 5:
            page.evaluate(_FRAMES)
        point = {"x": 40 + step * 3 % 280, "y": 200 + step}
        cdp.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    gaps = page.evaluate("gaps")
    page.close()
    return 1000 * len(gaps) / sum(gaps), _p95(gaps)


def memory_over_games(browser: Browser, address: str) -> list[float]:
    """The largest page process's resident MB after each 50 games of ten draws, with the live verdict on."""
    page = open_game(browser, f"{address}emperor/", {"live": True})
    sizes = []
    for played in range(1, 201):
        for _ in range(10):
            timed(page, "d", "moved")
        page.locator("#live", has_not_text=WAITING()).wait_for()
        timed(page, "new", "dealt")
        if played % 50 == 0:
            page.request_gc()
            processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
            ids = ",".join(str(process["id"]) for process in processes if process["type"] == "renderer")
            sizes.append(
                max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split())) / 1024
            )
    page.close()
    return sizes


def _python_megabytes(page: Page) -> float:
    """WebAssembly's memory never shrinks, so this is the most that Python has needed."""
    return float(page.workers[-1].evaluate("pyodide._module.HEAPU8.length")) / 2**20


def memory_in_the_longest_game(browser: Browser, address: str) -> float:
    """After the last 1,000 moves that a game may have, with a hint at every tenth."""
    page, record = open_game(browser, f"{address}czarina/"), record_of(long_game("czarina", MOST_MOVES - 2))
    record["cursor"] -= 1_000
    open_stored(page, address, record, 0)
    for move in range(1_000):
        timed(page, "r", "moved")
        if move % 10 == 0:
            timed(page, "hint", "answered")
    size = _python_megabytes(page)
    page.close()
    return size


def memory_with_a_full_shelf(browser: Browser, address: str) -> tuple[float, float]:
    """After Statistics and the list of games; and the seconds that Statistics took."""
    page = open_game(browser, f"{address}czarina/")
    open_stored(page, address, record_of(long_game("czarina", 40)), MOST_GAMES)
    seconds = timed(page, "statistics", "counted") / 1e3
    timed(page, "games", "listed")
    size = _python_megabytes(page)
    page.close()
    return size, seconds


def report(browser: Browser, address: str, games: list[str]) -> None:
    print("\n| 95th percentile (ms) | hint | move during a search |\n|---|---|---|")
    for name in games:
        hints = hint_times(browser, address, name)
        # The move is a draw, and it counts only if a search is still running.
        moves = moves_during_a_search(browser, address, name) if GAMES[name].stock else []
        move = f"{_p95(moves):.0f}" if len(moves) > 1 else "none"
        print(f"| {GAMES[name].name} | {_p95(hints):.0f} | {move} |")
    print(
        "\nDrag: {:.0f} frames a second; 95% of frames within {:.0f} ms.".format(*drag_rate(browser, address))
    )
    print(
        "MB after 50, 100, 150 and 200 games:",
        *(f"{size:.0f}" for size in memory_over_games(browser, address)),
    )
    print(f"Python's MB at {MOST_MOVES:,} moves: {memory_in_the_longest_game(browser, address):.0f}")
    size, seconds = memory_with_a_full_shelf(browser, address)
    print(f"Python's MB at {MOST_GAMES:,} games: {size:.0f}. Statistics took {seconds:.1f} s.")


if __name__ == "__main__":
    with browser_and_site() as opened:
        report(*opened, sys.argv[1:] or list(GAMES))
