import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.browser import chromium, serving
from patience import Game
from patience.rules.games import GAMES
from patience.site.languages import codes
from patience.site.serve import SiteServer
from tests.browser.player import Player
from tests.projects import copy_project, published


def record_downloads(server):
    sent, deliver = [], server.deliver

    def counting(handler, path, body):
        if body and path in server.files:
            sent.append((path, len(body)))
        deliver(handler, path, body)

    server.deliver = counting
    return sent


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A second real build, with a change to the engine and one to the page's script."""
    project = copy_project(tmp_path_factory.mktemp("next"))
    for file, line in (
        ("engine/patience/words/cards.py", 'SYMBOLS = "♧♢♡♤"'),
        ("web/src/app.js", "window.next = true;"),
    ):
        with (project / file).open("a", encoding="utf-8") as source:
            source.write(f"\n{line}\n")
    return published(project)


def release_of(player):
    """Which release the engine and the script each come from."""
    player.drag(player.point("t2"), player.point("t3"))
    expect(player.bar).to_contain_text(re.compile("9[♣♧]"))
    return "♧" in player.bar.text_content(), player.page.evaluate("'next' in window")


def update(page):
    """Look for a new release, and wait until it is in charge or has been given up.

    Each load looks too. A call made meanwhile only joins that look, which may have met the server's earlier files.
    """
    for _ in range(2):
        page.evaluate("""async () => { const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing || registration.waiting) await new Promise(done => setTimeout(done, 50)) }""")


def cut_short(release):
    return {path: data[:99] if "/engine-" in path else data for path, data in release.items()}


def stored_files(page):
    urls = page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(k => k.map(r => r.url))"
    )
    return sorted(url.partition("/patience/")[2].partition("?")[0] for url in urls)


def needed_offline(files, *languages):
    """All that the site has for these languages, without what is only for hosts, search engines and link previews."""
    paths = (path.removeprefix("patience/") for path in files)
    return sorted(
        path
        for path in paths
        if not path.startswith((".", "404", "sitemap", "previews/", "service-worker"))
        and (
            path.split("/")[0] in languages
            if path.split("/")[0] in codes()
            else "en" in languages or not re.search(r"html$|manifest|/pages-", path)
        )
    )


def test_every_game_works_after_a_restart_with_the_server_stopped(playwright, files, tmp_path):
    with (
        serving(SiteServer(files)) as server,
        playwright.chromium.launch_persistent_context(tmp_path, **chromium(playwright)) as context,
    ):
        page = context.pages[0]
        page.goto(server.address)
        Player(page).ready("offline-ready")
        expect(page.get_by_text("work offline")).to_be_visible()
        assert (
            context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        )
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium(playwright)) as context:
        player = Player(context.pages[0])
        player.page.goto(server.address)
        pages = [f"{name}/" for name in (*GAMES, "credits")]
        stored = player.page.evaluate(
            "all => Promise.all(all.map(async p => (await fetch(p)).text()))", pages
        )
        assert stored == [files[f"{page}index.html"].decode() for page in pages]
        for name in ("emperor", "corners"):
            player.page.goto(f"{server.address}{name}{'/' if name != 'corners' else ''}?deal=2")
            game = Game(name, 2)
            player.ready().play(game, "d")
            player.press("Hint")
            expect(player.bar).to_have_text(game.hint().reason)
            expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.parametrize("path", ["emperor/", "", "de/klondike/?deal=1#moves=d"])
def test_a_first_visit_sends_everything_once_and_in_one_language(visit, server, path):
    sent = record_downloads(server)
    player = visit(path, wait=False).ready("offline-ready")
    needed = needed_offline(server.files, "de" if path.startswith("de/") else "en")
    assert stored_files(player.page) == needed
    assert {name.removeprefix("patience/") for name, _ in sent} - set(needed) == {"service-worker.js"}
    assert [name for name, count in Counter(name for name, _ in sent).items() if count > 1] == []
    assert sum(size for _, size in sent) < 4_200_000


