"""Start-up of the Emperor page beside Pyodide as shipped, in one run: `python -m benchmarks.startup`."""

import argparse
import threading
import time
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright, sync_playwright

from patience.site.build import site
from patience.site.node import packages
from patience.site.serve import SiteServer

from .browser import PAGES_MAX_AGE, chromium, mark, serving

BYTES_A_SECOND = 9e6 / 8
ROUND_TRIP = 0.06

_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", {type: "module"}).onmessage = () => performance.mark("engine-ready")</script>"""
_STOCK_WORKER = b'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'


class MeteredServer(SiteServer):
    """A server behind one shared line, which counts what it sends. Workers are slowed like the page."""

    slow = False
    _free_at = 0.0
    _lock = threading.Lock()
    sent: list[tuple[str, int]]

    def deliver(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        self.sent.append((path, len(body)))
        if not self.slow:
            return super().deliver(handler, path, body)
        time.sleep(ROUND_TRIP)
        for start in range(0, len(body), 16384):
            piece = body[start : start + 16384]
            with self._lock:
                self._free_at = max(self._free_at, time.monotonic() - 0.005) + len(piece) / BYTES_A_SECOND
                arrival = self._free_at
            time.sleep(max(0, arrival - time.monotonic()))
            handler.wfile.write(piece)
        return None


def _visits(playwright: Playwright, server: MeteredServer, path: str, repeat: bool) -> dict[str, float]:
    """A first visit in a new profile, and then perhaps one more after the browser has been restarted."""
    times = {}
    server.sent = []
    with TemporaryDirectory() as profile:
        for visit in ("first", "repeat")[: 1 + repeat]:
            with playwright.chromium.launch_persistent_context(profile, **chromium(playwright)) as context:
                page = context.pages[0]
                page.goto(f"{server.address}blank.html")
                page.wait_for_timeout(1500)  # let the browser finish its own start-up
                server.sent = []
                page.goto(server.address + path, wait_until="commit")
                times[visit] = mark(page, "engine-ready")
                if path == "emperor/":
                    times[f"{visit} cards"] = mark(page, "cards-drawn")
                    mark(page, "offline-ready")
                page.wait_for_timeout(1000)  # and write its caches
                counts = Counter(name for name, size in server.sent if size)
                times[f"{visit} bytes"] = sum(size for _, size in server.sent)
                times[f"{visit} twice"] = sum(count - 1 for count in counts.values())
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--quick", action="store_true", help="leave out the slow line")
    args = parser.parse_args()
    stock = {f"stock/{path.name}": path.read_bytes() for path in (packages() / "pyodide").iterdir()}
    stock |= {"stock/index.html": _STOCK_PAGE, "stock/worker.js": _STOCK_WORKER}
    files = site() | stock | {"blank.html": b'<link rel="icon" href="data:,">'}
    results: dict[tuple[str, bool, str], list[float]] = defaultdict(list)
    with sync_playwright() as playwright, serving(MeteredServer(files, max_age=PAGES_MAX_AGE)) as server:
        for round_ in range(args.rounds + 1):  # the first round only fills the server's gzip cache
            for server.slow in (False, True)[: 1 if args.quick or not round_ else 2]:
                for path in ("emperor/", "stock/"):
                    times = _visits(playwright, server, path, repeat=bool(round_) and not server.slow)
                    for name, value in times.items() if round_ else ():
                        results[path, server.slow, name].append(value)

    print("| median | ours | Pyodide as shipped | ratio |\n|---|---|---|---|")
    for title, slow, ours, theirs, unit, scale in (
        ("`engine-ready`, first visit", False, "first", "first", "s", 1e3),
        ("`engine-ready`, repeat visit", False, "repeat", "repeat", "s", 1e3),
        ("`engine-ready`, first visit at 9 Mbit/s", True, "first", "first", "s", 1e3),
        ("`cards-drawn`, first visit at 9 Mbit/s", True, "first cards", "first", "s", 1e3),
        ("sent on a first visit", False, "first bytes", "first bytes", "MB", 1e6),
    ):
        if not (slow and args.quick):
            a, b = median(results["emperor/", slow, ours]), median(results["stock/", slow, theirs])
            print(f"| {title} | {a / scale:.2f} {unit} | {b / scale:.2f} {unit} | {b / a:.2f} |")
    print(f"\nFiles sent twice: {max(results['emperor/', False, 'first twice']):.0f}")


if __name__ == "__main__":
    main()
