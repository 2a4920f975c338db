"""Finding the site, and reading it in another language."""

import pytest
from playwright.sync_api import expect

from patience import Game
from patience.site.languages import codes, speaking

NARROW = {"viewport": {"width": 320, "height": 568}, "service_workers": "block"}

# The text of each element that is wider than its box, or reaches past the side of the screen.
OVERFLOWING = """() => [...document.querySelectorAll("body *")].filter((element) => {
  const box = element.getBoundingClientRect(), style = getComputedStyle(element);
  const words = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!words || box.width < 2 || element.closest("svg, .unseen") || !element.checkVisibility()) return false;
  const frame = element.closest("button, dialog")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
  const clipped = style.textOverflow !== "ellipsis" && element.scrollWidth > element.clientWidth + 1 && element.clientWidth;
  return clipped || box.left < frame.left - 1 || box.right > Math.min(frame.right, innerWidth) + 1;
}).map((element) => element.textContent.slice(0, 60))"""


def test_the_browsers_language_is_offered_and_the_game_comes_along(visit):
    player, game = visit("czarina/?deal=1", locale="de-AT", service_workers="block"), Game("czarina", 1)
    offer = player.page.get_by_role("link", name="Auf Deutsch spielen")
    expect(offer).to_be_visible()
    player.play(game, "d", "d")
    expect(offer).to_be_hidden()
    player.page.reload()
    player.ready()
    offer.click()
    player.page.wait_for_url("**/de/czarina/?deal=1")
    assert player.ready().piles() == game.piles()
    expect(player.page.locator("#moves")).to_have_text("2 Züge")
    player.press("Tipp")
    with speaking("de"):
        expect(player.bar).to_have_text(game.hint().reason)


def test_an_offer_that_was_declined_is_not_made_again(visit):
    player = visit("", wait=False, locale="fr", service_workers="block")
    player.press("Non merci")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "en-GB")
    expect(player.page.locator(".offer:visible")).to_have_count(0)


@pytest.mark.parametrize("code", codes())
def test_nothing_overflows_a_narrow_screen(visit, code):
    player = visit(f"{code}/", wait=False, **NARROW)
    found = player.page.evaluate(OVERFLOWING)
    player = visit(f"{code}/czarina/?deal=1#moves=d.d", player.page.context)
    player.page.locator('[data-do="hint"]').click()
    expect(player.page.locator("#bar button").first).to_be_visible()
    player.page.locator("#about").scroll_into_view_if_needed()
    found += player.page.evaluate(OVERFLOWING)
    for dialog in player.page.locator("dialog").all():
        dialog.evaluate("dialog => dialog.showModal()")
        found += player.page.evaluate(OVERFLOWING)
        dialog.evaluate("dialog => dialog.close()")
    assert set(found) == set()


def test_a_wrong_address_at_any_depth_leads_back(visit, server):
    page = visit("czarina/no/such/page", wait=False, service_workers="block").page
    way_back = page.get_by_role("link").first
    expect(way_back).to_have_attribute("href", server.site)
    way_back.click()
    expect(page.get_by_role("heading", name="Imperial Patience")).to_be_visible()
