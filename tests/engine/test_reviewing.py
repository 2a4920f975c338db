"""The review, the ranked choices and marking, through the requests that the page sends."""

import pytest

from benchmarks.desk import Desk
from patience import Game
from patience.coach.quiz import Retrying
from patience.review.compare import compare
from patience.searching import finish
from tests.engine.test_coach import BUDGET, run_through
from tests.engine.test_statistics import totals

# Move 19 covers the place that the waste's card needs.
_MOVES = "t1-t2 t1-f2 d w-t5 d d w-t3 w-t3 d w-t2 d d d d w-t4 d d w-t2 t1-t2 t1-f1 t2-f1 w-t2 d w-t4"
SLIPPED = Game("czarina", 6)
SLIPPED.play(*_MOVES.split())


def slipped():
    desk = Desk("czarina", SLIPPED.deal)
    desk.play(*SLIPPED.moves)
    return desk


def reviewed(monkeypatch):
    monkeypatch.setattr(BUDGET, 1_000)
    desk = slipped()
    desk.ask("end")
    desk.ask("review")
    return desk


def test_the_review_is_python_s_and_scrubbing_leaves_the_real_game(monkeypatch):
    desk = reviewed(monkeypatch)
    own, sheet = desk.session.seat.attempt.game, desk.advice["review"]
    found, saved = own.review(), dict(desk.stored)
    assert (sheet["glance"]["remember"], sheet["glance"]["mark"]) == (found.remember, found.accuracy)
    assert sheet["at"] == found.mistakes[found.remember_mistake].at
    assert (desk.advice["spoken"], "instead" in desk.advice) == (found.summary.spoken, True)
    assert sheet["chances"] == pytest.approx(found.chances, abs=0.001)
    shown = [each["heading"] for each in sheet["mistakes"]] or [sheet["glance"]["remember"]]
    assert all(text.startswith(mistake.heading) for text, mistake in zip(shown, found.mistakes, strict=True))
    assert desk.advice["clockStopped"]
    reply = desk.send("scrub", value=7)
    assert (reply["view"]["moves"], reply["own"], reply["events"]) == (7, False, [])
    assert desk.advice["review"]["where"].startswith("Move 8: ")
    assert desk.advice["review"]["nearby"]["8"].startswith("Move 9: ")
    assert "spoken" not in desk.advice
    assert desk.play("d")["refused"]
    assert desk.send("share")["links"]["moves"].count(".") == own.cursor - 1
    assert (desk.send("done")["view"]["piles"], desk.stored) == (own.piles(), saved)
    assert desk.advice["result"]["title"] == "Game over."


def test_a_mistake_is_shown_and_tried_again_on_a_copy(monkeypatch):
    desk = reviewed(monkeypatch)
    own, saved = desk.session.seat.attempt.game, dict(desk.stored)
    mistake = own.review().mistakes[0]
    advice = desk.send("better", value=0)["advice"]
    assert advice["point"] != advice["instead"]
    desk.send("run")
    run_through(desk)
    assert desk.game.moves[mistake.at :] == mistake.better
    desk.send("try", value=0)
    assert (desk.view["moves"], "review" in desk.advice) == (mistake.at, False)
    desk.play(*mistake.played)
    tried = [move for gesture in mistake.played_gestures for move in gesture]
    before = Game("czarina", own.deal)
    before.play(*own.moves[: mistake.at])
    assert desk.ask()["text"] == finish(compare(*before.so_far(), tried, own.review().chances)).reason
    assert desk.ask("hint")["point"] == advice["point"]
    desk.play(mistake.better[0])
    desk.ask()
    assert desk.stored == saved
    assert desk.send("play_on")["view"]["kind"] == "copy"
    assert desk.game.moves == [*own.moves[: mistake.at], mistake.better[0]]
    desk.play(desk.game.legal_moves()[0])
    assert totals(desk)["Played"] == totals(desk)["Lost"] == 1


def test_the_choices_are_ranked_from_a_hint_and_any_can_be_played():
    desk, ranked = Desk("emperor", 1), Game("emperor", 1).choices()
    desk.ask("hint")
    ways = desk.ask("choices")["choices"]["ways"]
    assert [(way["name"], way["reason"]) for way in ways] == [(way.name, way.reason) for way in ranked]
    desk.send("show")
    assert desk.send("choose", value=1)["advice"]["choices"]["chosen"] == 1
    assert desk.send("follow")["own"]
    assert desk.game.gesture(0) == ranked[1].gestures[0]
    assert desk.session.seat.attempt.hinted_moves() >= {0}


def test_the_choices_at_a_move_of_the_review_lead_back_to_it(monkeypatch):
    desk = reviewed(monkeypatch)
    desk.send("scrub", value=7)
    ways = desk.ask("hint")["choices"]["ways"]
    assert [way["name"] for way in ways] == [way.name for way in desk.game.choices()]
    assert "view" not in desk.send("follow")
    assert desk.send("done")["advice"]["review"]["at"] == 7


def test_a_mistake_is_tried_again_with_cards_that_have_no_name():
    game = Game("czarina", SLIPPED.deal)
    start = Game.from_layout("czarina", str(game).split("\n", 1)[1])
    desk = Desk("czarina")
    desk.send("layout", name=start.opening())
    desk.ask("hint")
    desk.ask("choices")
    assert "which" not in desk.send("show")
    run_through(desk)
    assert (desk.game.unknown, "point" in desk.advice) == (start.unknown, True)
    coach = desk.session.seat.coach
    coach.state = Retrying(coach.state, start, SLIPPED.review().mistakes[0])
    assert "which" not in desk.play("d")
    assert (desk.ask()["text"], desk.game.played) == (game.compare("d").reason, 0)


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider-1", "yukon"])
def test_other_kinds_of_game_have_hints_a_result_and_a_review(name, monkeypatch):
    monkeypatch.setattr(BUDGET, 100)
    desk = Desk(name, 1, settings={"warn": True, "auto": True})
    desk.ask("hint")
    assert desk.ask("choices")["choices"]["ways"]
    desk.send("follow")
    desk.play(desk.game.legal_moves()[0])
    assert desk.ask("verdict")["text"]
    assert not desk.send("end")["advice"]["result"]["won"]
    assert desk.ask("review")["review"]["glance"]["remember"]


def test_every_finished_game_is_marked_however_it_was_left_and_its_mistakes_come_back():
    desk = slipped()
    left = desk.view["id"]
    desk.send("new")
    assert desk.stored[left]["marks"] is None
    desk.ask()
    found = SLIPPED.review()
    assert desk.stored[left]["marks"] == {"accuracy": found.accuracy, "habits": found.mark.habits}
    assert desk.ask("practice")["text"].startswith("Which move")
    desk.now += 24 * 3_600_000
    assert desk.ask("practice")["text"].startswith("This is from one of your games.")


def test_moves_made_after_a_hint_earn_no_mark():
    desk = Desk("czarina", 1)
    while len(desk.view["piles"]["s"]) > 30:
        desk.ask("hint")
        desk.send("follow")
    desk.ask("end")
    assert desk.stored[desk.view["id"]]["marks"] == {"accuracy": None, "habits": {}}


def test_a_game_that_is_deleted_while_it_is_being_marked_stays_deleted():
    desk = slipped()
    left = desk.view["id"]
    desk.send("new")
    while not desk.session.seat.coached().marker._other:
        desk.send("think")
    del desk.stored[left]
    desk.ask()
    assert list(desk.stored) == [desk.view["id"]]
