"""The page round the table: it fits at every size of screen and of text, and axe finds nothing."""

from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from patience import Game
from tests.browser.player import PHONE, THREE
from tests.games import dead_end

SCREENS = [(320, 400), (320, 568), (360, 640), (640, 360), (768, 1024), (1280, 720), (3840, 2160)]
# What common phones leave to a page.
PHONE_PAGES = [(360, 560), (360, 576), (375, 553), (390, 664), (640, 300), (640, 360)]
# Width, height and the size of text.
LARGE_TEXT = [(360, 640, 150), (360, 640, 200), (640, 360, 150), (640, 360, 200), (1280, 720, 200)]
BOXES = """all => all.filter(part => part.checkVisibility()).map(part => {
    const {x, y, right, bottom} = part.getBoundingClientRect();
    return {name: part.id || part.dataset.pile || part.textContent, x, y, right, bottom};
})"""
SPILLING = """all => all.filter(part => part.checkVisibility() && part.scrollWidth > part.clientWidth + 1)
    .map(part => part.id || part.textContent)"""


def resize(page, width, height, text=100):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("size => document.documentElement.style.fontSize = `${size}%`", text)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def apart(one, other):
    return any(
        a[end] <= b[start] + 0.5
        for a, b in ((one, other), (other, one))
        for start, end in (("x", "right"), ("y", "bottom"))
    )


def dialogs(page):
    """Open each dialog that a button leads to."""
    for name in page.locator("dialog").evaluate_all("all => all.map(dialog => dialog.id.split('-')[0])"):
        if page.locator(f"[data-do={name}]").count():
            page.locator(f"[data-do={name}]").first.dispatch_event("click")
            expect(page.locator(f"#{name}-dialog")).to_be_visible()
            yield f"#{name}-dialog"
            page.keyboard.press("Escape")


@pytest.mark.parametrize("name", ["czarina", "emperor", "freecell"])
def test_a_hint_covers_no_pile_and_no_button_at_any_size_of_screen_or_text(visit, name):
    player = visit(f"{name}/?deal=1", reduced_motion="reduce")
    page = player.page
    player.press("Hint")
    expect(player.button("Play it")).to_be_visible()
    for size in SCREENS + LARGE_TEXT:
        resize(page, *size)
        boxes = page.locator("[data-pile], #bar-text, #bar button, #pause, .tools button").evaluate_all(BOXES)
        assert len(boxes) > len(Game(name, 1).piles()) + 9
        for box in boxes:
            assert min(box["x"], box["y"], size[0] - box["right"], size[1] - box["bottom"]) > -0.5, (
                size,
                box,
            )
        assert [pair for pair in combinations(boxes, 2) if not apart(*pair)] == [], size
        assert page.locator("html, .play button:not(.unseen)").evaluate_all(SPILLING) == [], size
        for box in page.locator(".tools button").evaluate_all(BOXES):
            assert min(box["right"] - box["x"], box["bottom"] - box["y"]) >= 44, (size, box)


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_no_message_moves_a_pile_or_is_cut_off(visit, name):
    player = visit(f"{name}/?deal=1", reduced_motion="reduce")
    page = player.page

    def piles():
        places = {}
        for size in PHONE_PAGES:
            resize(page, *size)
            places[size] = page.locator("[data-pile]").evaluate_all(BOXES)
            assert player.bar.evaluate("text => text.scrollHeight <= text.clientHeight + 1"), size
        return places

    quiet = piles()
    page.keyboard.press("h")
    expect(player.button("Play it")).to_be_visible()
    assert piles() == quiet
    player.pile("t1").press("Enter")
    expect(player.button("Put back")).to_be_visible()
    assert piles() == quiet


def test_forced_colours_keep_the_cards_and_the_focus(visit):
    player = visit("czarina/?deal=1", forced_colors="active")
    player.pile("s").focus()
    player.page.keyboard.press("ArrowRight")
    style = player.page.evaluate(
        "(({outlineStyle, backgroundColor}) => [outlineStyle, backgroundColor])(getComputedStyle(document.activeElement))"
    )
    assert style == ["solid", "rgba(0, 0, 0, 0)"]


def violations(page, part=None):
    return [
        (rule["id"], [node["target"] for node in rule["nodes"]])
        for rule in Axe().run(page, part).response["violations"]
    ]


def test_axe_reports_nothing_on_any_kind_of_page(visit, server):
    page = visit("", wait=False, service_workers="block").page
    for path in ("", "credits/", "czarina/?embed", "emperor/", "freecell/"):
        page.goto(server.site + path)
        assert violations(page) == [], path


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "dark phone"]
)
def test_every_dialog_and_panel_passes_axe_and_fits_a_narrow_screen(take_up, options):
    deal, moves = dead_end("czarina")
    player, game = take_up("czarina", deal, moves[:-1], reduced_motion="reduce", **options)
    page = player.page
    sizes = [(320, 568), (360, 640, 200), (360, 640)] if "viewport" in options else []
    faults = []

    def check(part):
        faults.extend((part, found) for found in violations(page, part))
        for size in sizes:
            resize(page, *size)
            parts = f"{part}, {part} :is(.dialog-body, .sheet-body, button, label)"
            faults.extend((part, size, found) for found in page.locator(parts).evaluate_all(SPILLING))

    player.play(game, moves[-1])
    expect(page.locator("#result")).to_be_visible()
    check("#result")
    player.press("Review")
    expect(page.locator("#review-glance")).to_be_visible()
    check("#review")
    player.press("Close the review", "New game")
    checked = [check(dialog) for dialog in dialogs(page)]
    assert len(checked) > 10
    page.keyboard.press("p")
    check("#paused")
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("name", THREE)
def test_every_pile_is_named_with_its_cards(visit, name):
    player = visit(f"{name}/?deal=1")
    labels = player.page.locator("[data-pile]").evaluate_all("all => all.map(pile => pile.ariaLabel)")
    assert len(set(labels)) == len(Game(name, 1).piles())
    assert labels[2].endswith(
        {"czarina": "7 of diamonds", "emperor": ", on 3 face down", "klondike": "7 of diamonds"}[name]
    )
