"""What is drawn on the canvas, and heard. The geometry has unit tests in web/tests/."""

import json
import re

import pytest
from playwright.sync_api import expect

from patience import Game
from patience.site.languages import codes, speaking
from patience.words.cards import RANK_LETTERS
from tests.browser.player import PHONE, SIDEWAYS
from tests.games import won_game

# Counts the frames painted, and keeps the cards of the last.
WATCH_CANVAS = """window.painted = 0; window.drawn = [];
    const pen = CanvasRenderingContext2D.prototype, {clearRect, drawImage} = pen;
    pen.clearRect = function (...a) { painted++; drawn = []; clearRect.apply(this, a) };
    pen.drawImage = function (...a) { if (this.canvas.id === "canvas") drawn.push(a.slice(1)); drawImage.apply(this, a) };"""
# Keeps each sound that starts, as its pitch: of a note, or of the filter that shapes a noise.
LISTEN = """window.heard = []; const {connect} = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
        if (this.frequency) heard.push(this.frequency.value);
        return connect.call(this, to);
    };"""
FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
PIXELS = "document.getElementById('canvas').toDataURL()"


def with_settings(**settings):
    return f"if (location.host) localStorage['imperial-patience:settings'] = '{json.dumps(settings)}';"


def at_rest(page):
    """Wait until ten frames pass with nothing painted."""
    page.evaluate("""async () => { for (let still = 0, last; still < 10; last = painted) {
        await new Promise(requestAnimationFrame); still = last === painted ? still + 1 : 0 } }""")


def test_a_covered_card_spreads_its_pile_which_stays_so_when_the_phone_is_turned(take_up):
    player, game = take_up("klondike", 1, ["d"] * 24, script=WATCH_CANVAS, **PHONE)
    page = player.page
    page.set_viewport_size({"width": 320, "height": 480})
    at_rest(page)
    before = len(page.evaluate("drawn"))
    top = player.pile("w").bounding_box()
    page.mouse.click(top["x"] - 5, top["y"] + top["height"] - 5, button="right")
    page.wait_for_function(f"() => drawn.length === {before + len(game.piles()['w'])}")
    page.set_viewport_size(SIDEWAYS["viewport"])
    page.wait_for_function("() => document.getElementById('canvas').width > 400")
    expect(page.locator("#canvas")).to_have_class("spread")
    page.keyboard.press("Escape")
    expect(page.locator("#canvas")).not_to_have_class("spread")


def test_an_idle_table_paints_nothing_and_reduced_motion_paints_a_move_once(visit):
    player = visit("emperor/?deal=1", script=WATCH_CANVAS, reduced_motion="reduce")
    at_rest(player.ready("offline-ready").page)
    before = player.page.evaluate("painted")
    player.play(Game("emperor", 1), "d")
    at_rest(player.page)
    assert player.page.evaluate("painted") == before + 1


def test_a_drag_leaves_no_trace(visit):
    player = visit("forty-thieves/?deal=1", script=WATCH_CANVAS, device_scale_factor=1.5)
    page = player.page
    at_rest(player.ready("offline-ready").page)
    page.mouse.move(*player.point("t1"))
    page.mouse.down()
    for point in ((300, 300), (700, 120), (420, 260), (500, 700)):
        page.mouse.move(*point, steps=3)
        page.evaluate(FRAMES)
    # The same frame painted whole. A few soft pixels may round differently where a clip crossed them.
    differing = page.evaluate("""() => {
        const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
        const patched = pixels();
        canvas.dispatchEvent(new Event("contextrestored"));
        return pixels().filter((value, i) => Math.abs(value - patched[i]) > 48).length }""")
    assert differing < 40


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_has_a_cascade_that_a_tap_ends_unless_motion_is_reduced(take_up, motion):
    deal, moves = won_game("czarina")
    player, game = take_up("czarina", deal, moves[:-1], script=WATCH_CANVAS, reduced_motion=motion)
    page = player.page
    at_rest(page)
    player.play(game, moves[-1])
    expect(page.locator("#result")).to_be_visible()
    if motion == "no-preference":
        page.wait_for_function("() => drawn.length > 8")
        expect(page.locator("#canvas")).to_contain_class("cascading")
        page.mouse.click(20, 200)
    expect(page.locator("#canvas")).not_to_contain_class("cascading")
    page.evaluate(FRAMES)
    assert len(page.evaluate("drawn")) == 4  # the top of each foundation
    before = page.evaluate("painted")
    page.evaluate(FRAMES)
    assert page.evaluate("painted") == before


def test_dealing_placing_turning_and_winning_each_have_a_sound_once_it_is_asked_for(take_up):
    deal, moves = won_game("czarina")
    silent, game = take_up("czarina", 1, [], script=LISTEN)
    silent.play(game, "d")
    assert silent.page.evaluate("heard") == []
    silent.page.close()

    player, game = take_up("czarina", deal, moves[:-2], script=LISTEN + with_settings(sound=True))

    def heard():
        player.page.wait_for_function("() => heard.length")
        return frozenset(player.page.evaluate("heard.splice(0)"))

    player.play(game, moves[-2])
    placing = heard()
    player.play(game, moves[-1])
    expect(player.page.locator("#result")).to_be_visible()
    winning = heard() - placing
    player.page.locator("#new").click()
    dealing = heard()
    player.tap("s")
    assert len({placing, winning, dealing, heard()} - {frozenset()}) == 4


@pytest.mark.parametrize("language", codes())
def test_every_language_has_ranks_that_the_cards_can_print(language):
    with speaking(language):
        assert re.fullmatch(r"\w{1,2}( \w{1,2}){12}", RANK_LETTERS(), re.ASCII)


def test_settings_are_remembered_and_change_the_table(visit):
    player = visit("emperor/?deal=1", color_scheme="dark", reduced_motion="reduce", **PHONE)
    page = player.page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    looks = [page.evaluate(PIXELS)]
    player.press("Menu", "Settings")
    page.locator("#settings-dialog summary").click()
    for label in ("Light", "Navy", "Classic", "Four-colour deck", "Left-handed layout", "in one row"):
        player.look_away()
        page.locator("#settings-dialog").get_by_label(label).check()
        page.evaluate(FRAMES)
        looks.append(page.evaluate(PIXELS))
    assert len(set(looks)) == len(looks)
    page.reload()
    player.ready().page.evaluate(FRAMES)
    assert page.evaluate(PIXELS) == looks[-1]
