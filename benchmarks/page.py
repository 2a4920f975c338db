"""Driving a game's page and timing it by the page's own clock."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from patience.records.record import GameRecord
from patience.site.build import site
from patience.site.serve import SiteServer

from .browser import PAGES_MAX_AGE, chromium, mark, serving
from .samples import casual_game, shelf_of

# Resolves, with the time taken, in the frame that first shows `done` to be true.
_TIMED = """([action, done]) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${action}: never ${done}`)), 60000);
    const $ = id => document.getElementById(id), text = id => $(id).textContent;
    const lists = {counted: "stats-totals", listed: "games-ended", dated: "calendar-days"};
    const before = {moves: text("moves"), deal: text("deal"), first: $(lists[done])?.firstChild};
    const met = {
        moved: () => text("moves") !== before.moves,
        dealt: () => text("deal") !== before.deal,
        answered: () => $("bar").matches(".speaking") && /^(?!Thinking)./.test(text("bar-text")) && changed,
        hinted: () => document.querySelector('[data-key^="choices "]'),
        drawn: () => $("graph-line").getAttribute("d"),
        reviewed: () => text("review-remember"),
        ranked: () => $("choices-ways").firstChild,
        compared: () => !$("result").hidden && /\\d/.test($("result-rows").lastChild?.children[1].textContent),
    }[done] ?? (() => $(lists[done]).firstChild !== before.first);
    let changed = false;
    const start = performance.now();
    const watcher = new MutationObserver(changes => {
        changed ||= changes.some(change => $("bar").contains(change.target));
        if (!met()) return;
        watcher.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
    });
    watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
    if (action) press(action);
    else if (met()) resolve(0);
})"""
_PRESS = """window.press = action => action.length === 1
    ? dispatchEvent(new KeyboardEvent("keydown", {key: action}))
    : document.querySelector(`[data-do=${action}], [data-key^="${action} "], #show-${action}`).click()"""
_STORE = """([text, clear]) => new Promise(done => {
    indexedDB.open("imperial-patience").onsuccess = ({target: {result: db}}) => {
        const transaction = db.transaction("games", "readwrite"), games = transaction.objectStore("games");
        if (clear) games.clear();
        for (const [key, value] of JSON.parse(text)) games.put(value, key);
        transaction.oncomplete = () => done(db.close());
    };
})"""


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    with (
        sync_playwright() as playwright,
        serving(SiteServer(site(), max_age=PAGES_MAX_AGE)) as server,
        playwright.chromium.launch(**chromium(playwright)) as browser,
    ):
        yield browser, server.address


def open_game(browser: Browser, address: str, settings: Mapping[str, object] = {}, **options: Any) -> Page:
    page = browser.new_page(**options)
    page.add_init_script(f"{_PRESS}; localStorage['imperial-patience:settings'] = '{json.dumps(settings)}'")
    page.goto(address)
    mark(page, "offline-ready")
    return page


def timed(page: Page, action: str, done: str) -> float:
    """Milliseconds from a key, or a click on a button, until its result is on the screen. With no action, from now."""
    return float(page.evaluate(_TIMED, [action, done]))


def store(page: Page, entries: list[tuple[Any, Any]]) -> None:
    """Put these in place of the page's saved games."""
    for start in range(0, len(entries) + 1, 5_000):
        page.evaluate(_STORE, [json.dumps(entries[start : start + 5_000]), not start])


def open_stored(page: Page, address: str, record: GameRecord, games: int) -> float:
    """Open this game, beside so many others. The time is that of `engine-ready`."""
    page.goto(f"{address}credits/")
    page.evaluate("localStorage.clear()")  # or the journal would bring the last game back
    store(page, [*shelf_of(casual_game(record["game"], 150), games).items(), (record["id"], record)])
    page.goto(f"{address}{record['game']}/?deal={record['deal']}")
    ready = mark(page, "engine-ready")
    mark(page, "offline-ready")
    return ready
