"""Links, the daily deal, house rules, layouts and challenges, on the page."""

import re
from datetime import date

from playwright.sync_api import expect

from patience import Game, daily_deal, winnable_deals
from patience.habits.habits import habits_of
from patience.rules.games import GAMES
from tests.browser.player import PHONE


def test_a_mangled_link_opens_and_back_leaves_the_shared_game(visit, server):
    player, game = visit("czarina/?DEAL=1?utm_source=x"), Game("czarina", 1)
    player.play(game, "t1-t4")
    shared = Game("czarina", 1)
    shared.play("d", "d")
    player.page.evaluate("location.hash = 'MOVES=D.D).'")
    player.sees(shared)
    player.page.go_back()
    player.sees(game)
    player.page.goto(f"{server.site}czarina/?deal=01")
    expect(player.bar).to_contain_text("You had begun this deal")
    player.press("Play from the start")
    player.sees(Game("czarina", 1))


def test_a_grade_holds_in_every_game_and_the_daily_deal_moves_on_at_local_midnight(visit, server):
    player = visit("czarina/", timezone_id="Pacific/Auckland")
    page, label = player.page, player.page.locator("#deal")
    player.press("Menu", "Choose a deal")
    page.get_by_label("Medium").check()
    page.goto(f"{server.site}emperor/")
    expect(label).to_contain_text("Medium deal")
    assert int(label.text_content().split()[-1]) in winnable_deals("emperor", "medium")
    page.clock.set_fixed_time("2027-03-04T10:59:00Z")
    page.goto(f"{server.site}emperor/?daily")
    expect(label).to_have_text("Daily deal, 4 March 2027")
    page.clock.set_fixed_time("2027-03-04T11:00:01Z")
    expect(label).to_have_text("Daily deal, 5 March 2027")
    player.play(Game("emperor", daily_deal("emperor", date(2027, 3, 5))), "d")
    player.press("Menu", "Daily deal")
    expect(player.button("5 March 2027: tried")).to_be_visible()
    expect(player.button("6 March 2027: not played")).to_be_disabled()
    player.press("Earlier month", "14 February 2027: not played")
    player.sees(Game("emperor", daily_deal("emperor", date(2027, 2, 14))))
    assert page.url.endswith("?daily=2027-02-14")


def test_house_rules_change_the_heading_the_rules_and_the_address(visit):
    player = visit("czarina/?deal=1")
    page = player.page
    player.press("Menu", "Choose a deal", "House rules")
    page.get_by_label("Spaces").select_option("waste")
    player.press("Deal with these rules")
    expect(page.locator("#variant")).to_have_text("Spaces fill from the waste")
    expect(page.locator("#manual")).to_contain_text("top card of the waste, or of the stock")
    deal = page.locator("#deal").text_content().split()[-1]
    assert page.url.endswith(f"czarina/?deal={deal}&spaces=waste")
    player.play(Game("czarina", deal, spaces="waste"), "d")


def test_a_pasted_layout_names_its_fault_takes_cards_picked_or_typed_and_survives_a_reload(visit):
    player, game = visit("klondike/?deal=2"), Game("klondike", 1)
    page = player.page
    text = re.sub(r"(?m)^s.*$", "s: " + "?? " * 24, game.layout())
    player.press("Menu", "Choose a deal", "Enter a layout")
    page.locator("#layout-text").fill(text.replace("??", "7D", 1))
    player.press("Play this layout")
    expect(page.locator("#layout-error")).to_contain_text(re.compile("[Ll]ine"))
    # Selecting text and letting go outside the dialog leaves it open.
    player.drag((page.viewport_size["width"] / 2, page.viewport_size["height"] / 2), (5, 5))
    page.locator("#layout-text").fill(text)
    player.press("Play this layout")
    player.sees(game)
    player.tap("s")
    expect(page.locator("#which-cards [data-card='7D']")).to_be_disabled()
    wrong = page.locator("#which-cards button:enabled").first
    card = wrong.get_attribute("data-card")
    wrong.click()
    expect(player.pile("w")).to_have_attribute("data-cards", card)
    game.play("d")
    player.press("Menu", "Correct a card")
    expect(page.locator("#correct-cards button")).to_have_count(52)
    page.locator("#correct-card").fill(game.piles()["w"][0].lower())
    page.keyboard.press("Enter")
    player.sees(game)
    page.reload()
    player.ready().sees(game)


def test_a_result_goes_to_the_share_sheet_and_challenges_a_friend(visit):
    sheet = "navigator.share = async (shared) => { window.shared = shared }"
    player, game = visit("czarina/?deal=1", script=sheet, **PHONE), Game("czarina", 1)
    player.play(game, "d", "t1-t4")
    player.press("Menu", "End game", "Share result")
    expect(player.button("Copy result")).to_be_visible()
    player.press("Send result")
    shared = player.page.wait_for_function("() => window.shared").json_value()
    assert shared["text"].startswith("Czarina, Chosen deal 1. 1 card home in 2 moves")
    friend, game = visit(shared["text"].split()[-1]), Game("czarina", 1)
    friend.sees(game)
    expect(friend.bar).to_contain_text("to beat: 1 card home in 2 moves")
    friend.play(game, "d")
    friend.press("Menu", "End game")
    expect(friend.page.locator("#result")).to_contain_text("You matched your friend’s result")
    friend.press("Watch their game")
    expect(friend.page.locator("#moves")).to_have_text("2 moves")


def test_spider_switches_suits_and_can_show_its_score(visit):
    player = visit("spider/?deal=1")
    player.press("Menu", "Settings")
    player.page.get_by_label("Show the score").check()
    expect(player.page.locator("#moves")).to_have_text("Score 500")
    player.press("Close", "Menu", "Suits and deals")
    player.page.get_by_role("dialog").get_by_role("link", name="One suit").click()
    expect(player.page.locator("#name")).to_have_text("Spider (one suit)")
    player.ready().tap("s")
    expect(player.page.locator("#moves")).to_have_text("Score 499")


def test_a_habit_of_another_game_is_chosen_from_statistics_and_outlasts_a_reload(visit):
    player, habit = visit("czarina/?deal=1"), habits_of(GAMES["emperor"])[0]
    page = player.page
    player.press("Menu", "Your games")
    page.locator("#stats-game").select_option("emperor")
    page.get_by_text("Practise one habit").click()
    page.get_by_role("button", name=habit.rule()).click()
    page.wait_for_url(f"**/emperor/?practice={habit.id}")
    expect(page.locator("#deal")).to_contain_text(habit.name())
    page.reload()
    expect(page.locator("#deal")).to_contain_text(habit.name())
