"""Input does what was meant: drops, double clicks, Esc, and a screen reader's presses."""

import pytest
from playwright.sync_api import expect

from patience import Game
from tests.browser.player import PHONE, SIDEWAYS

# What Chromium sends when a screen reader presses a button, as tests/by_ear finds through AT-SPI.
READERS_PRESS = """button => {
    const {x, y, width, height} = button.getBoundingClientRect();
    const at = {bubbles: true, clientX: x + width / 2, clientY: y + height / 2};
    button.dispatchEvent(new PointerEvent("pointerdown", {...at, pointerType: "mouse", buttons: 1}));
    button.dispatchEvent(new MouseEvent("mousedown", {...at, buttons: 1}));
    button.dispatchEvent(new PointerEvent("pointerup", {...at, pointerType: "mouse"}));
    button.dispatchEvent(new MouseEvent("click", {...at, detail: 1}));
}"""


def moved(point, dx=0, dy=0):
    return point[0] + dx, point[1] + dy


def double_click(player, point, gap):
    """Two clicks, stamped `gap` seconds apart however slowly the test runs."""
    mouse = player.page.context.new_cdp_session(player.page)
    now = player.page.evaluate("Date.now()") / 1000
    player.look_away()
    for count, at in enumerate((now - gap, now), 1):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"x": point[0], "y": point[1], "button": "left", "clickCount": count, "timestamp": at}
            mouse.send(
                "Input.dispatchMouseEvent", {"type": kind, "buttons": int(kind == "mousePressed"), **event}
            )
        yield


def test_a_card_put_back_stays_and_a_covered_card_says_why(visit):
    player, game = visit("emperor/?deal=1", **PHONE), Game("emperor", 1)
    six = next(pile for pile, cards in game.piles().items() if cards[-1:] == ["6C"])
    player.drag(player.point(six), moved(player.point(six), dx=14))
    player.play(game, "d")
    box = player.pile("t3").bounding_box()
    covered = box["x"] + box["width"] / 2, box["y"] - 3
    player.drag(covered, player.point("t5"))
    expect(player.bar).to_contain_text("face-down")
    player.sees(game)


def test_a_drop_on_a_wrong_pile_is_refused_and_a_near_miss_is_forgiven(visit):
    player, game = visit("czarina/?deal=1", **SIDEWAYS), Game("czarina", 1)
    (x, wrong), (_, right) = player.point("t3"), player.point("t5")
    player.drag(player.point("t1"), (x, wrong + 20))
    expect(player.bar).to_contain_text("The 7♦ needs an 8")
    player.drag(player.point("t1"), (x, wrong + (right - wrong) * 0.45))
    game.play("t1-t5")
    player.sees(game)


