from functools import cache

import pytest

from benchmarks.desk import Desk
from patience import Game, winnable_deals
from patience.coach.knowledge import Knowledge
from patience.play.speech import gesture_phrase
from patience.review.hint import Hint
from patience.rules.games import GAMES
from patience.searching import finish
from tests.games import blunder, decided, won_game


def watched(name, deal):
    desk = Desk(name, deal)
    desk.ask("watch")
    while desk.advice.get("next"):
        desk.ask("follow")
    return desk


@cache
def lost_by_hints(name):
    """The saved game of a deal that the hints lose."""
    easy = winnable_deals(name, "easy")
    desk = Desk(name, next(deal for deal in range(1, 999) if deal not in easy))
    while hint := desk.session.game.hint():
        desk.session.attempt.play(hint.gesture)
    desk.send("clock")
    return desk.stored


def blundered(name):
    deal, moves, mistake = blunder(name)
    desk = Desk(name, deal)
    desk.play(*moves, mistake)
    return desk, len(moves)


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_the_review_names_the_move_that_lost_and_one_that_would_not_have(name):
    desk, safe = blundered(name)
    game = desk.session.game
    assert desk.ask("verdict")["text"].startswith("No,")
    advice = desk.ask("review")
    assert advice["text"].startswith(f"Move {safe + 1}, ")
    assert (advice["strip"]["won"], advice["strip"]["lost"]) == (safe, safe + 1)
    assert desk.ask("mend")["text"].startswith("Yes,")
    desk.send("show")
    demo = desk.session.game
    better = gesture_phrase(game.table, game.position, demo.gesture(demo.cursor))
    assert f"Playing {better} would have kept it alive" in advice["text"]


@pytest.mark.parametrize("name", GAMES)
def test_the_review_of_a_lost_game_says_only_what_is_proved(name, monkeypatch):
    monkeypatch.setattr("patience.coach.coach.BUDGET", 4_000)
    desk = Desk(name, stored=dict(lost_by_hints(name)))
    advice, game = desk.ask("review"), desk.session.game
    won, lost = advice["strip"]["won"], advice["strip"]["lost"]
    assert (
        ("lost the game" in advice["text"])
        == ("bad luck" in advice["text"])
        == (0 < won + 1 == lost < len(game.stops))
    )
    if game.go_to(lost):
        assert decided(game, 10**6).verdict == "lost"
    if game.go_to(won):
        for gesture in desk.session._coach.knowledge.line(won):
            game.make(gesture)
        assert game.won


def test_the_review_tells_bad_luck_from_a_mistake(monkeypatch):
    desk, safe = blundered("czarina")
    game = desk.session.game
    for gesture, luck in ((game.gesture(safe), True), (None, False)):

        def advises(*_, gesture=gesture):
            yield 0
            return gesture and Hint([], "", gesture)

        monkeypatch.setattr("patience.coach.review.hint", advises)
        assert ("That was bad luck" in desk.ask("review")["text"]) == luck


def test_the_review_gives_a_range_where_it_has_no_proof(monkeypatch):
    monkeypatch.setattr("patience.coach.coach.BUDGET", 1)
    desk = Desk("emperor", 1)
    desk.play("d", "d")
    advice = desk.ask("review")
    assert "not sure" in advice["text"]
    assert "longer" in advice["buttons"]
    assert desk.ask("verdict")["text"].startswith("Not sure")


def test_thinking_longer_carries_on_to_an_answer(monkeypatch):
    deal, _ = won_game("emperor")
    monkeypatch.setattr("patience.coach.coach.BUDGET", 10)
    desk = Desk("emperor", deal)
    answers = [desk.ask("verdict")["text"][:3]] + [desk.ask("longer")["text"][:3] for _ in range(8)]
    assert (answers[0], answers[-1]) == ("Not", "Yes")


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_show_me_leaves_the_way_back_until_the_player_takes_over(name):
    desk, safe = blundered(name)
    lost = desk.view["piles"]
    desk.ask("rewind")
    assert desk.view["moves"] == safe
    desk.send("show")
    while desk.advice.get("next"):
        desk.send("tick")
    assert desk.view["won"]
    assert not any(record["result"] for record in desk.stored.values())
    assert desk.send("redo")["view"]["piles"] == lost
    desk.ask("rewind")
    desk.send("show")
    assert "next" not in desk.send("step")["advice"]
    shown = desk.view["piles"]
    assert desk.send("keep")["view"]["piles"] == shown
    assert Desk(name, stored=desk.stored).view["piles"] == shown


def test_a_line_that_still_holds_is_not_searched_for_again(monkeypatch):
    desk = Desk("emperor", won_game("emperor")[0])
    desk.ask("verdict")
    line = desk.session._coach.knowledge.line(0)
    monkeypatch.setattr("patience.coach.knowledge.solve", None)
    for gesture in line[:15]:
        desk.session.attempt.play(gesture)
        assert desk.ask("verdict")["text"].startswith("Yes")


def test_an_answer_for_an_old_position_is_dropped():
    desk = Desk("czarina", 1)
    desk.settings["live"] = True
    assert "point" in desk.ask("hint")
    assert desk.play("d")["advice"] == {"live": "Thinking…", "spoken": ""}
    assert "view" not in desk.send("follow")


@pytest.mark.parametrize("name", GAMES)
def test_finish_is_offered_only_with_nothing_unseen_and_records_the_win_at_once(name):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    desk.ask("verdict")
    stock_seen = False
    for move in moves:
        piles = desk.play(move)["view"]["piles"]
        stock_seen = stock_seen or not piles["s"]
        if "finish" in desk.ask().get("buttons", {}):
            break
    assert stock_seen
    assert not any("??" in cards for pile, cards in piles.items() if pile != "s")
    [save] = desk.send("finish")["saves"]
    assert save["record"]["result"]
    assert desk.send("undo")["view"]["piles"] == piles


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike"])
def test_watching_wins_an_easy_deal_with_the_hints_that_python_gives(name):
    deal = winnable_deals(name, "easy")[0]
    assert Desk(name, deal).ask("watch")["text"] == Game(name, deal).hint().reason
    assert watched(name, deal).view["won"]


@pytest.mark.parametrize("name", GAMES)
def test_the_end_is_announced_unasked(name):
    again = Desk(name, stored=dict(lost_by_hints(name)))
    assert again.ask()["text"] in ("No moves left.", "No good move found.")
    assert {"undo", "restart", "new"} <= set(again.advice["buttons"])
    assert "text" not in again.ask("close")
    assert "buttons" in again.ask("hint")


def test_a_question_survives_another_that_finishes_its_search():
    knowledge = Knowledge(Game("emperor", won_game("emperor")[0]), promised=False)
    first = knowledge.decide(0, 10**6)
    while not next(first):
        pass
    assert finish(knowledge.decide(0, 10**6)) == "won"
    assert finish(first) == "won"


def test_not_sure_gives_way_to_what_a_review_has_proved(monkeypatch):
    monkeypatch.setattr("patience.coach.coach.BUDGET", 1)
    deal, moves = won_game("emperor")
    desk = Desk("emperor", deal)
    desk.play(*moves[:-1])
    desk.send("goto", stop=1)
    assert desk.ask("verdict")["text"].startswith("Not sure")
    desk.ask("review")
    assert desk.ask("verdict")["text"].startswith("Yes")
