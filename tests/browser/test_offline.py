from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.browser import chromium, serving
from patience import Game
from patience.rules.games import GAMES
from patience.site.cache import files_in
from patience.site.serve import SiteServer
from tests.browser.player import Player
from tests.projects import copy_project, patience_in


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
    for file, old, new in (
        ("engine/patience/rules/refusals.py", "needs {", "wants {"),
        ("web/src/panels/status.js", '"moves"}`', '"steps"}`'),
    ):
        (project / file).write_text((project / file).read_text("utf-8").replace(old, new), "utf-8")
    assert patience_in(project, "build", "dist").returncode == 0
    return {f"patience/{path}": data for path, data in files_in(project / "dist").items()}


def release_of(player):
    """Which release the engine and the script each come from."""
    player.drag(player.point("t2"), player.point("t3"))
    expect(player.bar).to_contain_text("The 9♣")
    return "wants" in player.bar.text_content(), "steps" in player.page.locator("#moves").text_content()


def update(page):
    """Look for a new release, and wait until it is in charge or has been given up."""
    page.evaluate("""async () => { const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing || registration.waiting) await new Promise(done => setTimeout(done, 50)) }""")


def stored_files(page):
    return page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(k => k.length)"
    )


def test_all_eight_games_work_after_a_restart_with_the_server_stopped(playwright, files, tmp_path):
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
        for name in GAMES:
            player.page.goto(f"{server.address}{name}{'/' if name != 'corners' else ''}?deal=2")
            game = Game(name, 2)
            player.ready().play(game, "d")
            player.press("Hint")
            expect(player.bar).to_have_text(game.hint().reason)
            expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.parametrize("path", ["emperor/", "czarina/?deal=42", "", "klondike/?deal=1#moves=d"])
def test_a_first_visit_sends_everything_once(visit, server, path):
    sent = record_downloads(server)
    visit(path, wait=False).ready("offline-ready")
    assert [name for name, count in Counter(name for name, _ in sent).items() if count > 1] == []
    assert sum(size for _, size in sent) < 5_200_000


def test_a_new_release_takes_over_whole_on_a_later_load(visit, server, files, next_release):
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
    assert stored_files(player.page) == len(files) - 2
    assert [path for path, _ in sent if "runtime" in path] == []


def test_an_interrupted_update_leaves_a_working_copy_and_mends(visit, server, next_release):
    player = visit("czarina/?deal=1").ready("offline-ready")
    server.files = {path: data[:99] if "/engine-" in path else data for path, data in next_release.items()}
    update(player.page)
    player.page.reload()
    assert release_of(player.ready("offline-ready")) == (False, False)
    server.files = next_release
    update(player.page)
    player.page.reload()
    expect(player.page.locator("#moves")).to_have_text("0 steps")
    assert release_of(player.ready()) == (True, True)


def test_an_interrupted_first_download_and_a_cleared_store_mend(visit, server):
    page = server.files.pop("patience/corners/index.html")
    player = visit("czarina/?deal=1")
    player.play(Game("czarina", 1), "d")
    player.page.wait_for_timeout(1500)
    expect(player.page.locator("#offline")).to_be_hidden()
    server.files["patience/corners/index.html"] = page
    for _ in range(2):
        player.page.reload()
        player.ready("offline-ready")
        assert stored_files(player.page) == len(server.files) - 2  # all but the service worker and .nojekyll
        player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
