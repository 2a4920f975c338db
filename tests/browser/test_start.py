import threading

import pytest
from playwright.sync_api import expect

from patience import Game


def hold_back(server, ending):
    """Delay a file until the returned event is set."""
    go, deliver = threading.Event(), server.deliver
    server.deliver = lambda handler, path, body: (
        ending in path and go.wait(60),
        deliver(handler, path, body),
    )
    return go


def test_real_cards_come_first_and_early_moves_are_played(visit, server):
    go = hold_back(server, "wasm")
    player = visit("emperor/", wait=False).ready("cards-drawn")
    game = Game("emperor", player.page.locator("#deal").text_content().split()[-1])
    player.sees(game)
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    for move in [move for move in game.legal_moves() if move != "d"][:1]:
        source, target = move.split("-")
        player.drag(player.point(source), player.point(target))
        game.play(move)
    player.tap("s")
    game.play("d")
    go.set()
    player.sees(game)


def test_a_returning_player_sees_the_saved_position_first(visit, server):
    player, game = visit("czarina/?deal=1", service_workers="block"), Game("czarina", 1)
    player.play(game, "t1-t4", "d")
    player.page.context.route("**/worker-*.js", lambda route: None)
    visit("czarina/", player.page.context, wait=False).ready("cards-drawn").sees(game)
    assert visit("czarina/?deal=2", player.page.context, wait=False).ready("cards-drawn").piles()["t1"] == [
        "??"
    ]
    player.page.context.unroute_all(behavior="ignoreErrors")


def test_play_does_not_wait_for_the_search(visit, server):
    go = hold_back(server, "coach")
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.play(game, "d")
    player.press("Hint")
    go.set()
    expect(player.bar).to_have_text(game.hint().reason)


@pytest.mark.parametrize(
    ("file", "spoil"),
    [
        ("wasm", None),
        ("wasm", lambda data: data[:-1000]),
        ("python_stdlib", lambda data: data[:999] + bytes(9) + data[1008:]),
        ("pyodide.asm.mjs", lambda data: data[:5000]),
        ("assets/worker", None),
    ],
)
def test_a_failed_start_says_so_and_can_be_tried_again(visit, server, file, spoil):
    path = next(path for path in server.files if file in path)
    whole = server.files.pop(path)
    if spoil:
        server.files[path] = spoil(whole)
    player = visit("czarina/?deal=1", wait=False)
    expect(player.page.get_by_role("alert")).to_contain_text("The game could not start")
    server.files[path] = whole
    player.press("Try again")
    player.ready().play(Game("czarina", 1), "d")


@pytest.mark.parametrize("file", ["assets/app-", "assets/site-"])
def test_a_page_without_its_script_or_its_styles_says_so_and_can_be_tried_again(visit, server, file):
    path = next(path for path in server.files if file in path)
    whole = server.files.pop(path)
    player = visit("czarina/?deal=1", wait=False)
    expect(player.page.locator("#failure")).to_contain_text("The game could not be downloaded")
    server.files[path] = whole
    with player.page.expect_navigation():
        player.press("Try again")
    player.ready().play(Game("czarina", 1), "d")
    expect(player.page.locator("#failure")).to_be_hidden()


IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
# Put before the worker's script: counts the modules that are built with an instruction of wasm-gc in them.
COUNT_GC = b"""globalThis.withGc = 0;
{ const count = (bytes) => { if (bytes.length < 2000 && bytes.includes(0xfb)) withGc++ };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (count(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (count(bytes), new Module(bytes)) }); }
"""


@pytest.mark.parametrize(("browser_is", "modules"), [({"user_agent": IPAD}, 0), ({}, 2)])
def test_safari_alone_does_without_wasm_gc(visit, server, browser_is, modules):
    path = next(path for path in server.files if "assets/worker-" in path)
    server.files[path] = COUNT_GC + server.files[path]
    player, game = visit("czarina/?deal=1", service_workers="block", **browser_is), Game("czarina", 1)
    player.play(game, "d")
    player.press("Hint")
    expect(player.bar).to_have_text(game.hint().reason)
    assert player.page.workers[0].evaluate("withGc") == modules
