import re

import pytest
from playwright.sync_api import expect

from patience import Game, drills
from patience.rules.notation import write_move
from patience.searching import finish
from patience.teaching.guide import guide, start
from patience.teaching.lessons import lessons_of
from tests.browser.player import PHONE, SIDEWAYS
from tests.engine.test_reviewing import SLIPPED
from tests.games import blunder, decided, won_game

STILL = {"viewport": {"width": 1100, "height": 1300}, "reduced_motion": "reduce"}


def test_lose_on_purpose_learn_why_rewind_and_win(take_up):
    deal, moves, mistake = blunder("czarina")
    player, game = take_up("czarina", deal, moves[:-2], **STILL)
    player.play(game, *moves[-2:], mistake)
    player.press("Menu", "Can I still win?")
    expect(player.bar).to_have_text(re.compile("^No, "))
    player.press("Rewind")
    game.undo()
    player.sees(game)
    player.press("Show me")
    expect(player.bar).to_contain_text("moves to go")
    player.tap("w")
    expect(player.button("Step")).to_be_visible()
    player.press("Close")
    player.sees(game)
    player.play(game, *decided(game, 10**6).moves)
    expect(player.page.locator("#result[data-won=true]")).to_be_visible()
    player.button("New deal").press("Enter")
    expect(player.page.locator(".pile:focus")).to_have_count(1)


def test_a_loss_has_a_result_and_a_review_to_scrub_by_keys_and_to_try_again(take_up):
    moves, small = SLIPPED.moves, {**PHONE, "viewport": {"width": 360, "height": 560}}
    player, game = take_up("czarina", SLIPPED.deal, moves[:-1], **small, reduced_motion="reduce")
    page = player.page
    player.play(game, moves[-1])
    found = game.review()
    player.press("Menu", "End game")
    expect(page.get_by_role("region", name="Result")).to_be_focused()
    player.press("Review")
    expect(page.locator("#review-remember")).to_have_text(found.remember)
    expect(player.button("Try again").first).to_be_in_viewport(ratio=1)
    slider, heard = page.get_by_role("slider"), player.spoken()
    expect(slider).to_be_focused()
    page.keyboard.press("Home")
    expect(slider).to_have_attribute(
        "aria-valuetext", re.compile(f"^Move 1: the .*about {found.chances[0]:.0%}")
    )
    player.sees(Game("czarina", SLIPPED.deal))
    player.press("Choices")
    page.locator("#choices-ways button").last.click()
    expect(page.locator("#choices-ways button").last).to_have_attribute("aria-pressed", "true")
    player.press("Close the choices")
    player.button("Try again").first.click()
    mistake, before = found.mistakes[found.remember_mistake], Game("czarina", SLIPPED.deal)
    before.play(*moves[: mistake.at])
    player.sees(before)
    player.play(before, *mistake.played)
    expect(player.bar).to_contain_text(f"from about {mistake.before:.0%} to about {mistake.after:.0%}")
    player.press("Close")
    expect(slider).to_be_focused()
    assert (heard[-1], player.spoken().count(heard[-1]) < 2) == (found.summary.spoken, True)
    player.press("Close the review")
    player.sees(game)
    assert [record["moves"] for record in player.stored() if "moves" in record] == [".".join(moves)]


def test_practice_shows_why_and_keeps_the_rating(visit):
    player = visit("czarina/?practice", **PHONE, reduced_motion="reduce")
    heading = player.page.locator("#deal")
    expect(heading).to_have_text("Practice · Rating 1000")
    drill = next(drill for drill in drills("czarina") if drill.game.piles() == player.piles())
    player.press("Hint")
    expect(player.bar).to_contain_text(drill.reason)
    player.press("Next")
    expect(heading).to_have_text(re.compile(r"Rating 9\d\d$"))
    rated = heading.text_content()
    player.page.reload()
    expect(heading).to_have_text(rated)
    player.press("Close")
    expect(heading).to_contain_text("Easy deal")


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_the_page_gives_the_hints_that_python_gives(visit, name):
    player, game = visit(f"{name}/?deal=7", **STILL), Game(name, 7)
    for turn in range(8):
        if turn == 4:
            player.page.reload()
            player.ready()
        hint = game.hint()
        player.press("Hint")
        expect(player.bar).to_have_text(hint.reason)
        player.press("Play it")
        game.play(*hint.moves)
        player.sees(game)


