import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from patience import Game
from patience.rules.games import GAMES
from tests.browser.player import PHONE, THREE, parts
from tests.games import link, won_game


def before_a_win(take_up, name, left, **options):
    """A page and its model game with so many winning moves left (None for a whole game), and those moves."""
    deal, moves = won_game(name)
    made = moves[:-left] if left else ()
    player, game = take_up(name, deal, made, reduced_motion="reduce", **options)
    return player, game, moves[len(made) :]


@pytest.mark.parametrize(("name", "left"), [("czarina", None), ("emperor", 40), ("klondike", 40)])
def test_a_win_by_drags(take_up, name, left):
    player, game, moves = before_a_win(take_up, name, left, viewport={"width": 1100, "height": 1300})
    player.play(game, *moves)
    expect(player.frame.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize(("name", "left"), [("czarina", None), ("emperor", 40), ("spider-2", 40)])
def test_a_win_by_taps_on_a_phone(take_up, name, left):
    player, game, moves = before_a_win(take_up, name, left, **PHONE)
    player.page.clock.install()
    finger = player.page.context.new_cdp_session(player.page)

    def touch(pile, held=0):
        x, y = player.point(pile)
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        if held:
            player.page.clock.fast_forward(held)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    for move in moves:
        source, target, count = parts(move)
        if move == "d":
            touch("s")
        else:
            touch(source, held=500)
            while count > 1 and player.spoken()[-1].count(" of ") < count:
                player.press("Take more")
            touch(target)
        game.play(move)
        player.sees(game)
    expect(player.frame.locator("#result[data-won=true]")).to_be_visible()


@pytest.mark.parametrize(("name", "left"), [("czarina", None), ("klondike", 40), ("spider-1", 40)])
def test_a_win_by_keys_with_each_result_spoken_once(take_up, name, left):
    player, game, moves = before_a_win(take_up, name, left)
    player.page.evaluate("""() => { window.heard = [];
        new MutationObserver(all => all.forEach(c => c.addedNodes.forEach(n => heard.push(n.textContent))))
            .observe(document.getElementById("speech"), {childList: true}) }""")
    keys = player.page.keyboard

    def focused():
        return player.page.evaluate("document.activeElement.dataset.pile")

    while not focused():
        keys.press("Tab")
    ring = []
    while focused() not in ring:
        ring.append(focused())
        keys.press("ArrowRight")
    assert sorted(ring) == sorted(game.piles())

    def choose(pile):
        steps = (ring.index(pile) - ring.index(focused())) % len(ring)
        for _ in range(min(steps, len(ring) - steps)):
            keys.press("ArrowRight" if steps < len(ring) / 2 else "ArrowLeft")
        keys.press("Enter")

    for move in moves:
        source, target, count = parts(move)
        if move == "d":
            keys.press("d")
        else:
            choose(source)
            more = count - player.spoken()[-1].count(" of ")
            for _ in range(abs(more)):
                keys.press("+" if more > 0 else "-")
            choose(target)
        game.play(move)
        player.sees(game)
    player.page.wait_for_function("() => heard.some(line => line.includes('You won'))")
    heard = player.page.evaluate("heard")
    assert sum(line.startswith(("Moved", "Drew", "Dealt", "Turned")) for line in heard) == len(moves)
    assert sum("You won" in line for line in heard) == 1
    keys.press("u")
    game.undo()
    player.sees(game)
    keys.press("?")
    expect(player.frame.get_by_role("dialog", name="Keys")).to_be_visible()


def test_every_game_opens_from_the_front_page_and_plays(visit):
    player = visit("", wait=False)
    for name in GAMES:
        player.page.locator(f'a[href="{name}/"]').first.dispatch_event("click")
        player.page.wait_for_url(f"**/{name}/**")
        player.ready()
        game = Game(name, player.page.locator("#deal").text_content().split()[-1])
        player.sees(game)
        player.play(game, game.legal_moves()[0])
        expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()
        player.page.get_by_role("link", name="All games").click()


@pytest.mark.parametrize("name", THREE)
def test_ten_fast_taps_draw_ten_cards(visit, name):
    player, game = visit(f"{name}/?deal=1", **PHONE), Game(name, 1)
    stock = player.point("s")
    for _ in range(10):
        player.page.touchscreen.tap(*stock)
    game.play(*["d"] * 10)
    player.sees(game)
    assert player.page.evaluate("[visualViewport.scale, String(getSelection()), scrollY]") == [1, "", 0]
    # Emperor's waste is enlarged here, and its card shrinks as it is dragged.
    while not (moves := [move for move in game.legal_moves() if move.startswith("w-")]):
        player.play(game, "d")
    player.play(game, moves[0])


def test_a_wobbly_tap_a_double_click_and_a_refusal(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    expect(player.bar).to_contain_text("Build down in any suit")
    player.drag(player.point("t2"), player.point("t1"))
    expect(player.bar).to_have_text("The 9♣ needs a 10.")
    x, y = player.point("t1")
    player.drag((x, y), (x + 8, y + 8))
    game.play("t1-t5")
    player.sees(game)
    # The 6♦ that refills this pile could go to the 7♦.
    player.page.mouse.dblclick(*player.point("t4"), delay=40)
    game.play("t4-t2")
    player.play(game, "d")


def more_settings(player):
    player.press("Menu", "Settings")
    player.look_away()
    player.page.get_by_text("More settings").click()


def test_a_tap_can_ask_where(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    more_settings(player)
    player.page.get_by_label("Ask where a tapped card goes").check()
    player.press("Close")
    player.tap("t1")
    assert player.spoken()[-1] == "Holding: 7 of diamonds. Can go to: Bottom pile, Right pile."
    player.tap("t4")
    game.play("t1-t4")
    player.sees(game)


def test_a_dragged_run_is_shown_and_counted_as_single_moves(visit):
    deal, moves = won_game("emperor")
    game = Game("emperor", deal)
    for move in moves:
        game.play(move)
        spaces = [name for name, cards in game.piles().items() if name[0] == "t" and not cards]
        runs = [i for i, pile in enumerate(game.position[:10]) if game.table.run_length(pile) > 1]
        if len(spaces) > 1 and runs:
            break
    player = visit(link("emperor", deal, game.moves), viewport={"width": 1100, "height": 1300})
    source, before = f"t{runs[0] + 1}", game.piles()
    player.drag(player.point(source, 2), player.point(spaces[0]))
    game.play(f"{source}-{spaces[1]}", f"{source}-{spaces[0]}", f"{spaces[1]}-{spaces[0]}")
    player.sees(game)
    player.press("Undo")
    expect(player.pile(source)).to_have_attribute("data-cards", " ".join(before[source]))


def test_new_game_during_the_win_starts_clean(take_up):
    deal, moves = won_game("klondike")
    player, game = take_up("klondike", deal, moves[:-1])
    player.play(game, moves[-1])
    expect(player.frame.locator("#result[data-won=true]")).to_be_visible()
    player.press("New game")
    expect(player.frame.locator("#deal")).not_to_contain_text("Chosen")
    expect(player.frame.locator("#result[data-won=true]")).to_be_hidden()
    player.play(Game("klondike", player.page.locator("#deal").text_content().split()[-1]), "d")


def test_the_clock_stops_while_paused_or_hidden_and_can_be_put_away(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    page, time = player.page, player.page.locator("#time")
    page.clock.install()
    player.play(game, "d")
    page.clock.fast_forward(120_000)
    expect(time).to_have_text(re.compile(r"^2:"))
    stock = player.point("s")
    page.keyboard.press("p")
    page.mouse.click(*stock)
    page.keyboard.press("d")
    page.keyboard.press("u")
    page.clock.fast_forward(600_000)
    player.press("Resume")
    for hidden in ("true", "false"):
        page.clock.fast_forward(0 if hidden == "true" else 600_000)
        page.evaluate(f"""Object.defineProperty(document, "hidden", {{value: {hidden}, configurable: true}});
            document.dispatchEvent(new Event("visibilitychange"))""")
    player.play(game, "d")
    expect(time).to_have_text(re.compile(r"^2:"))
    more_settings(player)
    page.get_by_label("Hide the clock").check()
    expect(time).to_be_hidden()


def test_choosing_restarting_sharing_and_feedback(visit, server):
    player, game = visit("emperor/", permissions=["clipboard-read", "clipboard-write"]), Game("emperor", 1234)
    page = player.page
    player.press("Menu", "Choose a deal")
    page.get_by_label("Deal number").fill("<b>12</b>")
    player.press("Play this deal")
    expect(page.locator("#deal-error")).to_contain_text("'<b>12</b>' is not a deal number")
    page.get_by_label("Deal number").fill("#1,234")
    page.keyboard.press("Enter")
    player.sees(game)
    player.play(game, "d", "d")
    player.press("Menu", "Settings")
    report = parse_qs(urlsplit(page.get_by_role("link", name="Send feedback").get_attribute("href")).query)
    assert report["body"][0].endswith(link("emperor", 1234, game.moves))
    player.press("Close", "Menu", "Share", "Copy link")
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.site}emperor/?deal=1234"
    player.press("Copy with moves", "Close")
    visit(page.evaluate("navigator.clipboard.readText()")).sees(game)
    player.press("Restart")
    player.sees(Game("emperor", 1234))
    player.press("Menu", "Your games")
    player.look_away()
    page.get_by_label("Saved games").check()
    player.look_away()
    page.locator("#games-ended button", has_text="2 moves").click()
    player.sees(game)


def test_a_bad_address_gets_a_message_and_a_game(visit):
    player = visit("czarina/?deal=<img src=x>")
    expect(player.bar).to_contain_text("'<img src=x")
    player.play(Game("czarina", player.page.locator("#deal").text_content().split()[-1]), "d")
