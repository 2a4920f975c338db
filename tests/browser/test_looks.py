import json
from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from patience import Game
from patience.cards import CODES
from patience.rules.games import GAMES
from tests.browser.player import PHONE, SIDEWAYS, THREE
from tests.games import link, won_game

SIZES = [(320, 400), (320, 568), (360, 640), (640, 360), (768, 1024), (1280, 720), (3840, 2160)]
COUNT_FRAMES = """window.frames_ = 0; window.drawn = []; const pen = CanvasRenderingContext2D.prototype;
    const {clearRect, drawImage} = pen;
    pen.clearRect = function (...a) { frames_++; drawn = []; clearRect.apply(this, a) };
    pen.drawImage = function (...a) { if (this.canvas.id === "canvas") drawn.push(a.slice(1)); drawImage.apply(this, a) }"""


def apart(one, other):
    return any(
        a[start] + a[length] <= b[start]
        for a, b in ((one, other), (other, one))
        for start, length in (("x", "width"), ("y", "height"))
    )


def crowded_view(player, name, pile, hidden, shown):
    """Paint a table with one very long pile, through the picture that is kept for the first paint."""
    player.page.evaluate(
        """([key, pile, cards]) => { const view = JSON.parse(localStorage[key]);
            view.piles[pile] = cards; localStorage[key] = JSON.stringify(view) }""",
        [f"imperial-patience:view:{name}", pile, ["??"] * hidden + list(CODES[:shown])],
    )
    player.page.context.route(
        "**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    player.page.reload()
    player.ready("cards-drawn")


@pytest.mark.parametrize(
    ("name", "pile", "hidden", "shown"),
    [("czarina", "t3", 0, 20), ("emperor", "t5", 3, 13), ("klondike", "t7", 6, 13)],
)
@pytest.mark.parametrize("left_handed", [False, True])
def test_everything_fits_at_every_size_and_a_long_pile_can_be_spread(
    visit, name, pile, hidden, shown, left_handed
):
    settings = json.dumps({"leftHanded": left_handed})
    handed = f"if (location.host) localStorage['imperial-patience:settings'] = '{settings}';"
    player = visit(f"{name}/", script=handed + COUNT_FRAMES, service_workers="block")
    crowded_view(player, name, pile, hidden, shown)
    page = player.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        table = page.locator("#canvas").bounding_box()
        boxes = [element.bounding_box() for element in page.locator("[data-pile]").all()]
        for i, box in enumerate(boxes):
            assert table["x"] <= box["x"] <= table["x"] + table["width"] - box["width"]
            assert table["y"] <= box["y"] <= table["y"] + table["height"] - box["height"]
            for other in boxes[:i]:
                assert apart(box, other)
        if height > 500:
            assert player.pile("s").bounding_box()["width"] >= (40 if width == 320 else 44)
        for button in page.locator(".tools button:visible").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert box["y"] + box["height"] <= height + 0.5
        assert page.evaluate("document.documentElement.scrollWidth") == width
        if (width, height) in ((360, 640), (640, 360)):
            page.mouse.click(*player.point(pile), button="right")
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            places = page.evaluate("drawn")
            if "top card is last" in player.bar.text_content():
                places = places[-shown:]
            else:
                places = [
                    place
                    for place in places
                    if abs(place[0] + table["x"] - player.pile(pile).bounding_box()["x"]) < 6
                ]
                places = sorted(place for place in places if place[1] < table["height"] - 2 * place[3])[
                    -shown:
                ]
            assert len(places) == shown
            for (x, y, w, _), (next_x, next_y, *_) in pairwise(places):
                assert abs(next_x - x) > w * 0.8 or next_y - y > w * 0.3
            page.keyboard.press("Escape")


def test_an_idle_table_draws_no_frames_and_reduced_motion_draws_one(visit):
    player = visit("emperor/?deal=1", script=COUNT_FRAMES, reduced_motion="reduce")
    player.ready("offline-ready").page.wait_for_timeout(300)
    before = player.page.evaluate("frames_")
    player.play(Game("emperor", 1), "d")
    player.page.wait_for_timeout(1500)
    assert player.page.evaluate("frames_") == before + 1


def test_the_waste_can_be_looked_through(visit):
    player = visit(link("emperor", 1, ["d"] * 40), script=COUNT_FRAMES, **PHONE)
    player.ready("offline-ready").page.wait_for_timeout(600)
    before = len(player.page.evaluate("drawn"))
    player.press("Menu", "Look through waste")
    player.page.wait_for_function(f"() => drawn.length === {before + 40}")
    expect(player.page.locator("#speech p").last).to_contain_text(", on ")
    player.page.set_viewport_size(SIDEWAYS["viewport"])  # turning the phone keeps it spread
    player.page.wait_for_function("() => document.getElementById('canvas').width > 500")
    expect(player.page.locator("#canvas")).to_have_class("spread")


def test_wordy_advice_covers_no_card_on_a_small_screen(visit):
    player = visit(f"czarina/?deal={won_game('czarina')[0]}", **PHONE)
    player.press("Menu", "Can I still win?", "Show me")
    expect(player.button("Step")).to_be_visible()
    for height in (400, 568):
        player.page.set_viewport_size({"width": 320, "height": height})
        assert apart(*(player.page.locator(part).bounding_box() for part in ("#bar", "#canvas")))


def test_settings_are_remembered_and_change_the_table(visit):
    player = visit("emperor/?deal=1", color_scheme="dark", reduced_motion="reduce")
    page, canvas = player.page, player.page.locator("#canvas")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    looks = [canvas.screenshot()]
    for label in ("Light", "Wine", "Navy", "Four-colour deck", "Left-handed layout"):
        player.press("Menu", "Settings")
        page.get_by_label(label, exact=True).check()
        player.press("Close")
        looks.append(canvas.screenshot())
    assert len(set(looks)) == len(looks)
    page.reload()
    player.ready().press("Menu", "Settings")
    expect(page.get_by_label("Four-colour deck")).to_be_checked()
    page.evaluate("() => { window.sounds = 0; AudioBufferSourceNode.prototype.start = () => sounds++ }")
    game = Game("emperor", 1)
    player.press("Close")
    player.play(game, "d")
    player.press("Menu", "Settings")
    page.get_by_label("Card sounds").check()
    player.press("Close")
    player.play(game, "d")
    assert page.evaluate("sounds") == 1


def test_forced_colours_keep_the_cards_and_the_focus(visit):
    player = visit("czarina/?deal=1", forced_colors="active")
    player.pile("s").focus()
    player.page.keyboard.press("ArrowRight")
    style = player.page.evaluate(
        "(({outlineStyle, backgroundColor}) => [outlineStyle, backgroundColor])(getComputedStyle(document.activeElement))"
    )
    assert style == ["solid", "rgba(0, 0, 0, 0)"]


def violations(page):
    return [
        (rule["id"], [node["target"] for node in rule["nodes"]])
        for rule in Axe().run(page).response["violations"]
    ]


def test_axe_reports_nothing_on_any_page(visit, server):
    page = visit("", wait=False).page
    for path in ("", "credits/", "czarina/?embed", *(f"{name}/" for name in GAMES)):
        page.goto(server.site + path)
        assert violations(page) == []


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "dark phone"]
)
def test_axe_reports_nothing_on_any_dialog_or_panel(take_up, options):
    deal, moves = won_game("czarina")
    player, game = take_up("czarina", deal, moves[:-1], **options)
    player.play(game, moves[-1])
    expect(player.page.locator("#won")).to_be_visible()
    assert violations(player.page) == []
    player.press("New game")
    for item in (
        "Choose a deal",
        "Your games",
        "Rules",
        "Statistics",
        "Settings",
        "Copy link",
        "Embed",
        "Keys",
        "Review the game",
    ):
        player.press("Menu")
        if item == "Keys":
            assert violations(player.page) == []
        player.press(item)
        player.page.wait_for_timeout(100)
        assert violations(player.page) == []
        player.page.keyboard.press("Escape")
    player.page.keyboard.press("p")
    assert violations(player.page) == []


@pytest.mark.parametrize("name", THREE)
def test_every_pile_is_named_with_its_cards(visit, name):
    player = visit(f"{name}/?deal=1")
    labels = player.page.locator("[data-pile]").evaluate_all("all => all.map(pile => pile.ariaLabel)")
    assert len(set(labels)) == len(Game(name, 1).piles())
    assert labels[2].endswith(
        {"czarina": "7 of diamonds", "emperor": ", on 3 face down", "klondike": "7 of diamonds"}[name]
    )
