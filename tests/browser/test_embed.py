import re
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from patience import Game
from patience.site.serve import SiteServer
from tests.browser.player import Player
from tests.browser.test_storage import SKIP_FIVE_MINUTES
from tests.games import won_game
from tests.projects import ROOT

LISTEN = "<script>window.heard = []; addEventListener('message', event => heard.push(event.data))</script>"
REFUSE = """if (parent !== window) for (const name of ["localStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {get() { throw new DOMException("refused", "SecurityError") }})"""


@pytest.fixture
def host(visit):
    """Opens a page on another site, and gives a player at its frame."""
    with serving(SiteServer({})) as other:

        def host(html, name="127.0.0.1", **options):
            other.files["index.html"] = f"<!doctype html><meta charset=utf-8>{LISTEN}{html}".encode()
            page = visit(f"http://{name}:{other.server_port}/", wait=False, **options).page
            frame = page.locator("iframe").element_handle().content_frame()
            frame.locator("[data-pile=s]").wait_for()
            return Player(page, frame).ready()

        yield host


@pytest.mark.parametrize("setting", ["plain", "refused", "sandbox"])
def test_a_cross_site_frame_plays_and_tells_its_host(host, server, setting):
    deal, moves = won_game("czarina")
    start = len(moves) - 8
    sandbox = 'sandbox="allow-scripts"' if setting == "sandbox" else ""
    player = host(
        f'<input autofocus><iframe {sandbox} src="{server.site}czarina/?embed&deal={deal}#moves={".".join(moves[:start])}" '
        'style="width:320px;height:400px;border:0"></iframe><div style="height:3000px"></div>',
        # Chromium's private windows refuse storage to another site's frame, but not to another port's.
        name="localhost" if setting == "plain" else "127.0.0.1",
        script=REFUSE if setting == "refused" else None,
        reduced_motion="reduce",
    )
    page, frame, game = player.page, player.frame, Game("czarina", deal)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    assert frame.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [320, 400]
    game.play(*moves[:start])
    player.play(game, *moves[start:-5])
    expect(frame.locator("#not-saving")).to_be_visible(visible=setting != "plain")
    player.page.keyboard.press("h")
    expect(player.bar).to_have_text(game.hint().reason)
    player.play(game, *moves[-5:])
    expect(frame.locator("#result[data-won=true]")).to_be_visible()
    page.wait_for_function("() => heard.some(message => message.type === 'patience:won')")
    about = {"game": "czarina", "deal": deal}
    player.press("Undo", "Redo", "New game")
    page.wait_for_function("() => heard.at(-1).type === 'patience:deal'")
    assert [message["type"][9:] for message in page.evaluate("heard.splice(-3)")] == ["move", "move", "deal"]
    assert page.evaluate("heard") == [
        {"type": "patience:ready", **about, "moves": start},
        *({"type": "patience:move", **about, "moves": n + 1} for n in range(start, len(moves))),
        {"type": "patience:won", **about, "moves": len(moves)},
        {"type": "patience:over", **about, "moves": len(moves), "won": True, "home": 52, "seconds": ANY},
    ]
    player.press("How to play")
    expect(frame.get_by_role("heading", name="How to play")).to_be_visible()
    expect(frame.get_by_role("dialog").get_by_role("link")).to_have_count(0)  # none leads out of the embed
    player.press("Close")
    page.mouse.move(*player.point("s"))
    for _ in range(
        100
    ):  # the browser aims the wheel at the last frame drawn, which may still show the dialog
        page.mouse.wheel(0, 300)
        page.wait_for_timeout(100)
        if page.evaluate("scrollY"):
            break
    assert page.evaluate("scrollY") > 0


def test_the_snippet_takes_options_and_is_previewed(visit, host):
    owner, game = visit("emperor/?deal=5"), Game("emperor", 5)
    owner.tap("s")
    owner.press("Menu", "Settings")
    owner.page.get_by_label("Blue").first.check()
    owner.press("Close", "Embed this game in your page")
    preview = owner.page.frame_locator("#embed-preview")
    expect(preview.locator("html")).to_have_attribute("data-felt", "green")
    owner.page.get_by_label("Always start with this deal").check()
    owner.page.locator("#embed-felt").select_option("wine")
    owner.page.locator("#embed-coach").select_option("off")
    field = owner.page.get_by_label("Paste this into your page")
    expect(field).to_have_value(
        re.compile('embed&amp;deal=5&amp;felt=wine&amp;coach=off" title="Emperor solitaire"')
    )
    expect(preview.locator("html")).to_have_attribute("data-felt", "wine")
    expect(preview.locator("#deal")).to_have_text("Chosen deal 5")
    expect(preview.locator("#moves")).to_have_text("0 moves")  # and not the owner's own game
    expect(preview.locator("#loading")).to_be_hidden()
    assert "preview" in preview.locator("html").evaluate("location.search")  # nor after a reload
    snippet = field.input_value()
    owner.page.close()
    player = host(snippet)
    player.play(game, "d")
    expect(player.button("Hint")).to_be_hidden()
    player.press("New game")
    expect(player.frame.locator("#moves")).to_have_text("0 moves")
    assert re.fullmatch(r"\?embed&felt=wine&coach=off&deal=\d+", player.frame.evaluate("location.search"))


def test_a_framed_game_opens_as_a_full_page_with_its_clock_and_its_daily_credit(host, server):
    player = host(
        f'<iframe src="{server.site}czarina/?embed&daily" style="width:400px;height:500px"></iframe>'
    )
    title = player.frame.locator("#deal").text_content()
    player.tap("s")
    expect(player.frame.locator("#moves")).to_have_text("1 move")
    player.frame.evaluate(SKIP_FIVE_MINUTES)
    player.press("Menu")
    link = player.frame.get_by_role("link", name="Open as a full page")
    expect(link).to_have_attribute("href", re.compile("moves=d"))
    with player.page.context.expect_page() as opened:
        link.click()
    full = Player(opened.value).ready()
    assert (full.piles(), full.page.locator("#deal").text_content()) == (player.piles(), title)
    assert [(r["kind"], r["aids"], r["ms"] > 300_000) for r in full.stored()] == [("daily", [], True)]
    assert "#" not in full.page.url


def test_the_host_page_in_the_docs_works(host, server):
    html = (ROOT / "docs/hosting.md").read_text("utf-8").split("```html")[1].split("```")[0]
    player = host(html.replace("https://YOUR-NAME.github.io/imperial-patience/", server.site))
    player.tap("s")
    expect(player.page.locator("#score")).to_have_text("czarina, deal 42: 1 moves")


def test_each_page_forbids_other_hosts(files):
    for path, content in files.items():
        if path.endswith(".html"):
            policy = content.decode().split('Content-Security-Policy" content="')[1].split('"')[0]
            assert policy.startswith("default-src 'none'")
            assert not any(loose in policy for loose in ("http", "*", "'unsafe-"))
