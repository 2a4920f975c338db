import json
import struct
from datetime import UTC, datetime

from playwright.sync_api import expect

from patience.rules.games import GAMES

SUMMARY = {
    "playing": 34,
    "days": {
        "2027-03-04": {"daily": "won", "streak": 3, "puzzle": True},
        "2027-03-05": {"daily": "unplayed", "streak": 3, "puzzle": False},
    },
}
INKED = """canvas => new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 50"""


def keeping(game, text):
    return f"if (location.host) localStorage['imperial-patience:summary:{game}'] = '{text}';"


def test_it_shows_how_each_game_stands_without_python_and_moves_on_at_local_midnight(visit):
    script = keeping("czarina", json.dumps(SUMMARY)) + keeping("emperor", '{"days": 7')
    script += keeping("spider-2", '{"playing": 5}') + keeping("spider", '{"playing": 0}')
    page = visit("", wait=False, script=script, timezone_id="Asia/Tokyo", service_workers="block").page
    page.clock.install(time=datetime(2027, 3, 4, 14, 50, tzinfo=UTC))  # 23:50 in Tokyo
    page.reload()
    czarina, emperor = (page.locator(f"[data-game={game}]") for game in ("czarina", "emperor"))
    facts = czarina.locator(".standing li")
    expect(facts).to_have_text(
        ["In progress: 34 moves", "Today’s deal won", "Streak: 3 days", "Today’s puzzle solved"]
    )
    expect(czarina.get_by_role("link", name="Continue")).to_be_visible()
    expect(emperor.get_by_role("link", name="Play")).to_be_visible()
    expect(czarina.get_by_role("link", name="Daily deal")).to_have_attribute("href", "czarina/?daily")
    expect(emperor.get_by_role("link", name="Daily puzzle")).to_have_attribute("href", "emperor/?puzzle")
    spider = page.locator("li:has([data-version])")
    expect(spider.get_by_role("link", name="Continue")).to_have_attribute("href", "spider-2/")
    expect(spider.get_by_role("link", name="Daily deal")).to_have_attribute("href", "spider-2/?daily")
    page.clock.fast_forward("11:00")
    expect(facts).to_have_text(["In progress: 34 moves", "Streak: 3 days"])
    page.clock.fast_forward("24:00:00")
    expect(facts).to_have_text(["In progress: 34 moves"])
    assert page.workers == []


def test_a_daily_deal_begun_from_the_front_page_shows_there(visit):
    player = visit("", wait=False, service_workers="block")
    czarina = player.page.locator("[data-game=czarina]")
    czarina.get_by_role("link", name="Daily deal").click()
    player.ready().tap("s")
    expect(player.page.locator("#moves")).to_have_text("1 move")
    player.page.wait_for_function(
        "() => localStorage['imperial-patience:summary:czarina']?.includes('tried')"
    )
    player.page.go_back()
    expect(czarina.locator(".standing li")).to_have_text(["In progress: 1 move", "Today’s deal tried"])


def test_every_game_has_a_picture_and_nothing_overflows_a_narrow_screen(visit):
    page = visit("", wait=False, viewport={"width": 320, "height": 568}, service_workers="block").page
    links = page.locator("main a").evaluate_all("all => all.map(a => a.getAttribute('href').split('/')[0])")
    games = list(dict.fromkeys(links))
    assert games[:4] == ["czarina", "emperor", "klondike", "spider-1"]
    assert sorted(games) == sorted(GAMES)
    for canvas in page.locator("canvas").all():
        canvas.scroll_into_view_if_needed()
        page.wait_for_function(INKED, arg=canvas.element_handle())
    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_each_game_has_a_preview_of_its_own(files):
    previews = [files[f"previews/preview-{game}.png"] for game in GAMES]
    assert len(set(previews)) == len(GAMES)
    assert {struct.unpack(">II", png[16:24]) for png in previews} == {(1200, 630)}