def test_watch_plays_until_the_player_steps_in(visit):
    player = visit("klondike/?deal=7", **STILL)
    player.press("Menu", "Rules", "Watch it play")
    expect(player.page.locator("#moves")).to_have_text(re.compile(r"^([4-9]|\d\d) "))
    player.press("Undo")
    expect(player.button("Stop")).to_be_hidden()
    piles = player.piles()
    player.page.wait_for_timeout(600)
    assert player.piles() == piles


def test_finish_leaves_pause_in_reach_and_is_recorded_though_the_tab_closes(visit, take_up):
    deal, moves = won_game("emperor")
    player, game = take_up("emperor", deal, moves[:-4], **SIDEWAYS)
    player.play(game, moves[-4])
    expect(player.button("Finish")).to_be_visible()
    player.page.locator("#pause").click()
    player.press("Resume", "Finish")
    expect(player.page.locator("#moves")).to_have_text(f"{len(moves)} moves")
    player.page.close()
    assert visit("emperor/", player.page.context).stored()[0]["result"]


def test_the_live_verdict_and_no_thinking_while_hidden(visit):
    count = """const post = Worker.prototype.postMessage; window.thoughts = 0;
        Worker.prototype.postMessage = function (m) { if (m.request?.includes('"think"')) thoughts++; post.call(this, m) }"""
    deal, moves = won_game("czarina")
    player, game = visit(f"czarina/?deal={deal}", script=count), Game("czarina", deal)
    page, live = player.page, player.page.locator("#live")
    expect(live).to_be_hidden()
    player.press("Menu", "Settings")
    page.get_by_text("More settings").click()
    page.get_by_label("Always show whether I can win").check()
    player.press("Close")
    expect(live).to_have_text("Winnable")
    page.evaluate('Object.defineProperty(document, "hidden", {value: true, configurable: true})')
    page.wait_for_timeout(100)
    thoughts = page.evaluate("thoughts")
    player.play(game, moves[0])
    page.wait_for_timeout(300)
    assert (page.evaluate("thoughts"), live.text_content()) == (thoughts, "…")
    page.evaluate('delete document.hidden; document.dispatchEvent(new Event("visibilitychange"))')
    expect(live).to_have_text("Winnable")


def test_a_newcomer_is_offered_the_first_lesson_once_and_plays_it(visit):
    player = visit("czarina/", **PHONE, reduced_motion="reduce")
    expect(player.page.locator("#deal")).to_contain_text("Easy deal")
    first = player.piles()
    player.press("Start lesson")
    expect(player.button("Leave the lesson")).to_be_visible()
    lesson = lessons_of("czarina")[0]
    game = start(lesson)
    while move := finish(guide(lesson, game)).move:
        player.play(game, write_move(move))
    expect(player.button("Next lesson")).to_be_visible()
    player.press("Play a game")
    expect(player.page.locator("#deal")).to_contain_text("Easy deal")
    assert player.piles()["s"] == first["s"]
    player.page.reload()
    expect(player.ready().button("Start lesson")).to_have_count(0)


def test_a_shared_game_can_be_replayed(take_up):
    deal, moves = won_game("czarina")
    player, game = take_up("czarina", deal, moves[:6], **STILL)
    player.page.evaluate("""() => { window.counts = []; const moves = document.getElementById("moves");
        new MutationObserver(() => counts.push(parseInt(moves.textContent))).observe(moves, {childList: true}) }""")
    player.press("Replay")
    player.page.wait_for_function("() => counts.join() === '0,1,2,3,4,5,6'")
    expect(player.button("Replay")).to_be_visible()
    player.play(game, moves[6])