def test_a_new_release_takes_over_whole_on_a_later_load(visit, server, next_release):
    player, game = visit("czarina/?deal=1").ready("offline-ready"), Game("czarina", 1)
    player.play(game, "d", "d")
    server.files = next_release
    sent = record_downloads(server)
    update(player.page)
    second = visit("czarina/?deal=1", player.page.context).ready("offline-ready")
    assert (release_of(second), second.piles()) == ((True, True), game.piles())
    second.page.close()
    # The page in mid-game keeps its release, even if it has to start Python again.
    player.page.evaluate("early.worker.dispatchEvent(new ErrorEvent('error'))")
    assert release_of(player) == (False, False)
    player.page.reload()
    assert (release_of(player.ready("offline-ready")), player.piles()) == ((True, True), game.piles())
    assert stored_files(player.page) == needed_offline(next_release, "en")
    assert [path for path, _ in sent if "runtime" in path] == []


def test_an_interrupted_update_leaves_a_working_copy_and_mends(visit, server, next_release):
    player = visit("czarina/?deal=1").ready("offline-ready")
    server.files = cut_short(next_release)
    update(player.page)
    player.page.reload()
    assert release_of(player.ready("offline-ready")) == (False, False)
    server.files = next_release
    update(player.page)
    player.page.reload()
    assert release_of(player.ready()) == (True, True)


# Holds a worker up as it drops a script, until the page lets it go on.
HELD_UP = b"""const { delete: drop } = Cache.prototype;
Cache.prototype.delete = async function (request) {
  if (request.url.includes("/app-")) await navigator.locks.request("test", () => {});
  return drop.call(this, request);
};"""


def test_tidying_up_takes_no_file_from_a_release_that_is_being_stored(visit, server, next_release):
    first = server.files
    first["patience/service-worker.js"] = HELD_UP + first["patience/service-worker.js"]
    player = visit("", wait=False).ready("offline-ready")
    server.files = cut_short(next_release)
    update(player.page)
    server.files = first
    player.page.add_init_script(
        "navigator.locks.request('test', () => new Promise((go) => (window.go = go)))"
    )
    player.page.reload()
    # The worker has begun to drop what the failed update left, when the release arrives whole.
    player.page.evaluate("""async () => { while (!(await navigator.locks.query()).pending.length)
        await new Promise(done => setTimeout(done, 50)) }""")
    server.files = next_release
    player.page.evaluate("setTimeout(go, 1000)")
    update(player.page)
    assert set(needed_offline(next_release, "en")) - set(stored_files(player.page)) == set()


def test_an_interrupted_first_download_and_a_cleared_store_mend(visit, server):
    path = next(path for path in server.files if path.startswith("patience/assets/pages-"))
    pages = server.files.pop(path)
    player = visit("czarina/?deal=1")
    player.play(Game("czarina", 1), "d")
    player.page.wait_for_timeout(1500)
    expect(player.page.locator("#offline")).to_be_hidden()
    server.files[path] = pages
    for _ in range(2):
        player.page.reload()
        player.ready("offline-ready")
        assert stored_files(player.page) == needed_offline(server.files, "en")
        player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")


def test_a_language_that_was_read_is_kept_until_another_is_chosen(visit, server, next_release):
    player = visit("fr/", wait=False).ready("offline-ready")
    player.page.goto(f"{server.site}es/")
    player.ready("offline-ready")
    server.files = next_release
    update(player.page)
    player.page.reload()
    assert stored_files(player.ready("offline-ready").page) == needed_offline(next_release, "fr", "es")
    player.page.get_by_role("link", name="Deutsch").click()
    player.page.wait_for_url("**/de/")
    assert stored_files(player.ready("offline-ready").page) == needed_offline(next_release, "de")


@pytest.mark.parametrize("file", ["/app-", "/engine-"])
def test_try_again_moves_on_to_a_release_that_has_replaced_the_files(visit, server, next_release, file):
    server.files = {path: data for path, data in server.files.items() if file not in path}
    player = visit("czarina/?deal=1", wait=False)
    expect(player.button("Try again")).to_be_visible()
    server.files = next_release
    with player.page.expect_navigation():
        player.press("Try again")
    assert release_of(player.ready()) == (True, True)