def test_escape_cancels_a_drag(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    mouse = player.page.mouse
    mouse.move(*player.point("t1"))
    mouse.down()
    mouse.move(*player.point("t4"))
    player.page.keyboard.press("Escape")
    mouse.up()
    player.play(game, "d")


def test_a_click_on_a_buried_waste_card_plays_no_other(take_up):
    player, game = take_up("klondike-3", 14, ["d"])
    assert any(move.startswith("w-") for move in game.legal_moves())
    box = player.pile("w").bounding_box()
    player.page.mouse.click(box["x"] - 5, box["y"] + box["height"] / 2)
    expect(player.bar).to_contain_text("is covered by the 3♣")
    player.sees(game)


@pytest.mark.parametrize("gap", [0.1, 0.3])
def test_a_double_click_plays_one_card(visit, gap):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.play(game, "t1-t5")
    game.play("t4-t2")
    assert "t4-t5" in game.legal_moves()  # the card that refills the pile could be played too
    for _ in double_click(player, player.point("t4"), gap):
        player.sees(game)
    player.play(game, "d")


def test_a_quick_click_on_the_card_that_turns_up_counts(visit):
    player, game = visit("emperor/?deal=1", **PHONE), Game("emperor", 1)
    for move, _ in zip(["t8-f1", "t8-f2"], double_click(player, player.point("t8"), 0.43), strict=True):
        game.play(move)
        player.sees(game)


@pytest.mark.parametrize("gap", [0.1, 0.43])
def test_a_double_click_on_the_last_card_of_the_stock_spends_no_redeal(take_up, gap):
    player, game = take_up("corners", 9, ["d"] * (len(Game("corners", 9).piles()["s"]) - 1))
    list(double_click(player, player.point("s"), gap))
    game.play("d")
    player.sees(game)
    player.press("Undo")
    game.undo()
    player.sees(game)


@pytest.mark.parametrize("gap", [0.1, 0.43])
def test_a_double_click_on_spiders_stock_deals_once(visit, gap):
    player, game = visit("spider/?deal=1"), Game("spider", 1)
    list(double_click(player, player.point("s"), gap))
    game.play("d")
    player.sees(game)
    player.press("Undo")
    player.sees(Game("spider", 1))


def test_yukon_drags_a_card_with_all_that_lies_on_it(visit):
    player, game = visit("yukon/?deal=1", viewport={"width": 1100, "height": 1300}), Game("yukon", 1)
    player.play(game, next(move for move in game.legal_moves() if "x" in move))


def test_turning_the_phone_ends_a_drag(visit):
    player, game = visit("czarina/?deal=1", **PHONE), Game("czarina", 1)
    mouse = player.page.mouse
    mouse.move(*player.point("t1"))
    mouse.down()
    mouse.move(*player.point("t3"))
    player.page.set_viewport_size(SIDEWAYS["viewport"])
    player.page.wait_for_function("() => document.getElementById('canvas').width > 400")
    mouse.move(*player.point("t4"))
    mouse.up()
    player.play(game, "d")


def test_the_cards_that_were_picked_go_together_or_not_at_all(take_up):
    player, game = take_up("freecell", 1, ["t1-c1", "t3-c3", "t3-t2"])
    player.page.mouse.click(*player.point("t2", 2), button="right")
    player.tap("c4")
    expect(player.bar).to_have_text("A cell holds only one card.")
    player.sees(game)


def test_a_double_click_does_not_go_through_to_what_it_uncovers(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.press("Menu")
    stock = player.point("s")
    # The first half closes the menu from outside, and leaves the stock under the pointer.
    for _ in double_click(player, stock, 0.3):
        expect(player.frame.get_by_role("dialog")).to_be_hidden()
    player.play(game, "t1-t4")


def test_fast_presses_of_undo_all_count(take_up):
    player, _ = take_up("czarina", 1, [])
    game = Game("czarina", 1)
    player.play(game, *["d"] * 4)
    player.button("Undo").click(click_count=4)
    player.sees(Game("czarina", 1))


def test_a_screen_readers_press_picks_up_and_puts_down(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.pile("t1").evaluate(READERS_PRESS)
    assert player.spoken()[-1] == "Holding: 7 of diamonds. Can go to: Bottom pile, Right pile."
    player.pile("t4").evaluate(READERS_PRESS)
    game.play("t1-t4")
    player.sees(game)


def test_single_keys_can_be_turned_off(visit):
    off = """if (location.host) localStorage.setItem("imperial-patience:settings", '{"shortcuts": false}')"""
    player, game = visit("czarina/?deal=1", script=off), Game("czarina", 1)
    player.pile("s").focus()
    for key in ("Enter", "Enter", "d", "p", "?", "u", "Control+z", "Enter"):
        player.page.keyboard.press(key)
    game.play("d", "d")
    player.sees(game)
    player.play(game, "t1-t4")


def test_freecell_by_taps_drags_and_keys(visit):
    player, game = visit("freecell/?deal=1", reduced_motion="reduce"), Game("freecell", 1)
    keys = player.page.keyboard
    for key in "dw":  # there is no stock or waste
        keys.press(key)
    player.tap("t1")
    game.play("t1-c1")
    player.play(game, "t3-c3", "t3-t2", "c3-c2")
    player.drag(player.point("t2", 2), player.point("c4"))
    expect(player.bar).to_have_text("A cell holds only one card.")
    for pile in ("t2", "t2"):
        player.pile(pile).press("Enter")
    game.play("t2-c3")
    player.sees(game)
