"""The practice run, through the requests that the page sends."""

import pytest

from benchmarks.desk import Desk
from patience.coach.advice import pointing
from patience.rules.notation import write_move
from patience.teaching.progress import FIRST_RATING


def practising(name="czarina", **details):
    desk = Desk(name, **{"practice": "", **details})
    desk.ask()
    return desk


def drill_of(desk):
    state = desk.session.seat.coach.state
    return (state.parent or state).drill


def make(desk, gestures):
    """Play until the try is judged."""
    for gesture in gestures:
        desk.play(*map(write_move, gesture))
        if "tone" in desk.ask():
            return


def answers(desk, name="czarina"):
    [record] = (record for record in desk.stored.values() if record["game"] == "practice")
    return [right for _, right, _ in record["progress"]["drills"].values()]


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_a_drill_is_asked_judged_explained_and_followed_by_another(name):
    desk = practising(name)
    drill = drill_of(desk)
    assert (desk.view["piles"], desk.address) == (drill.game.piles(), "?practice")
    assert desk.view["title"] == f"Practice · Rating {FIRST_RATING}"
    make(desk, drill.answer_gestures)
    assert (desk.advice["tone"], desk.advice["next"], answers(desk)) == ("right", "answer", [1])
    advice = desk.ask("answer")
    assert drill.reason in advice["text"]
    assert (desk.view["piles"], "(+" in desk.view["title"]) == (drill.game.piles(), True)
    assert advice["point"] == pointing(drill.game, drill.answer_gestures[0])
    desk.ask("next")
    assert drill_of(desk).id != drill.id
    assert desk.advice["text"] == "Which move is best?"


def test_a_wrong_move_is_drawn_beside_the_answer_and_only_the_first_try_counts():
    desk = practising()
    drill = drill_of(desk)
    make(desk, drill.tempting_gestures)
    advice = desk.ask("answer")
    assert (advice["tone"], advice["text"][:16]) == ("wrong", "Not quite. Best:")
    desk.ask("replay")
    while "instead" not in desk.advice:
        assert desk.ask("tick")
        assert desk.game.played < len(drill.answer)
    desk.ask("again")
    make(desk, drill.answer_gestures)
    assert (desk.advice["tone"], answers(desk)) == ("right", [0])


@pytest.mark.parametrize("way", ["hint", "answer", "new"])
def test_a_drill_that_is_given_up_counts_as_wrong(way):
    desk = practising()
    desk.ask(way)
    assert answers(desk) == [0]


def test_practice_leaves_the_player_s_game_and_comes_back_to_it():
    desk = Desk("czarina", 1)
    desk.play("d")
    piles, saved = desk.view["piles"], dict(desk.stored)
    assert desk.ask("practice")["clockStopped"]
    assert all(desk.send(question)["refused"] for question in ("verdict", "watch", "end", "review"))
    make(desk, drill_of(desk).answer_gestures)
    desk.ask("answer")
    desk.ask("close")
    assert (desk.view["piles"], desk.view["title"]) == (piles, "Chosen deal 1")
    assert saved.items() <= desk.stored.items()


def test_one_habit_can_be_chosen():
    habit = drill_of(practising()).habit
    desk = practising(practice=habit)
    for _ in range(4):
        assert drill_of(desk).habit == habit
        desk.ask("next")


@pytest.mark.parametrize(("name", "habit"), [("klondike", ""), ("czarina", "nonsense")])
def test_practice_that_there_is_not_is_refused_and_leaves_a_game(name, habit):
    desk = Desk(name, practice=habit)
    assert (desk.opening["refused"], desk.ask()) == (True, {})
    assert desk.play("d")["view"]["moves"] == 1


def test_two_tabs_lose_no_answer():
    one = practising()
    other = practising(stored=one.stored)
    for desk in one, other, other:
        desk.now += 100
        desk.ask("next")
    assert len(answers(one)) == 2  # both tabs began with the same drill
